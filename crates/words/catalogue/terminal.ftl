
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
