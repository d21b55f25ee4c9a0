
## Buttons beside the board

control-stop-here = Stop here
control-back-hop = Back a hop
control-undo = Undo
control-redo = Redo
control-hint = Hint
control-pause = Pause
control-resume = Resume
# To end the game with no winner.
control-draw = Draw
control-resign = Resign
control-rematch = Rematch
control-review = Review
control-close-review = Close review
control-play-from-here = Play from here
control-back-to-game = Back to the game
control-turn-board = Turn board
control-try-again = Try again
control-show-answer = Show me
control-next-exercise = Next
control-seat-computer = Seat a computer

## Why something cannot be done now

# $control is a button's label.
cannot-use-control = { $control } is not possible now
cannot-move-in-past = this is an earlier position; go to the last move, or play from here
cannot-move-attempt-over = this attempt is over
cannot-move-game-over = the game is over
cannot-move-paused = the game is paused
cannot-move-out-of-turn = it is not your turn
cannot-move-sending = your last move is still on its way
cannot-pick-others = the marble at { $hole } is another player's
cannot-pick-stuck = the marble at { $hole } has nowhere to go
cannot-undo = there is nothing to undo
cannot-send-locally = this game is not online
cannot-seat-computer = the seat is no longer free

## The status line

status-looking-back = Move { $shown } of { $total }
status-sending = Sending your move…
status-hop-or-stop = Hop on, or choose this marble again to stop
status-must-hop = Hop on: a move may not stop here
status-choose-destination = Choose where it goes
status-paused = Paused
status-your-turn = Your turn: pick a marble
status-open-seat = Waiting for a player to join
status-thinking = { $name } is thinking…
status-to-move = { $name } to move

## Notices

notice-passed = { $name } had no move, and passed.
notice-straggler = Your marble at { $hole } is being left behind.
notice-draw-offered = { $name } has offered a draw.
notice-takeback-asked = { $name } has asked to take back a move.
notice-rematch-waiting = A rematch is waiting.
notice-seeking-hint = Looking for the best move…
# $reason is a whole sentence, here and in the next message.
notice-hint = Try { $best }. { $reason }
notice-turning-point = { $played }: { $reason }
notice-answer = Try { $path }.
notice-not-saved = Not saved, but play can go on. { $reason }
notice-not-kept = The game is on the server, but not in your library. { $reason }

## Questions, answered by yes or no

question-resign = Resign this game?
# Several people share the screen.
question-resign-for = Resign for { $name }?
question-offer-draw = Offer a draw?
question-all-draw = Does everyone agree to a draw?
question-end-as-draw = End the game as a draw?
question-seat-computer = Give seat { $seat } to the computer?
question-accept-draw = { $name } offers a draw. Accept?
question-allow-takeback = { $name } asks to take back a move. Allow it?

## A player's card

card-empty-seat = Empty seat
card-taken = { $count } taken
card-moves = { $count } moves
# $record is the fewest moves in which the board can be crossed.
card-solitaire = { $count } moves, record { $record }
# The player has left the game. $place is an ordinal, such as 2nd.
card-left-with-place = left, { $place }
card-left = left
card-home-with-place = home, { $place }
card-home = home
card-to-go = { $distance } to go
clock-face-days = { $days }d { $hours }h
clock-face-hours = { $hours }:{ $minutes }:{ $seconds }
clock-face-minutes = { $minutes }:{ $seconds }

## The new-game form

setup-preset = Game
setup-clock = Clock
setup-no-clock = no clock
setup-visibility = Who can join
setup-private = whoever has the link
setup-public = anyone in the lobby
setup-sitter-me = me
setup-sitter-person = person
setup-sitter-friend = a friend
setup-sitter-computer = computer, { $level }
setup-summary = { $rules } · { $players }
setup-summary-human = human
# A seat for whoever follows the link.
setup-summary-open = open
# "human" is typed as it stands in every language.
setup-unknown-sitter = a player is human or a level, and { $reason }

## The lobby

lobby-finished = Finished
lobby-your-turn = Your turn
lobby-free-seats = { $count ->
    [one] { $count } seat free
   *[other] { $count } seats free
}
# Stands for the name of a player who has yet to join.
lobby-nobody = …
lobby-identity-not-saved = Your seat may be lost when you quit. { $reason }
link-unreadable = that is not a server's address or a game's link, such as http://192.168.1.5:8080/g/…
link-other-player = this link is another player's, and you have unfinished games here. To keep your seats in them, note your own private link first; then open this link again

## The line to a server

connection-unreachable = cannot reach the server: { $reason }
connection-strange-answer = its answer ({ $status }) is not a Starhop server's
connection-unplayable-game = the server sent a game that cannot be played: { $reason }
connection-lost = Reconnecting… ({ $reason })

## Around a game

# Joins the players of a game, two at a time.
client-versus = { $first } v { $next }
client-rules-and-clock = { $rules }, { $clock }
# The online name of someone who has not given one.
client-guest-name = Guest
client-settings-not-read = Using the usual settings. { $reason }
client-settings-not-saved = Settings are not being saved. { $reason }
