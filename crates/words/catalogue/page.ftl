
## The page
