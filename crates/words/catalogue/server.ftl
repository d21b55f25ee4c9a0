
## The server's refusals
##
## Each is a clause, which an app may make into a sentence.

api-needs-token = this needs the token of a player on this server
api-needs-key = this server needs its key to create a game
api-no-such-route = not found
api-wrong-method = method not allowed
api-no-such-file = there is no such file
api-no-such-game = there is no such game
api-no-such-seat = there is no such seat
api-no-such-position = there is no such position in this game
api-no-such-exercise = there is no such lesson or puzzle

api-body-too-large = a body may have at most { $bytes } bytes
api-body-incomplete = the body did not arrive whole
api-unreadable-json = unreadable JSON: { $cause }
api-unknown-command = this server does not know that command
api-unknown-message = this server does not know that message
api-name-length = a name has 1 to { $most } characters
api-chat-length = a chat line has 1 to { $most } characters
# The word "seats" is a JSON field, the same in every language.
api-seat-count = these rules are for { $players } players, but seats lists { $seats }
# The words "me" and "open" are sent the same in every language. The cause is a clause.
api-unknown-seat = a seat is me, open or a computer level, and { $cause }
api-path-too-long = the path has more holes than the board
api-unreadable-date = a date is written like 2026-12-25

api-game-full = the game has no free seat
api-not-seated = you have no seat in this game
api-not-your-seat = that seat is not yours
api-stale-revision = the game has moved on to revision { $revision }
api-not-over = the game is not over yet
api-review-not-over = a game is reviewed once it is over

api-too-many-requests = too many requests from this address; wait a moment
api-too-many-creations = too many new players and games from this address; wait a moment
api-too-many-chat-lines = too many chat lines from this address; wait a moment
api-too-many-hints = too many hints and reviews from this address; wait a moment
api-too-many-connections = too many open connections
# The count is 100 or more.
api-too-many-games = you have { $count } unfinished games; finish or resign some first
api-server-full = the server has as many unfinished games as it can hold

api-stopping = the server is stopping; try again shortly
# The cause is a clause, such as "the disk is full".
api-storage-failed = the server cannot use its storage, so nothing was changed: { $cause }
api-storage-damaged = the server cannot use its storage, so nothing was changed: its database is damaged

## What the server program tells its host

# The option is typed on the command line.
server-only-this-computer = Only this computer can join. To open it to your home network, add { $option }
server-friends-can-open = Friends on your network can open { $link }
server-cannot-listen = cannot listen on { $address }
server-folder-in-use = another server is already using { $folder }
server-backup-no-database = there is no server database in { $folder }
server-backup-exists = { $file } already exists, and a backup never replaces a file
server-backup-not-unicode = the file name is not Unicode
