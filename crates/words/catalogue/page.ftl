## The page: its frame

page-brand = Starhop
page-description = Play Chinese Checkers with friends or the computer. No account needed.
page-needs-scripts = Starhop needs JavaScript.
# What a screen reader calls the links at the top.
page-navigation = Main
page-new-game = New game
page-learn = Learn
page-title-home = Starhop · Chinese Checkers
page-title-of = { $subject } · Starhop
page-title-your-turn = ● Your turn
page-failure-heading = This page could not be opened
page-failure-retry = Try again
page-failure-home = Home
page-unreachable = The server cannot be reached. Check your connection.

## The page: used throughout

page-cancel = Cancel
page-done = Done
page-copy = Copy
page-copied = Copied.
page-copy-by-hand = The link is selected: copy it from there.
# The last item of a list, after the others.
page-list-end = { $others } and { $last }
# Between facts that each stand alone.
page-facts = { $first } · { $next }
page-level = Level
page-level-name = { $level ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
    [master] Master
   *[other] { $level }
}

## The page: home

page-home-eyebrow = Chinese Checkers
page-home-heading = Hop across the star.
page-home-pitch = Build a ladder, leap the whole board, and get home first. Play the computer, or send a friend a link. No account needed.
page-home-play = Play the computer
page-home-level = Computer's level
page-home-more = More players, clocks and other rules
page-home-practice = Get better
page-my-games = Your games
page-lobby = Lobby
page-lobby-empty = No public games just now. Set one up, and anyone here can join it.
page-listing-more = Show more
# In place of the players' names, while every seat is free.
page-listing-empty-table = Open table
page-listing-finished = Finished
page-listing-to-move = { $name } to move
page-listing-free-seats = { $count ->
    [one] { $count } seat free
   *[other] { $count } seats free
}

## The page: setting up a game

page-setup-rules = Rules
page-setup-options = Fine-tune the rules
page-setup-how-many = How many
page-setup-seat = Seat { $seat }
page-setup-seat-colour = Seat { $seat }: { $colour }
page-setup-me = Me, on this device
page-setup-friend = A friend, by link
page-setup-computer = { $level ->
    [easy] Computer (easy)
    [medium] Computer (medium)
    [hard] Computer (hard)
    [expert] Computer (expert)
    [master] Computer (master)
   *[other] Computer ({ $level })
}
page-setup-table = Table
page-setup-clock = Clock
page-setup-no-clock = No clock
page-setup-listed = List in the lobby, for anyone to join or watch
page-start-game = Start the game
page-key-heading = This server needs a key
page-key-help = Ask whoever runs it. Joining a game needs no key.
page-key-label = Server key

## The page: names and settings

# Given to someone who plays the computer before choosing a name.
page-name-default = Guest
page-name-label = Your name
page-name-question = What should friends call you?
page-name-continue = Continue
page-switch-question = Play as { $name }?
page-switch-warning = This browser plays as { $name } now. Without that player's private link, their games will be out of reach.
page-switch-accept = Switch
page-switch-done = You are playing as { $name }.
page-settings = Settings
page-settings-theme = Theme
page-settings-theme-system = Same as this device
page-settings-theme-light = Light
page-settings-theme-dark = Dark
page-settings-animation = Animate moves
page-settings-stragglers = Warn of marbles left behind
page-settings-hole-names = Show the names of holes
page-settings-other-device = Play on another device
page-settings-private-link = Private link
page-settings-private-link-help = Open this link there. Keep it to yourself: whoever has it can play as you.

## The page: the board

page-board = Board
page-board-instructions = Board. Arrow keys move between holes, N and P between the holes you can choose. Enter chooses, Backspace takes back a hop, Escape cancels.
# The marbles of Capture, which belong to nobody.
page-colour-neutral = Neutral
page-choose-marble = Choose a marble.
page-chain-picked = Marble on { $hole }
page-chain-choose-hole = Choose a marked hole.
page-chain-takes = { $move } takes { $count }
page-chain-may-stop = Hop on, or confirm to stop here.
page-chain-must-hop = You cannot stop here. Hop on.
page-chain-ready = Play this move?
page-chain-sending = Playing…
page-chain-back = Take back a hop
page-chain-confirm = Confirm

## The page: what a screen reader lists after a hole's name

page-hole-empty = empty
page-hole-marble = { $colour } marble
page-hole-selected = selected
page-hole-movable = can move
page-hole-reached = reached by { $path }
page-hole-takes = { $count ->
    [one] takes { $count } marble
   *[other] takes { $count } marbles
}
page-hole-goal = goal
page-hole-straggler = being left behind

## The page: whose turn it is

page-turn-yours = Your turn
page-turn-yours-as = Your turn as { $colour }
page-turn-stragglers = Don't leave { $holes } behind.
page-turn-theirs = { $name } is thinking…
page-turn-open = Waiting for a player to join
page-turn-watching = You are watching.
page-game-over = Game over
page-hint = Hint
page-hint-try = Try { $move }
page-past-start = The start
page-past-after = After move { $number } of { $total }
page-past-better = Better: { $move }
page-past-played = The dotted { $move } was played.
page-past-return = Back to the game
page-past-play-on = Play on from here

## The page: players

