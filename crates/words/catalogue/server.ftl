
## The server
