
## The terminal app: every screen

terminal-app-name = Starhop
terminal-too-small = Starhop needs a window of at least { $width } by { $height }.
# Stands before a line being typed. The label says what the line is for.
terminal-prompt = { $label }:
terminal-your-name = Your name
terminal-asking-server = Asking the server…
# How a game ended, in a word for a list.
terminal-ending = { $ending ->
    [goal] goal
    [no-hops] no-hops
    [repetition] repetition
    [limit] limit
    [resign] resign
    [timeout] timeout
    [agreed] agreed
   *[other] { $ending }
}
# In place of an ending. `starhop games` makes the column of endings as wide as this.
terminal-unfinished = unfinished

## The terminal app: the names of keys

terminal-key-arrows = Arrows
terminal-key-backspace = Backspace
terminal-key-backspace-short = Bksp
terminal-key-control-u = Ctrl-U
terminal-key-enter = Enter
terminal-key-escape = Esc
# Four keys: the two square brackets, Home and End.
terminal-key-history = [ ] Home End
terminal-key-space = Space
terminal-key-tab = Tab

## The terminal app: what a key does
##
## Each follows its key at the foot of the screen, where two lines must hold them all.

terminal-does-all-keys = all keys
# Leaves a screen.
terminal-does-back = back
# Takes back one hop.
terminal-does-back-hop = back
terminal-does-begin = begin
terminal-does-cancel = cancel
terminal-does-change = change
terminal-does-chat = chat
terminal-does-choose = choose
terminal-does-choose-topic = choose a topic
terminal-does-clear = clear
terminal-does-cursor = cursor
terminal-does-delete = delete
terminal-does-delete-it = delete it
terminal-does-done = done
terminal-does-history = history
terminal-does-hop-on = hop on
terminal-does-house-rules = house rules
terminal-does-join = join
terminal-does-keep-it = keep it
terminal-does-menu = menu
terminal-does-move = move or stop here
terminal-does-name = name
terminal-does-new-game = new game
# Goes to the next marble or destination.
terminal-does-next = next
terminal-does-next-turning-point = next turning point
terminal-does-no = no
terminal-does-open = open
terminal-does-open-file = open a file
terminal-does-open-link = open a link
terminal-does-pick = pick
terminal-does-players = players
terminal-does-private-link = my private link
terminal-does-quit = quit
terminal-does-rename = rename
terminal-does-save-as = save as
terminal-does-search = search
terminal-does-see-board = see the board
terminal-does-server-key = server key
terminal-does-start = start
# Begins typing a move.
terminal-does-type = type
terminal-does-watch = watch
terminal-does-yes = yes

## The terminal app: the home screen

terminal-home = Chinese Checkers
terminal-home-continue = Continue
terminal-home-play = Play now
terminal-home-saved = Saved games
terminal-home-quit = Quit
terminal-home-about-continue = { $title }, { $count } moves
terminal-home-about-new-game = Choose the rules, the players and the clock.
terminal-home-about-saved = Every game is saved as you play.
terminal-home-about-online = Invite friends by link, on any Starhop server.
terminal-home-about-learn = A minute each, and a puzzle every day.
terminal-home-about-guide = The rules in a few pictures.
terminal-home-about-settings = Animation, the straggler warning and your name.

## The terminal app: a new game

terminal-new-game = New game
terminal-new-game-online = New online game
terminal-new-game-house-rules = House rules
terminal-new-game-start = Start the game
terminal-new-game-name = Name
terminal-new-game-server-key = Server key

## The terminal app: a game

terminal-game-move = Move
terminal-game-how-to-type = To type a move, press / first.
# A chain too long for its line: its first and last holes, and its length.
terminal-game-long-move = { $from }…{ $to } ({ $hops } hops)
terminal-game-save-as = Save as (.hop or .svg)
# Keep the extension.
terminal-game-file-name = game.hop
# The answer is the letter y in every language.
terminal-game-file-exists = It exists. Type y to replace it
terminal-game-saved = Saved as { $path }.
terminal-game-not-saved = Not saved. { $reason }
terminal-game-invite = Invite a friend: { $link }
# Follows the name of a player who is not connected.
terminal-game-away = (away)
terminal-game-watching = { $count } watching
# The label of a chat line being typed.
terminal-game-say = Say
terminal-game-chat-line = { $name }: { $text }

## The terminal app: a review

terminal-review-working = Reviewing…
terminal-review-leads = { $unit ->
    [pieces] Lead, in pieces
   *[moves] Lead, in moves
}
terminal-review-turning-points = Turning points
terminal-review-no-turning-points = No move cost much.
terminal-review-turning-point = move { $round }: -{ $loss }

## The terminal app: saved games

terminal-saved = Saved games ({ $count })
terminal-saved-none = No games here yet.
terminal-saved-about = { $rules }, { $count } moves, { $ending }
# In place of a game that another app has deleted.
terminal-saved-deleted = deleted
terminal-saved-confirm-delete = Delete this game for good?
terminal-saved-search = Search
terminal-saved-title = Title
terminal-saved-open-file = Open file

## The terminal app: the lobby

terminal-online = Play online
terminal-online-link = Invitation or server address
terminal-online-no-games = No games yet. Press n to start one.
terminal-online-no-server = Anyone can host with starhop-server.
# The link follows on the next line.
terminal-online-private-link = Whoever opens this plays as you, so keep it secret:

## The terminal app: lessons and puzzles