page-players = Players
page-player-open = Open seat
page-player-you = You
page-player-here = Here
page-player-away = Away
page-player-place = { place } place
page-player-taken = { $count } taken
page-player-to-go = { $count ->
    [one] { $count } step to go
   *[other] { $count } steps to go
}
page-player-progress = Progress
page-player-share = Share of the marbles taken
page-seat-computer = Seat the computer
page-seat-computer-question = Give { $name }'s seat to the computer?
# Time left on a clock.
page-clock-days = { $days }d { $hours }h
page-clock-hours = { $hours }h { $minutes }m
page-clock-minutes = { $minutes }:{ $seconds }

## The page: invitations

page-invite = Invite a friend
page-invite-link = Invitation link
page-invite-help = Send this link. Whoever opens it takes a free seat.
page-invite-loopback = This address works only on this computer. For other devices, open the page by the server's network address.
page-join = Take a seat
page-join-heading = A seat is free
page-join-invited = You are invited to play
page-join-invited-by = { $name } invites you to play
page-join-help = Chinese Checkers: { $rules }. No account needed.
page-join-accept = Join the game
page-join-decline = Just watch
page-share = Share
page-share-heading = Share this game
page-share-help = Anyone with the link can watch, or take a free seat.

## The page: during a game

page-game = Game
page-game-spectators = { $count } watching
page-game-polling = No WebSocket: updating by polling
page-reconnecting = Connection lost. Reconnecting…
page-download = Download
page-take-back = Take back
page-offer-draw = Offer draw
page-offer-of-draw = { $name } offers a draw
page-offer-of-takeback = { $name } asks to take back a move
page-offer-waiting = Waiting for an answer.
page-offer-accept = Accept
page-offer-decline = Decline
page-offer-withdraw = Withdraw
page-resign = Resign
page-resign-question = Resign this game?
page-resign-warning = You will take the last place that is still free.
page-resign-decline = Keep playing
page-chat = Chat
page-chat-empty = Nobody has spoken yet.
page-chat-prompt = Say something
page-chat-send = Send

## The page: the move list

page-moves = Moves
page-moves-empty = No moves yet.
page-moves-row = { $number }. { $entry }
page-moves-first = First position
page-moves-previous = Previous move
page-moves-next = Next move
page-moves-latest = Latest position
page-moves-type = Type a move, like j4-k5
page-moves-play = Play move
page-entry-move = { $name } plays { $path }
# A move as it is spoken. In a chain, $from is the path so far.
page-entry-path = { $from } to { $to }
page-entry-pass = { $name } passes
page-entry-resign = { $name } resigns
page-entry-timeout = { $name } runs out of time
page-entry-draw = Draw agreed

## The page: after a game

page-result = Result
page-result-you-win = You win!
page-result-winner = { $name } wins
page-result-shared = { $names } share the win
page-result-draw = A draw
page-result-home = { $count ->
    [one] Home in { $count } move
   *[other] Home in { $count } moves
}
page-rematch = Rematch
page-rematch-join = Join the rematch
page-rematch-watch = Watch the rematch
# The button, then the heading of what it opens.
page-review = Review
page-review-heading = Review
page-review-close = Close the review
page-review-working = Going through the moves…
page-review-progress = Review progress
page-review-flawless = No move lost much ground. Well played.
page-review-move = Move { $number }
page-review-played = { $name } played { $played }. Better: { $better }.
# A lead is counted in pieces in Capture, and in moves in a race.
page-review-loss = { $unit ->
    [pieces] −{ $loss } pieces
   *[moves] −{ $loss } moves
}
page-graph-label = { $unit ->
    [pieces] Who was ahead, in pieces, after each move
   *[moves] Who was ahead, in moves, after each move
}
page-graph-scale = { $unit ->
    [pieces] pieces ahead, up to { $widest }
   *[moves] moves ahead, up to { $widest }
}

## The page: learning

page-practice-lessons = One-minute lessons
page-practice-lessons-next = { $done } of { $total } done. Next: { $title }
page-practice-lessons-done = { $done } of { $total } done.
page-practice-daily = Today's puzzle
page-practice-daily-solved = Solved. Another comes tomorrow.
page-solitaire = Solitaire
# $standing is one of the next two messages.
page-solitaire-task = Cross in the fewest moves. { $standing }
page-solitaire-record = The record is { $record }.
page-solitaire-best = Your best is { $best } moves. The record is { $record }.
page-learn-lessons = Lessons
page-learn-lesson-done = Done
page-learn-puzzles = Puzzles
page-learn-puzzle = { $number }. { $title }
page-learn-puzzle-solved = { $number }. { $title }, solved
page-learn-solved = Solved
page-learn-solved-count = { $solved } of { $total }
page-learn-guide = About the game
page-learn-try = Try it
page-grade = { $grade ->
    [1] Warm-up
    [2] Easy
    [3] Tricky
    [4] Hard
   *[5] Fiendish
}
page-exercise-lesson = Lesson { $number } of { $total }
page-exercise-puzzle = Puzzle · { $grade }
page-exercise-daily = Today's puzzle · { $grade }
page-exercise-trying = Your move
page-exercise-play = Play { $move }
page-exercise-so-far = { $count ->
    [one] { $count } move so far.
   *[other] { $count } moves so far.
}
page-exercise-solved = Solved!
page-exercise-failed = Not quite
page-exercise-retry = Try again
page-exercise-undo = Undo
page-exercise-restart = Restart
page-exercise-reveal = Show me
page-exercise-next-lesson = Next lesson
page-exercise-next-puzzle = Next puzzle
page-exercise-finish = Finish
