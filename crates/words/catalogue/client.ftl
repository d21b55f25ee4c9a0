
## The desktop and terminal apps