terminal-learn = Lessons and puzzles
terminal-learn-lesson = Lesson { $number }
terminal-learn-puzzle = Puzzle { $number }
terminal-learn-today = Today
terminal-learn-progress = { $solved } of { $total } solved
terminal-learn-progress-and-solitaire = { $solved } of { $total } solved · best solitaire { $best } moves, record { $record }

## The terminal app: how to play

terminal-guide = How to play
terminal-guide-keys = Keys
terminal-guide-move-cursor = move the cursor
terminal-guide-next-stop = next marble or destination
terminal-guide-pick = pick, then move at once
terminal-guide-hop = hop one at a time
terminal-guide-back-hop = take back a hop
terminal-guide-put-down = put the marble down
terminal-guide-type = type a move: j4-k5
terminal-guide-history = look through the game
terminal-guide-face = put a seat at the bottom
terminal-guide-save = save as .hop or .svg
terminal-guide-chat = chat, online
terminal-guide-leave = leave; the game is saved

## The terminal app: settings

terminal-settings = Settings
terminal-settings-animation = Animation
terminal-settings-straggler-warning = Warn of stragglers
terminal-settings-follow-turn = Turn the board to each person
terminal-settings-on = On
terminal-settings-off = Off

## The command line: errors

command-no-terminal = the game needs a terminal
command-output-not-terminal = the game needs a terminal; starhop --help lists the commands that do not
# In place of a file's name.
command-standard-input = standard input
command-players-against-rules = --players lists { $listed }, but the rules are for { $players }
command-players-against-game = --players lists { $listed }, but the game has { $players }
command-clock-for-record = --clock is for a new game; a record keeps its own
command-best-game-over = the game is over, so there is no move
command-solve-game-over = the game is over, so there is nothing to solve

## The command line: output

# The seat is its number, and the standing is one of the three messages after the next.
command-show-seat = { $seat } { $name }: { $standing }
command-show-placed-seat = { $seat } { $name }: { $standing }, place { $place }
command-show-taken = { $count } taken
command-show-left = left the game
command-show-to-go = { $distance } to go
command-show-to-move = { $name } to move
command-solve-proved = Home in { $count }: proved shortest.
command-solve-unproved = Home in { $count }: the best found, not proved shortest.
command-games-none = There are no saved games.
command-games-none-match = There are no saved games that match.
command-games-length = { $count } moves
command-match-overview = { $rules }: { $endings }; median { $median } moves, longest { $longest }
# How many games ended in one way.
command-match-ending = { $count } { $ending }
# Follows the name of a level.
command-match-tally = first in { $wins } ({ $share }%), score { $score }%
command-review-finished = { $title }: { $outcome }
command-review-unfinished = { $title }: not finished
command-review-leads = { $unit ->
    [pieces] Ahead or behind, in pieces:
   *[moves] Ahead or behind, in moves:
}
command-review-turning-points = Turning points:
command-review-turning-point = { $unit ->
    [pieces] { $round }. { $name } played { $played }, which cost { $loss } pieces. Better: { $better }
   *[moves] { $round }. { $name } played { $played }, which cost { $loss } moves. Better: { $better }
}
# A comment in a copy of the record. The reason is a whole sentence.
command-review-comment = { $unit ->
    [pieces] { $reason } Better: { $better } (by { $loss } pieces).
   *[moves] { $reason } Better: { $better } (by { $loss } moves).
}

## The command line: starhop --help
##
## Flags, the names of levels, and the examples after "such as" are typed as they stand.

help-starhop = Chinese Checkers. With no command, opens the game in this terminal
help-home-folder = STARHOP_HOME overrides the folder for saved games and settings.
help-ascii = Draw with plain ASCII characters only
help-json = Print JSON
help-record = A .hop record, or - for standard input
help-rules = A preset and any options, such as classic,players=3,hops=long
help-position = The rows from 17 down to 1 joined by /, the seat to move, and in Capture the bins
help-seed = The same seed gives the same moves, unless time limits them
help-movetime = The most milliseconds for a move [default: 900]
help-nodes = The most positions to search for a move, which repeats exactly
help-play = Start or resume a game at once
help-play-players = Who sits in each seat: human or a level, such as human,hard
help-play-clock = Such as 10m+5s or 30s/move
help-join = Play or watch an online game
help-join-link = An invitation, a server's address, or your private link
help-join-name = The name to play under, from now on
help-join-watch = Watch without taking a free seat
help-show = Print the board and the moves
help-moves = Print the legal moves, one a line
help-perft = Count the move sequences of some length
help-best = Print a computer's move
help-best-level = easy, medium, hard, expert or master
help-best-threads = The threads that master thinks with
help-match = Play computers against each other, with the seats rotated
help-match-players = A level for each seat, such as hard,medium
help-match-rules = A preset and any options
help-match-games = How many games to play
help-match-jobs = How many games to play at once
help-match-json = Print every game as JSON
help-review = Find a game's turning points, and say what was better
help-review-output = Also write a copy of the record with the review as comments
help-solve = Print the shortest finish for the seat to move, with the others standing still
help-solve-movetime = Give the best so far after this many milliseconds
help-render = Draw the position as an SVG picture
help-render-output = The file to write, or - for standard output
help-engine = Speak the CCP engine protocol on standard input and output
help-games = List the saved games
help-games-search = Only those whose title, players, rules or date hold this text
help-import = Add a .hop record to the saved games, and print its id
help-export = Write a saved game to a .hop record, or - for standard output
help-delete = Delete a saved game
