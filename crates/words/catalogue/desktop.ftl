
## The desktop app
