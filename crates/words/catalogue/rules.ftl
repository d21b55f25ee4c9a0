
## Rules
