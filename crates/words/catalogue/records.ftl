
## Records and storage
