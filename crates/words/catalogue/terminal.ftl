
## The terminal app
