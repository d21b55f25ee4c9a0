
## The desktop app

desktop-help-about = Chinese Checkers on the desktop
desktop-help-game = A .hop record to open, or the link of an online game
desktop-help-home = STARHOP_HOME overrides the folder for saved games and settings.
desktop-no-window =
    cannot open a window ({ $cause }).
    Without a display, play in the terminal: run starhop.
desktop-cancel = Cancel
desktop-dismiss = Dismiss
desktop-your-name = Your name
desktop-name = Name
desktop-asking-server = Asking the server…

## The desktop app: menu

desktop-home = Home
desktop-menu = Game
desktop-menu-new-game = New game…
desktop-menu-open = Open…
desktop-menu-save = Save as…
desktop-menu-export = Export a picture…
desktop-menu-copy = Copy game as text
desktop-menu-paste = Paste a game
desktop-menu-settings = Settings…
desktop-menu-quit = Quit
desktop-copied-game = The game was copied as text.
desktop-pasted-no-game = The pasted text is not a game: { $reason }

## The desktop app: files

desktop-file-open-heading = Open a game
desktop-file-save-heading = Save the game
desktop-file-export-heading = Export a picture
desktop-file-open = Open
desktop-file-save = Save
desktop-file-export = Export
desktop-file-replace = Replace
desktop-file-browse = Browse…
desktop-file-path = File path
# The name suggested for a file, without its extension.
desktop-file-stem = game
desktop-file-kind-game = Starhop game
desktop-file-kind-picture = SVG picture
desktop-file-exists = A file of that name exists.
desktop-file-none-chosen = No file was chosen. You can type its path instead.
desktop-file-saved = Saved as { $path }.
desktop-file-not-saved = Not saved. { $reason }

## The desktop app: settings

desktop-settings = Settings
desktop-settings-theme = Theme
desktop-settings-theme-system = System
desktop-settings-theme-light = Light
desktop-settings-theme-dark = Dark
desktop-settings-animation = Animation
desktop-settings-sound = Move sounds
desktop-settings-coordinates = Name the holes
desktop-settings-stragglers = Warn me of a marble left behind
desktop-settings-follow-turn = Turn the board to each person at this screen
desktop-settings-done = Done

## The desktop app: home

desktop-title = Chinese Checkers
desktop-tagline = Race your marbles across the star. Every game is saved.
desktop-continue = Continue
desktop-continue-about = { $title } · { $moves } moves
desktop-play-now = Play now
desktop-new-game = New game
desktop-new-game-about = Rules, players and clock
desktop-online = Play online
desktop-online-about = Invite friends by link
desktop-library = Saved games
desktop-library-about = Resume or review
desktop-guide = How to play
desktop-guide-about = The rules in pictures
desktop-learn = Lessons and puzzles
desktop-learn-about = A minute each
desktop-daily = Daily puzzle
desktop-daily-about = A new one every day

## The desktop app: learning

desktop-solved = { $count } solved.
desktop-solved-with-solitaire = { $count } solved. Your best solitaire is { $best } moves; the record is { $record }.
desktop-lesson = Lesson { $number }
desktop-lesson-done = Lesson { $number } · done
desktop-puzzle-grade = Puzzles, grade { $grade }
desktop-puzzle = Puzzle { $number }: { $title }
desktop-puzzle-solved = Puzzle { $number }: { $title }, solved
desktop-all-exercises = All lessons and puzzles
desktop-guide-try = Try it: { $title }
desktop-guide-moving = Moving
desktop-guide-pointer = Click a marble and then a marked hole, or drag it there. To choose your own path, click one hop at a time, and click the marble again to stop.
desktop-guide-keyboard = By keyboard: the arrows move a cursor and N jumps to the next marble or destination. Enter picks and moves, Space hops one at a time, Backspace takes back a hop and Esc puts the marble down. H is a hint, T turns the board, and Page Up and Page Down look through the game.

## The desktop app: saved games

desktop-library-search = Search
desktop-library-empty = Games are saved here as you play.
desktop-library-no-match = No game matches.
desktop-library-open = Open { $title }
desktop-library-finished = { $date } · { $moves } moves · finished
desktop-library-unfinished = { $date } · { $moves } moves · in progress
desktop-library-rename = Rename
desktop-library-rename-confirm = Rename it
desktop-library-title = Title
desktop-library-delete = Delete
desktop-library-delete-question = Delete "{ $title }" for good?
desktop-library-delete-confirm = Delete it

## The desktop app: a new game

desktop-new-online-game = New online game
desktop-house-rules = House rules
desktop-server-key = Server key, if it has one
desktop-start = Start the game
desktop-field = { $title }: { $value }

## The desktop app: online

desktop-online-help = Paste an invitation, or give a server's address. Anyone can host one with starhop-server.
desktop-online-address = Invitation or server address
desktop-online-connect = Connect
desktop-online-copy-private-link = Copy my private link
desktop-online-copied-private-link = Copied. Whoever opens it plays as you.
desktop-online-my-games = My games
desktop-online-public-games = Public games
desktop-online-no-games = None yet.
desktop-online-game-about = { $state } · { $rules }
desktop-online-join = Join
desktop-online-open = Open
desktop-online-watch = Watch
desktop-copy-invitation = Copy invitation
desktop-copy-link = Copy link
desktop-spectators = { $count } watching
desktop-chat-line = { $name }: { $text }
desktop-chat-prompt = Say something

## The desktop app: a game

desktop-card = { $name }: { $standing }
desktop-card-with-clock = { $name }: { $standing } { $clock }
desktop-card-away = { $name } (away)
desktop-moves = Moves
desktop-move = Move { $number }, { $move }
desktop-moves-first = Start of the game
desktop-moves-previous = Previous move
desktop-moves-next = Next move
desktop-moves-last = Last move
desktop-yes = Yes
desktop-no = No
desktop-ending-again = Play again
desktop-ending-review = Review it
desktop-ending-board = See the board
desktop-review = Review
desktop-review-working = Looking at move { $done } of { $total }…
desktop-review-flawless = No move cost much. Well played.
desktop-review-point = { $round }. { $move }
# The amounts have one decimal.
desktop-review-lost-moves = { $name } lost { $amount } moves
desktop-review-lost-pieces = { $name } lost { $amount } pieces
desktop-review-lead-moves = { $name }: { $amount } moves
desktop-review-lead-pieces = { $name }: { $amount } pieces
desktop-review-graph = Graph of who was ahead. { $lead }

## The desktop app: the board, for a screen reader

desktop-board = Board. Use the arrow keys
desktop-board-at = Board, at { $hole }
# The facts are a list of those below.
desktop-hole = { $hole }: { $facts }
desktop-hole-empty = empty
desktop-hole-marble = marble
desktop-hole-coloured-marble = { $colour } marble
desktop-hole-picked = picked
desktop-hole-destination = destination
desktop-hole-to-be-taken = to be taken
desktop-hole-left-behind = left behind
desktop-hole-goal = goal
