//! A player stays who they are, whatever the server or the browser forgets.
