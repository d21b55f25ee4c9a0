## Presets

preset-classic = Classic
preset-classic-explanation = Race your marbles to the opposite point.
preset-tournament = Tournament
preset-tournament-explanation = The same race, but nobody can win by stalling.
preset-super = Super
preset-super-explanation = A faster race: hop over distant marbles too.
preset-capture = Capture
preset-capture-explanation = Hop over marbles to take them. Most taken wins.

## Rule options
##
## `option-NAME` is an option's label. `option-NAME-WORD` says what one of its words means, and
## `option-NAME-number` what a number means. Those also stand alone, in a list after the preset.

option-players = Players
option-players-number = { $number ->
    [1] solitaire
   *[other] { $number } players
}
option-pieces = Marbles
option-pieces-10 = ten marbles each
option-pieces-15 = fifteen marbles each
option-hops = Hops
option-hops-adjacent = over a neighbour
option-hops-long = over distant marbles too
option-corners = Other points
option-corners-open = side points are open
option-corners-pass = no stopping in side points
option-corners-closed = side points are closed
option-goal = Own target
option-goal-free = marbles may leave the target
option-goal-locked = marbles stay in the target
option-win = To win
option-win-all = fill the target with your own
option-win-filled = blockers count as filling
option-finish = Game ends
option-finish-first = with the first finisher
option-finish-places = play on for places
option-repetition = Repetition
option-repetition-off = repeating is allowed
option-repetition-end = a third repetition ends it
option-limit = Move limit
option-limit-number = { $number ->
    [0] no move limit
   *[other] { $number } moves each
}
option-stall = If stalled
option-stall-draw = a stalled game is drawn
option-stall-distance = least distance left wins

## Warnings about a table

rules-warning-crowd = With more than six players, not everyone gets a fair turn.
rules-warning-five = Five is uneven: seat 3 alone races to an empty point.

## Levels

level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-master = master
# $levels are the names to type, which are the same in every language.
level-unknown = there is no level { $given }; the levels are { $levels }

## Why rules text was refused
##
## Presets, options and their values are named as they are typed, which is the same in every language.
## $given is what was typed, in quotation marks.

rules-too-long = the rules are longer than { $most } bytes
rules-unknown-preset = there is no preset { $given }; the presets are { $presets }
rules-unknown-option = unknown option { $given }; the options are { $options }
rules-not-in-capture = capture does not take { $option }; its options are { $options }
rules-bad-word = { $option } cannot be { $given }; it takes { $words }
rules-bad-number = { $option } cannot be { $given }; it takes a number from { $least } to { $most }
rules-given-twice = { $option } is given twice, with different values
rules-too-many-for-fifteen = pieces=15 needs one or two players; with { $players }, pieces takes 10
# The end of a list of names: "easy, medium and hard".
rules-list-and = { $others } and { $last }
# Stands between every two values of an option: "open or pass or closed".
rules-list-or = { $first } or { $next }

## Why position text was refused

position-too-long = the position is longer than { $most } bytes
position-row-count = a position has 17 rows joined by /, and this has { $found }
position-row-length = row { $row } has { $holes } holes, not { $found }
position-absent-seat = { $hole } holds a piece of seat { $seat }, which is not playing
position-capture-symbol = { $hole } holds { $symbol }; in Capture a hole is . or o
position-race-symbol = { $hole } holds { $symbol }; in a race a hole is . or a seat
position-no-turn = the seat to move is missing after the board
position-absent-turn = the seat to move, { $given }, is not playing
# A bin holds the pieces that one seat has taken.
position-bins-in-race = { $given } follows the seat to move, but only Capture has bins
position-bad-bins = the bins are { $players } numbers joined by commas, not { $given }
position-closed-point = the piece at { $hole } is in a point, and the points are closed
position-capture-total = the board and the bins hold { $found } pieces, not { $pieces }
position-army-size = seat { $seat } has { $found } pieces, not { $pieces }
position-no-stopping = seat { $seat } has a piece at { $hole }, in a point where it may not stop

## Why text is not a move

unreadable-no-such-hole = there is no hole { $name }
# "j4-k5" and "pass" are typed as they are.
unreadable-not-a-move = a move is two or more holes joined by dashes, such as j4-k5, or pass
unreadable-too-long = a move may have at most { $most } holes
# "resign", "timeout" and "resign:2" are typed as they are.
unreadable-no-seat = resign and timeout need the number of a seat, as in resign:2

## Why a move is not allowed

illegal-game-over = the game is over
illegal-game-too-long = the game has reached the limit of 100,000 moves
illegal-not-playing = seat { $seat } is not playing
illegal-no-piece = there is no piece at { $hole }
illegal-not-yours = the piece at { $hole } belongs to seat { $owner }, and it is seat { $turn }'s turn
illegal-needless-pass = there is a move to make, so passing is not allowed
illegal-back-to-start = a move may not end where it began
illegal-taken = { $hole } is already taken
illegal-nothing-to-hop = there is no piece at { $hole } to hop over
illegal-in-the-way = the piece at { $hole } is in the way
illegal-step-in-chain = a step and a hop cannot be mixed in one move, and a step goes only one hole
illegal-step-in-capture = there are no steps in Capture: every move hops over a piece
illegal-not-a-hop = { $to } is not one hop from { $from }
illegal-no-way = no step or chain of hops leads from { $from } to { $to }
illegal-closed = { $hole } is in a side point, and these rules close them
illegal-no-stopping = a move may pass through the side point at { $hole }, but not stop there
illegal-locked = the piece has reached its target at { $hole } and may not leave it
