
## The coach
