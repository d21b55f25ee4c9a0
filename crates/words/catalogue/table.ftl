
## The table
