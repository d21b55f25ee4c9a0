### Everything that a player reads in Starhop.
###
### A message that begins with a small letter and has no full stop is a clause. It is shown inside
### another message, or made a sentence by `sentence`.

## Joining and counting

# What the language calls itself.
language-name = English
# The month and the day have two digits.
date = { $year }-{ $month }-{ $day }
date-and-time = { $date } { $time }
decimal = { $whole }.{ $fraction }
sentence = { $clause }.
list = { $first }, { $next }
# The end of a list of names: "easy, medium and hard".
list-and = { $others } and { $last }
count-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
place = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
## Presets

preset-classic = Classic
preset-classic-explanation = Race your marbles to the opposite point.
preset-tournament = Tournament
preset-tournament-explanation = The same race, but nobody can win by stalling.
preset-super = Super
preset-super-explanation = A faster race: hop over distant marbles too.
preset-capture = Capture
preset-capture-explanation = Hop over marbles to take them. Most taken wins.

## Tables that people ask for by name

table-usual = Standard
table-usual-explanation = Everyone plays for themselves, on the full board.
table-quick = Quick game
table-quick-explanation = The small board and six marbles each: over in half the moves.
table-two-v-two = 2 v 2 partners
table-two-v-two-explanation = Your partner sits opposite. The first pair with both home wins.
table-three-pairs = 2 v 2 v 2 partners
table-three-pairs-explanation = Three pairs, each sitting opposite. The first with both home wins.
table-three-v-three = 3 v 3 partners
table-three-v-three-explanation = Two teams in alternate seats. The first with all three home wins.
table-two-sets = Two sets each
table-two-sets-explanation = Two players with two colours each. Bring both home to win.
table-two-sets-for-three = Two sets each, for three
table-two-sets-for-three-explanation = Three players with two colours each. Bring both home to win.
table-three-sets = Three sets each
table-three-sets-explanation = Two players with three colours each. Bring all three home to win.
table-diamond = Diamond Game
table-diamond-explanation = As in Japan and Korea: three players with ten marbles, on the small board.
table-large-diamond = Large Diamond Game
table-large-diamond-explanation = Three players with fifteen marbles, on the full board.

## Rule options
##
## `option-NAME` is an option's label. `option-NAME-WORD` says what one of its words means, and
## `option-NAME-number` what a number means. Those also stand alone, in a list after the preset.

option-players = Players
option-players-number = { $number ->
    [1] solitaire
   *[other] { $number } players
}
option-teams = Teams
option-teams-none = no teams
option-teams-opposite = teams of two
option-teams-alternate = teams of three
option-teams-sets-each = { $players } players with { $sets } sets each
option-board = Board
option-board-full = full board
option-board-small = small board
option-pieces = Marbles
option-pieces-6 = six marbles each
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
option-turns = Last round
option-turns-free = stops at the finish
option-turns-equal = equal turns for all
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
strength-unknown = there is no level { $given }; the levels are { $levels }, or a number from 1 to 20
# A level with no name, within a sentence.
strength-number = level { $number }
# The next two stand alone in a list.
strength-rung = Level { $number }
strength-rung-named = Level { $number }: { $name }

## Head starts

# $name is a player, or the colour of a seat.
head-start = { $name }, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
# $head_start is the message above.
head-start-in-force = head start: { $head_start }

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
rules-no-opposites = teams=opposite needs players=4 or players=6, not { $players }
rules-no-alternates = teams=alternate needs players=6, not { $players }
rules-six-on-full-board = pieces=6 needs board=small; on the full board, pieces takes 10 or 15
rules-fifteen-on-small-board = pieces=15 does not fit board=small, where pieces takes 6 or 10
rules-too-many-for-fifteen = pieces=15 needs one to three players; with { $players }, pieces takes 10
rules-too-many-for-ten = pieces=10 on board=small needs one to three players; with { $players }, pieces takes 6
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
position-off-board = there is a piece at { $hole }, which is not on the small board
position-half-a-side = seat { $seat } has no pieces, but its partner has; a side leaves the game together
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
illegal-off-board = { $hole } is not on the small board
illegal-no-stopping = a move may pass through the side point at { $hole }, but not stop there
illegal-locked = the piece has reached its target at { $hole } and may not leave it

## Why the referee refuses

refusal-not-your-turn = it is not your turn
refusal-paused = the game is paused
refusal-out-of-time = time has run out
refusal-nothing-to-take-back = there is no move of yours to take back
refusal-no-offer = there is no offer to answer
refusal-no-hints = there are no hints in a game against other people
refusal-not-host = only the host may give a seat to the computer
refusal-seat-taken = that seat is neither empty nor abandoned
refusal-not-seated = you have no seat in this game
refusal-not-over = the game is not over yet
refusal-full = the game has no free seat
refusal-finished-since = someone has finished since that move, so it cannot be taken back
refusal-stale-offer = too late: things have changed at the table meanwhile
refusal-under-way = play has begun, so the way out is to resign
refusal-not-yours-to-cancel = only the host may cancel the game
refusal-host-stays = the host cannot leave the table, but may cancel the game
refusal-nothing-to-reclaim = the computer is not playing a seat of yours
refusal-absent-player = the computer cannot agree to that for the player whose seat it is minding
refusal-called-off = the game was called off
refusal-seats-fixed = seats can be changed only before play, in a race of three or more
refusal-not-free = that seat is no longer free
refusal-not-yours-to-arrange = only the host may move other people
refusal-no-partner = no other person plays on your side
refusal-home-too-long = you have been home for more than a round, so that move cannot be taken back
refusal-rated = that is not allowed in a rated game
refusal-competing = that is not allowed in a game of a tournament
refusal-too-early = a rated game cannot be drawn until everyone has moved
refusal-last-round = the last round is played out, so there can be no draw now

## What has just happened at a table
##
## $name may be "You".

news-resigned = { $name } resigned. Play goes on.
news-resigned-race = { $name } resigned. Play goes on without those marbles.
news-timed-out = { $name } ran out of time. Play goes on.
news-timed-out-race = { $name } ran out of time. Play goes on without those marbles.
# $team is such as "Team A".
news-resigned-team = { $name } resigned. Play goes on without { $team }.
news-timed-out-team = { $name } ran out of time. Play goes on without { $team }.
news-home = { $name } reached home. A side finishes when all its colours are home.
# $name may be several people.
news-finished-last-round = { $name } finished. Anyone still to move in this round can tie by finishing too.
# $place is an ordinal, such as 2nd.
news-finished = { $name } finished { $place }. Play goes on for the other places.
news-draw-declined = { $name } declined the draw.
news-draw-withdrawn = { $name } no longer offers a draw.
news-takeback-declined = { $name } declined the takeback.
news-takeback-withdrawn = { $name } no longer wants a takeback.
news-offer-lapsed = The offer by { $name } has lapsed.
news-took-back = { $name } took back a move.
news-joined = { $name } joined.
news-left = { $name } left the table.
news-moved = { $name } changed seats.
news-moved-team = { $name } now has a seat on { $team }.
news-replaced = The computer now plays for { $name }, who can take the seat back.
news-returned = { $name } took the seat back from the computer.

limit-near-draw = { $count ->
    [one] The move limit is one move away. The game is then drawn.
   *[other] The move limit is { $count } moves away. The game is then drawn.
}
limit-near-distance = { $count ->
    [one] The move limit is one move away. Whoever has least left to go then wins.
   *[other] The move limit is { $count } moves away. Whoever has least left to go then wins.
}

## Time controls

time-for-each-move = { $base } for each move
time-each = { $base } each
time-with-increment = { $base } + { $increment } a move
time-days = { $count }d
time-hours = { $count }h
time-minutes = { $count }m
time-seconds = { $count }s
# The examples are typed the same in every language.
time-unreadable = a clock is written like 10m+5s or 30s/move, in s, m, h or d, from 1s to 30d

## What seats and games are called

# The one person at this device, who has given no name.
name-you = You
name-computer = Computer ({ $level })
# In Capture, where a seat has no colour of its own.
name-numbered = Player { $seat }
name-stand-in = Computer ({ $level }) for { $name }
name-reserved = Reserved for { $name }
name-open = Open seat
# Where seats share a name. $mark is the seat's colour, or in Capture the message after these two.
name-marked = { $name } ({ $mark })
name-computer-marked = Computer ({ $level }, { $mark })
name-seat-mark = seat { $seat }
name-game-alone = { $name }, solitaire
name-game-pair = { $first } v { $second }
# There are always two or more others.
name-game-crowd = { $first } and { $others } others
team-a = Team A
team-b = Team B
team-c = Team C

# A seat with no name is called by the colour of its marbles.
colour-red = Red
colour-blue = Blue
colour-yellow = Yellow
colour-green = Green
colour-pink = Pink
colour-sky = Sky

## How a game ended

outcome-home = { $moves ->
    [one] Home in { $moves } move
   *[other] Home in { $moves } moves
}
outcome-called-off = The game was called off
outcome-not-home = The crossing was not finished

# Each of these six stands alone, or is the $verdict of a message below.
outcome-you-win = You win
outcome-winner = { $name } wins
# Two or three partners, of whom the first may be "You".
outcome-winners = { $names } win
outcome-draw = A draw
outcome-shared = { $count } players share first place
outcome-teams-share = { $teams } share first place

outcome-no-hops = { $verdict }: no hop is left
outcome-repetition = { $verdict }: the position stood three times
outcome-limit = { $verdict }: the move limit was reached
outcome-resigned = { $verdict }: { $name } resigned
outcome-others-resigned = { $verdict }: the others resigned
outcome-timeout = { $verdict }: { $name } ran out of time
outcome-others-timeout = { $verdict }: the others ran out of time
outcome-agreed = { $verdict } by agreement
outcome-same-round = { $verdict }: they got home in the same round

# $by is the marble's owner.
blockade-notice = Only the marble at { $hole } ({ $by }) keeps { $blocked } from finishing. Move it, resign or agree a draw.
blockade-shut-in = The marble at { $hole } is shut in for good, so { $side } cannot finish.
blockade-partner-at-risk = { $by } must let the marble at { $hole } out before finishing, or it is shut in and the side cannot finish.

## Who won, in a list of games

listed-you-won = You won
listed-computer-won = Computer won
# $name may be several people.
listed-winner = { $name } won

## After a game

summary-margin-moves = Winning margin: { $count ->
        [one] 1 move
       *[other] { $count } moves
    }.
summary-margin-pieces = Winning margin: { $count ->
        [one] 1 marble
       *[other] { $count } marbles
    }.
summary-rating-rose = Your rating rose by { $change } to { $rating }.
summary-rating-fell = Your rating fell by { $change } to { $rating }.
summary-rating-stayed = Your rating stays at { $rating }.
# $level is such as "easy" or "level 7".
summary-next-level = Your next opponent, going by your moves: { $level }.
unrated-set-up = Not rated: it began from a set-up position.
unrated-partnered = Not rated: your partner is a computer.
unrated-hinted = Not rated: the coach helped.
unrated-taken-back = Not rated: a move was taken back.
unrated-agreed = Not rated: the draw was agreed.
unrated-untracked = Not rated: it did not begin as a rated game.

## Narrowing a list of games

filter-any-result = Any result
filter-any-opponent = Any opponent
filter-any-rules = Any rules
filter-won = Won
filter-drawn = Drawn
filter-lost = Lost
filter-unfinished = Unfinished
filter-computer = Any computer
filter-person = Any person
# $results are the words to type, which are the same in every language.
filter-unknown-result = there is no such result; the results are { $results }

## Beside a name, under a saved picture of the board

picture-place = place { $place }

## Why a picture cannot be drawn

picture-too-long = an animation may have { $most } moves at most
picture-failed = the picture could not be drawn ({ $cause })

## Why a record cannot be read
##
## Starhop, TimeLeft and Paused are the names of tags, and "yes" and "no" are a tag's values. They
## are the same in every language.

record-at-line = line { $line }: { $reason }
record-at-move = move { $number } ({ $written }): { $reason }
record-too-large = the record is larger than the limit of 8 MiB
record-not-unicode = this is not Unicode text; save it as UTF-8
record-too-many-notes = there are more than the limit of 200,000 tags or comments
record-open-comment = this comment is never closed with { "}" }
record-bad-tag = a tag is written [Name "value"] on one line
record-trailing-tag = tags go above the moves, and no game follows these
record-too-many-games = a file may hold { $most } games at most
record-bad-mark = a move may have one mark: !, ?, !!, ??, !? or ?!
record-early-mark = a mark goes after its move
record-early-variation = a variation goes after the move that it replaces; a comment goes in braces
record-empty-variation = a variation needs a move
record-open-variation = a variation is opened here and never closed
record-stray-bracket = this bracket closes no variation
record-too-deep = variations may lie { $most } deep at most
record-too-many-variations = a game's variations may have { $most } moves at most
record-in-variation = in a variation ({ $written }): { $reason }
record-after-result = nothing follows a result but the next game's tags
record-wrong-result = the result is not the one that the moves give
record-result-needs-two = a result can end an unfinished game only if it has two sides
record-late-tag = tags go above the moves, and a file holds one game
record-repeated-tag = the tag { $name } was already given, differently, on line { $line }
record-too-new = format { $format } is from a newer Starhop; this one reads format { $newest }, so please update
record-bad-format = the Starhop tag holds a format number, such as 1
record-bad-seed = a seed is a whole number
record-bad-times = TimeLeft holds { $count } times in milliseconds, joined by commas
record-bad-paused = Paused is yes or no

## Why something cannot be saved or opened

store-file = { $path }: { $reason }
store-damaged = { $path } is damaged ({ $reason }). It was left as it is; restore it or move it away
store-too-new = { $path } is from a newer Starhop, so it was left as it is; please update
store-no-such-game = there is no saved game { $id }
store-no-home = there is no home folder to keep games in; set STARHOP_HOME

# Each of these is a $reason above.
store-disk-full = the disk is full
store-not-found = there is no such file or folder
store-empty = it is empty, so there is no game in it
store-picture-over-record = it holds a game's record, which the picture would replace; give the picture another name
store-permission-denied = permission denied
store-write-failed = writing to the disk failed; it may be full
store-read-only = the file or its folder is read-only
store-cannot-open = cannot be opened; is its folder writable?
store-busy = another program is keeping it busy
store-other-database = it is some other database
store-in-game = game { $id }, { $reason }
store-game-too-large = the game is larger than the limit of 8 MiB
store-settings-too-large = the settings are larger than the limit of 64 KiB

## How fast marbles move

animation-off = Off
animation-fast = Fast
animation-normal = Normal
animation-slow = Slow

## Hints
##
## "It" is the move that the coach suggests. $from, $to and $piece are holes, such as j4. A ladder is
## a line of marbles with one gap between each, which another marble can climb in one chain of hops.
## $hops counts the hops of a chain. With long hops, one hop alone can gain many rows.
##
## What is not a checked fact must read as an estimate: "looks", "the coach expects".

hint-shortest-finish = { $moves ->
    [one] It begins the shortest finish: home in { $moves } move.
   *[other] It begins the shortest finish: home in { $moves } moves.
}
hint-shortest-finish-in-traffic = { $moves ->
    [one] If the other marbles stay put, it begins the shortest finish: home in { $moves } move.
   *[other] If the other marbles stay put, it begins the shortest finish: home in { $moves } moves.
}
hint-pass = No marble can move, so you must pass.
hint-fills-target = It fills your target.
hint-ends-game = It is the last move of the game.
hint-rescues = It brings up the marble at { $piece }, which was being left behind.
# Always two or more hops, and four or more rows.
hint-long-chain = A chain of { $hops } hops gains { $rows } rows.
# Always four or more rows.
hint-builds-ladder = { $hops ->
    [one] It sets up a long hop: if that stays open, { $from } can hop to { $to } next and gain { $rows } rows.
   *[other] It builds a ladder: if that stays open, { $from } can hop to { $to } next and gain { $rows } rows.
}
# The marble at $from is a partner's, or of the same player's other set. Always four or more rows.
hint-ladder-for-partner = It helps your side: if the way stays open, { $from } can hop to { $to } and gain { $rows } rows.
hint-clears-partners-target = It clears a marble out of a target that your side has to fill.
hint-lets-partner-out = It opens a way out for the marble at { $hole }, which your side needs at the other end.
# Always four or more rows.
hint-spoils-chain = { $hops ->
    [one] It spoils the next player's hop of { $rows } rows from { $from } to { $to }.
   *[other] It spoils the next player's chain of { $rows } rows from { $from } to { $to }.
}
hint-packs-target = It packs the target, making room at the front.
hint-goes-deeper = It takes a marble deeper into the target.
hint-brings-home = It brings a marble home.
hint-readies-hop = { $hops ->
    [one] It gains a row, and leaves a hop ready from { $from } to { $to }.
   *[other] It gains a row, and leaves a chain ready from { $from } to { $to }.
}
hint-gains-rows = { $rows ->
    [one] It gains { $rows } row.
   *[other] It gains { $rows } rows.
}
# $lost counts rows.
hint-better-hole = { $lost ->
    [0] It gains nothing yet, but { $to } looks like a better hole to go on from.
    [one] It gives up { $lost } row, but { $to } looks like a better hole to go on from.
   *[other] It gives up { $lost } rows, but { $to } looks like a better hole to go on from.
}
hint-takes = { $taken ->
    [one] It takes { $taken } marble.
   *[other] It takes { $taken } marbles.
}
hint-takes-and-ends = { $taken ->
    [one] It takes { $taken } marble and ends the game.
   *[other] It takes { $taken } marbles and ends the game.
}
hint-takes-and-leaves = { $taken ->
    [one] It takes { $taken } marble and leaves the next player at most { $left }.
   *[other] It takes { $taken } marbles and leaves the next player at most { $left }.
}

## Turning points of a review
##
## "It" and "this" are the move that was played. $better is the move that the coach prefers, such as j4-l6.

mistake-two-sentences = { $first } { $second }
# One of the next three follows it.
mistake-stranded = It leaves the marble at { $piece } stranded, with no chain forwards.
mistake-stranded-brings-up = { $better } brings that marble up.
mistake-stranded-leaves-chain = After { $better } that marble has one.
mistake-stranded-keeps-company = After { $better } that marble has company.
# $rows is always four or more. $gained counts rows too.
mistake-missed-chain = { $hops ->
    [one] { $gained ->
        [0] A long hop was there: { $better } gains { $rows } rows, and this gains none.
       *[other] A long hop was there: { $better } gains { $rows } rows, and this gains { $gained }.
    }
   *[other] { $gained ->
        [0] A longer chain was there: { $better } gains { $rows } rows, and this gains none.
       *[other] A longer chain was there: { $better } gains { $rows } rows, and this gains { $gained }.
    }
}
# Always four or more rows. The move opened the chain.
mistake-gave-ladder = { $hops ->
    [one] It gives the next player a long hop: { $from } to { $to }, { $rows } rows.
   *[other] It gives the next player a ladder: { $from } to { $to }, { $rows } rows.
}
# Always four or more rows. The chain was open before the move.
mistake-left-ladder = { $hops ->
    [one] It leaves the next player's long hop open: { $from } to { $to }, { $rows } rows.
   *[other] It leaves the next player's ladder open: { $from } to { $to }, { $rows } rows.
}
# Follows one of the two above.
mistake-ladder-otherwise = { $rows ->
    [0] After { $better } they have no hop forwards.
    [one] After { $better } their hops gain { $rows } row at most.
   *[other] After { $better } their hops gain { $rows } rows at most.
}
# $now and $best count the moves still needed after each of the two. $now is the larger.
mistake-packing = { $best ->
    [0] It packs the target in the wrong order: { $better } finishes at once.
   *[other] It packs the target in the wrong order: the finish now takes { $now } more moves, and after { $better } it takes { $best }.
}
mistake-slower-finish = { $best ->
    [0] It is the slower way home: { $better } finishes at once.
   *[other] It is the slower way home: the finish now takes { $now } more moves, and after { $better } it takes { $best }.
}
# The coach has found a finish of $best more moves, but has no proof that the move played allows none.
mistake-seems-slower = { $best ->
    [0] It is the slower way home: { $better } finishes at once.
    [one] It looks like the slower way home: after { $better }, { $best } more move is enough, and the coach found nothing as quick after this.
   *[other] It looks like the slower way home: after { $better }, { $best } more moves are enough, and the coach found nothing as quick after this.
}
# Follows one of the three above.
mistake-in-traffic = That is if the other marbles stay put.
# Always four or more rows.
mistake-missed-ladder = { $hops ->
    [one] { $better } has a long hop ready, if it stays open: { $from } to { $to }, { $rows } rows.
   *[other] { $better } has a ladder ready, if it stays open: { $from } to { $to }, { $rows } rows.
}
# The marble at $from is a partner's, or of the same player's other set.
mistake-missed-ladder-for-partner = { $better } helps the side more, if the way stays open: { $from } to { $to }, { $rows } rows.
mistake-fewer-rows = { $rows ->
    [one] { $better } gains { $rows } row more than this.
   *[other] { $better } gains { $rows } rows more than this.
}
mistake-behind-later = The coach expects { $better } to come out further ahead.
# $taken and $more count marbles.
mistake-smaller-haul = It takes { $taken }, where { $better } takes { $more }.
mistake-left-haul = { $left ->
    [one] It leaves the next player { $left } marble to take; { $better } leaves { $fewer }.
   *[other] It leaves the next player { $left } marbles to take; { $better } leaves { $fewer }.
}
mistake-poorer-later = The coach expects { $better } to come out further ahead in marbles.

## The kind of mistake that one seat made most

habit-times = { $count ->
        [one] once
       *[other] { $count } times
    }
habit-missed-chain = overlooking a long chain, { habit-times }
habit-gave-ladder = giving away a ladder, { habit-times }
habit-stranded = leaving a marble behind, { habit-times }
habit-packing = filling the target in a slow order, { habit-times }
habit-slower = passing over a stronger move, { habit-times }
habit-smaller-haul = overlooking a bigger haul, { habit-times }
habit-left-haul = leaving the next player too much, { habit-times }

## Lessons
##
## A correction is for a player who fills the marked holes without doing what the lesson teaches.

lesson-step = The step
lesson-step-task = A marble may step to any empty hole next to it. Step a marble into the marked hole.
lesson-step-correction = That was a hop. Step from a hole beside the marked one. Try again.
lesson-hop = The hop
lesson-hop-task = A marble may hop over a neighbour, of any colour, into the empty hole straight beyond. Nothing is taken. Hop so that both marked holes are filled.
lesson-chain = Chains that turn
lesson-chain-task = After a hop the same marble may hop again, in any direction. Zigzag up the board in one move, so that both marked holes are filled.
lesson-stop = Stopping early
lesson-stop-task = A chain may stop after any hop, and a marble left half way is a rung for the next one. Stop short, so that all three marked holes are filled.
lesson-ladder = Build a ladder
lesson-ladder-task = Marbles with one gap between them make a ladder. This one lacks a rung. Spend a step on it, then climb it to fill the marked holes: two moves in all.
lesson-ladder-correction = The rung came by hops. Bring it with a single step. Try again.
lesson-spread = Off the centre line
lesson-spread-task = Marbles crowded on one line block each other's landings. Move the one on the centre line aside, and a chain can turn through its hole. Fill the marked holes in two moves.
lesson-spread-correction = Make room first: move m7 aside, then hop through its hole. Try again.
lesson-last = Leave nobody behind
lesson-last-task = A marble left alone must walk, one hole a move, and that loses most games. Bring the last one up while its ladder still stands, and fill the marked holes.
lesson-pack = Packing the target
lesson-pack-task = Deep holes can only be reached by a hop once the front row fills. Send the marble that can hop to the deep hole, and the other to the front. Get home in two moves.
lesson-capture = Capture
lesson-capture-task = In Capture the marbles belong to nobody, there are no steps, and each marble that you hop over goes to your bin. Take three in one chain.

## Puzzles

# $moves is a number of moves.
puzzle-home = Home in { $moves }
puzzle-home-task = { $moves ->
    [one] Fill the target in { $moves } move.
   *[other] Fill the target in { $moves } moves.
}
puzzle-best = Best move
puzzle-best-task = One move is clearly better than all the others. Find it.
puzzle-mistake = From your game
puzzle-mistake-task = You played { $played } here. Find a better move.
puzzle-take = Take the most
puzzle-take-task = Find the chain that takes the most marbles.

## How an attempt at a lesson or puzzle stands

attempt-moves-left = { $moves ->
    [one] { $moves } move left.
   *[other] { $moves } moves left.
}
attempt-filled = Solved. Well played!
attempt-not-filled = Not quite: the marked holes are not all filled. Try again.
attempt-too-many-moves = { $moves ->
    [one] Not quite: it must be done in { $moves } move. Try again.
   *[other] Not quite: it must be done in { $moves } moves. Try again.
}
attempt-no-move-yet = Pick a marble, and make one move.
attempt-found-best = Solved: the coach knows nothing clearly better.
attempt-missed-best = The coach sees a better move. Try again.
attempt-same-mistake = That is the move that you played in the game. Try again.
attempt-no-chain-yet = Build one chain, hop by hop.
# $taken counts marbles.
attempt-took-most = Solved: { $taken } is the most there is.
# $taken counts marbles.
attempt-took-too-few = That takes { $taken }. One chain takes more; try again.

## The guide

guide-aim = The aim
guide-aim-text = Each player starts in one point of the star and races to the point opposite, which is tinted in their colour. The first to fill it wins. On your turn, move one marble.
guide-steps = Steps
guide-steps-text = A marble may step to an empty hole next to it, in any of the six directions. That ends the turn.
guide-hops = Hops
guide-hops-text = Or it may hop over a neighbour of any colour, into the empty hole straight beyond. Nothing is taken.
guide-chains = Chains
guide-chains-text = After a hop it may hop again, turning as it likes, and stop wherever you choose. Steps and hops never mix in one move. Long chains win games, so keep your marbles together.
guide-capture = Capture
guide-capture-text = A different game on the same board. Sixty marbles belong to nobody. Hop with any of them, and each one that you pass over goes to your bin. When no hop is left, the fullest bin wins.
guide-blocking = When someone will not leave
guide-blocking-text = Under the classic rules a marble that stays home keeps its owner's rival from ever finishing. Resign, agree a draw, or choose the tournament rules, where a blocker counts as filling the hole.
guide-history = Where the game comes from
guide-history-text = It is neither Chinese nor checkers. It was published in Germany in 1892 as Stern-Halma, "star Halma", and got the name Chinese Checkers from American marketing in 1928. Its parent, Halma, is played on a square board of 16 by 16, where two players have 19 pieces each and move in eight directions. The star has six directions, ten marbles a side and room for six players.

## Why the solver has no finish

unsolved-capture = Capture has no target to reach, so there is no finish to solve
unsolved-blocked = the seat cannot finish while the others stand still: the piece at { $piece } is in its target
unsolved-not-found = no finish was found with the others standing still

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
control-next-game = Next game
control-study = Study
control-promote = Promote
control-delete-move = Delete move
control-add-better-moves = Add better moves
control-replay-mistakes = Retry mistakes
control-review = Review
control-close-review = Close review
control-play-from-here = Play from here
control-back-to-game = Back to the game
control-turn-board = Turn board
control-try-again = Try again
control-show-answer = Show me
control-next-exercise = Next
control-seat-computer = Seat a computer
control-join = Take a seat
control-reclaim = Take seat back
control-withdraw = Withdraw offer
control-leave = Leave seat
control-cancel-game = Cancel game

## Why something cannot be done now

# $control is a button's label.
cannot-use-control = { $control } is not possible now
cannot-move-in-past = this is an earlier position; go to the last move, or play from here
cannot-move-attempt-over = this attempt is over
cannot-move-sending = your last move is still on its way
cannot-pick-others = the marble at { $hole } is another player's
cannot-pick-partners = the marble at { $hole } is on your side, but this is { $colour }'s turn
cannot-pick-stuck = the marble at { $hole } has nowhere to go
cannot-undo = there is nothing to undo
cannot-send-locally = this game is not online
cannot-seat-computer = the seat is no longer free

## The status line

status-at-start = The start of the game
# Moves are numbered by their round, as in the record.
status-looking-back = Move { $shown } of { $total }
status-sending = Sending your move…
status-move-waiting = Your move waits for the server
status-server-lost = Waiting for the server…
status-hop-or-stop = Hop on, or choose this marble again to stop
status-must-hop = Hop on: a move may not stop here
status-choose-destination = Choose where it goes
status-paused = Paused
status-your-turn = Your turn: pick a marble
# For a player with several sets.
status-your-turn-with = Your turn with { $colour }: pick a marble
status-open-seat = Waiting for a player to join
status-thinking = { $name } is thinking…
status-to-move = { $name } to move

## Notices

notice-passed = { $name } had no move, and passed.
notice-drawing = Drawing the animation…
notice-rated = This game is rated, unless you use the coach, undo or agree a draw.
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
notice-undid-move = The last move by { $name } was taken back.
notice-undid-leaving = { $name } is back in the game.
notice-slept = Starhop was asleep, so the clock was stopped.
notice-copy-begun = This is now a copy. The game that it came from is unchanged.
notice-changed-elsewhere = This game was changed or deleted in another window, so it goes on as a copy.
news-server-halted = The server cannot store moves just now. The clocks are stopped until it can.
news-my-seat-replaced = The computer is playing your seat. You can take it back.
news-my-seat-reserved = A seat in this game is reserved for you.
news-my-team = You are on { $team }.
news-my-team-with = You are on { $team } with { $names }.
news-seats-still-open = Once anyone has moved, the seats are fixed as soon as the table is full.
news-awaiting-answer = Waiting for an answer from { $names }.
news-game-stays-whole = The saved game stays whole. A move from here begins a copy.

## Questions, answered by yes or no

question-resign = Resign this game?
question-resign-team = Resign for your whole team?
# Several people share the screen.
question-resign-for = Resign for { $name }?
question-takeback-for = Take back the last move by { $name }?
question-offer-draw = Offer a draw?
question-all-draw = Does everyone agree to a draw?
question-end-as-draw = End the game as a draw?
question-seat-computer = Give seat { $seat } to the computer?
question-replace-player = Let the computer play for { $name }?
question-join = The clock is { $clock }, and may start as you sit down. Take a seat?
question-leave-seat = Give up your seat, so that someone else can take it?
question-cancel-game = Call this game off for everyone?
question-clock-runs-on = Your clock keeps running in this game. Play from here anyway?
question-leave-animation = The animation is still being drawn. Leave anyway?
question-leave-unsaved = This game could not be saved. Leave it anyway?
question-leave-unsent = What you last did has not reached the server. Leave anyway?
question-accept-draw = { $name } offers a draw. Accept?
question-allow-takeback = { $name } asks to take back a move. Allow it?

## A player's card

card-empty-seat = Empty seat
card-taken = { $count } taken
card-moves = { count-moves }
# $record is the fewest moves in which the board can be crossed.
card-solitaire = { count-moves }, record { $record }
# $why is one of the next two messages. $place is an ordinal, such as 2nd.
card-out-with-place = { $why }, { $place }
card-resigned = resigned
card-timed-out = out of time
# A partner resigned, or ran out of time.
card-out = out
card-home-with-place = home, { $place }
card-home = home
card-to-go = { $distance } to go
clock-face-days = { $days }d { $hours }h
clock-face-hours = { $hours }:{ $minutes }:{ $seconds }
clock-face-minutes = { $minutes }:{ $seconds }

## The new-game form

setup-preset = Game
setup-table = Table
setup-head-start = Head start
setup-no-head-start = none
setup-seat-in-team = { $team }: { $colour }
setup-clock = Clock
setup-no-clock = no clock
setup-visibility = Who can join
setup-private = whoever has the link
setup-public = anyone in the lobby
setup-sitter-me = me
setup-sitter-person = person
setup-sitter-friend = a friend
setup-sitter-computer = computer, { $level }
setup-sitter-named-level = computer, level { $number }: { $name }
# The opponent whose level is picked to suit the player.
setup-matched = match me
setup-rated = Rated, unless you use the coach, undo or agree a draw.
setup-rated-and-matched = The level follows your play. { setup-rated }
setup-summary = { $rules } · { $players }
setup-summary-human = human
# A seat for whoever follows the link.
setup-summary-open = open
# "human" is typed as it stands in every language.
setup-unknown-sitter = a player is human or a level, and { $reason }
# So is "match".
setup-unknown-occupant = a player is human, match or a level, and { $reason }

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

## The line to a server

connection-unreachable = cannot reach the server: { $reason }
connection-strange-answer = its answer ({ $status }) is not a Starhop server's
connection-silent = it does not answer
connection-moved = it redirects to { $address }, which is not trusted with your identity. Open that address if it is the right one
connection-strange-redirect = it redirects to { $address }, which is not a Starhop server's address
connection-redirect-loop = it redirects in a circle
connection-unplayable-game = this game cannot be played here, and may need a newer Starhop: { $reason }
connection-lost = Reconnecting… ({ $reason })

## Around a game

# Joins the players of a game, two at a time.
client-versus = { $first } v { $next }
client-rules-and-clock = { $rules }, { $clock }
# The next two end a list that begins with the rules.
client-rated = rated
client-not-rated = not rated
# $habit is a kind of mistake and how often it was made.
review-habit-yours = Your commonest mistake: { $habit }.
review-habit-of = Commonest mistake of { $name }: { $habit }.
review-lesson = Lesson: { $title }
review-accuracy = Accuracy
review-percent = { $percent }%
# $number is the move's round, and $name is who made it.
client-move-name = Move { $number }, { $name }
client-move-number = Move { $number }
# In the move list, where a move would stand.
row-pass = pass
row-draw = draw
row-called-off = called off
row-limit = move limit
client-clock-terms = Clock: { $clock }. It starts once every seat is taken and the first move is made.
client-settings-not-read = Using the usual settings. { $reason }
client-settings-not-saved = Settings are not being saved. { $reason }
# $seat is a colour, perhaps with its team, or the last of these three messages.
seat-change-own = Sit at { $seat }
seat-change-other = Move { $name } to { $seat }
seat-change-swap = { $seat } (swap with { $name })

## A player's record

stats-title = Your record
stats-title-of = Record of { $name }
stats-rating = Rating
# The true strength is very likely within $spread of the rating.
stats-rating-value = { $rating } ± { $spread }
stats-none-yet = None yet
stats-no-rated-games = no rated game so far
stats-rated-games = { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }
stats-provisional = { stats-rated-games }, provisional
stats-games = Games
stats-tally = { $won } won, { $drawn } drawn, { $lost } lost
stats-highest-level = Highest level beaten
stats-without-help = unaided wins only
stats-matched-level = Next opponent
stats-matched-in-capture = in Capture, level { $level }
stats-history = Rating over time
stats-history-summary = From { $first } on { $since } to { $last } on { $until }
stats-by-level = By level
stats-level-rating = rated { $rating }
stats-people = Against people
stats-by-kind = By kind of game
stats-won = Won
stats-drawn = Drawn
stats-lost = Lost
stats-fastest-wins = Fastest wins
stats-fast-win-title = { count-moves } · { $rules }
stats-fast-win = against { $against }, { $date }
stats-empty = Finish a game, and your results appear here. Games against the computer earn you a rating.

## The study board

study-title = Study board
study-to-move = To move: { $name }
# $taken is a number for each seat.
study-to-take = { study-to-move } · Taken: { $taken }
study-filed = Your notes are kept as a study, among the saved games.
study-copy-begun = The game stays as it was played. You are now in a copy of it.
study-reviewing = The coach is going through the game…
study-better-moves-added = { $count ->
        [0] The coach has no better move to add.
        [one] The coach's better move is in the list, as a variation.
       *[other] The coach's { $count } better moves are in the list, as variations.
    }
study-engine = Engine
study-engine-off = Off
study-lines = { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
study-depth = depth { $depth }
study-comment = Comment
study-mark = Mark the move { $mark }
study-details = Details
study-details-title = Title
study-details-date = Date
study-details-name = Name of seat { $seat }
study-edit-position = Edit position
study-listed = study
study-no-such-place = the study has no such position
study-is-main-line = this is the main line already
study-needs-move = go to a move first
study-comment-too-long = a comment may have { $most } characters at most
# $reason begins with "It" or "This", which is the move that was played.
study-better-move = Instead of { $played }. { $reason }
# In place of a lead, so five letters at most.
study-wins = wins
study-loses = loses

## Setting up a position

editor-title = Set up a position
editor-marble = Marble
editor-eraser = Eraser
editor-to-move = To move
editor-taken = Taken
editor-seat-count = { $name }: { $count }
editor-one-more = Give this seat one more of the marbles that have been taken
editor-clear = Clear
editor-reset = Start position
editor-position-text = Position as text
editor-study = Study it
editor-play = Play it
editor-play-online = Play online
editor-ready = The position is ready.
editor-no-such-seat = these rules have no such seat
editor-army-size = { $colour } needs { $pieces } marbles, and has { $found }
editor-game-over = the game would be over already

## Practice

practice-rating = Puzzle rating { $rating } ± { $spread }
practice-due-title = Puzzles to retry
practice-due = { $count ->
        [one] 1 has come back today
       *[other] { $count } have come back today
    }
practice-no-rating = Try a puzzle to get a puzzle rating

## In more than one app

app-name = Starhop
app-game-name = Chinese Checkers
app-continue = Continue
app-play-now = Play now
app-new-game = New game
app-new-online-game = New online game
app-online = Play online
app-saved-games = Saved games
app-learn = Lessons and puzzles
app-guide = How to play
app-settings = Settings
app-quit = Quit
app-cancel = Cancel
app-house-rules = House rules
app-start-game = Start the game
app-player-name = Name
app-your-name = Your name
# The online name of someone who has not given one.
app-guest-name = Guest
app-server-key = Server key
app-server-address = Invitation or server address
app-asking-server = Asking the server…
app-spectators = { $count } watching
app-chat-line = { $name }: { $text }
app-partner-chat-line = { $name }, to partners: { $text }
app-partner-chat-prompt-alone = To partners only
app-partner-chat-prompt = Only to { $names }
app-chat-prompt = Say something
app-change-seats = Change seats
app-saved-as = Saved as { $path }.
app-not-saved = Not saved. { $reason }
app-search = Search
app-no-game-matches = No game matches.
app-game-title = Title
app-lesson = Lesson { $number }
app-animation = Animation
app-language = Language
app-same-as-device = Same as this device
app-theme = Theme
app-theme-light = Light
app-theme-dark = Dark
app-moves = Moves
app-previous-move = Previous move
app-next-move = Next move
app-review-heading = Review
app-hole-empty = empty
app-hole-marble = { $colour } marble
app-hole-goal = goal

## The terminal app: every screen

terminal-too-small = Starhop needs a window of at least { $width } by { $height }, and this one is { $columns } by { $rows }.
terminal-dumb = the game needs a terminal that can move its cursor, and TERM=dumb says that this one cannot; starhop --help lists the commands that work anywhere
# Stands before a line being typed. The label says what the line is for.
terminal-prompt = { $label }:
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
terminal-key-control-c = Ctrl-C
terminal-key-control-g = Ctrl-G
terminal-key-control-l = Ctrl-L
terminal-key-control-u = Ctrl-U
terminal-key-control-z = Ctrl-Z
terminal-key-enter = Enter
terminal-key-escape = Esc
# Four keys: the two angle brackets, Home and End.
terminal-key-ends = < > Home End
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
terminal-does-partner-chat = tell partners
terminal-does-change-seats = change seats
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
terminal-does-play-as = play as { $name }
terminal-does-players = players
terminal-does-private-link = my private link
terminal-does-quit = quit
terminal-does-read-more = read more
terminal-does-rename = rename
terminal-does-save-as = save as
terminal-does-scroll = scroll
terminal-does-search = search
terminal-does-filter = filter
terminal-does-lesson = lesson
terminal-does-other-person = another person
terminal-does-see-board = see the board
terminal-does-server-key = server key
terminal-does-start = start
# Begins typing a move.
terminal-does-type = type
terminal-does-find-game = find a game
terminal-does-tournaments = tournaments
terminal-does-standings = standings
terminal-does-account = account
terminal-does-next-page = next page
terminal-reminder = { $words } · Ctrl-G
terminal-does-watch = watch
terminal-does-yes = yes

## The terminal app: the home screen

terminal-home-about-continue = { $title }, { count-moves }
terminal-home-about-new-game = Choose the rules, the players and the clock.
terminal-home-about-saved = Every game is saved as you play.
terminal-home-about-online = Invite friends by link, on any Starhop server.
terminal-home-about-learn = A minute each, and a puzzle every day.
terminal-home-about-record = Your rating, your results and your best wins.
terminal-home-about-guide = The rules in a few pictures.
terminal-home-about-settings = Animation, warnings, your name and the language.

## The terminal app: a game

terminal-game-move = Move
terminal-game-how-to-type = To type a move, press / first.
# A chain too long for its line: its first and last holes, and its length.
terminal-game-long-move = { $from }…{ $to } ({ $hops } hops)
terminal-game-save-as = Save as (.hop, .png, .gif or .svg)
# Keep the extension.
terminal-game-file-name = game.hop
terminal-game-replace-file = Replace { $path }, which already exists?
terminal-game-invite = Invite a friend: { $link }
# Follows the name of a player who is not connected.
terminal-game-away = (away)
# The label of a chat line being typed.
terminal-game-say = Say
terminal-game-unsent-chat = Not sent; press { $key } to edit it: { $text }
# Printed for the shell when the app is suspended.
terminal-game-clock-runs-on = Your online game goes on, and so does its clock. Type fg to return to it.

## The terminal app: the study board and the editor

terminal-home-about-study = Try out moves with the engine, or set up a position.
terminal-study-title = { study-title }: { $rules }
terminal-study-engine = { study-engine }: { $state }
terminal-study-arrow-from = Arrow from { $hole }: go to its end and press a, or press a here for a ring.
terminal-editor-title = { editor-title }: { $rules }
terminal-editor-copy = Hold Shift and drag over the text to copy it.
terminal-does-play-line = play line
terminal-does-alternative = variation
terminal-does-comment = comment
terminal-does-mark = mark
terminal-does-lines = lines
terminal-does-arrow = arrow
terminal-does-place = place or remove
terminal-does-rules = rules
terminal-does-copy = copy
terminal-does-paste = paste
terminal-does-bin = one more taken
terminal-does-retry = retry { $count } from earlier
terminal-guide-alternatives = the other moves tried here
terminal-guide-play-line = play one of the engine's moves
terminal-guide-lines = more or fewer engine lines
terminal-guide-annotate = mark the move, comment
terminal-guide-arrow = arrow or ring, from the cursor
terminal-guide-details = title, date and names
terminal-guide-position = edit the position, play from it

## The terminal app: a review

terminal-review-working = Reviewing…
terminal-review-leads = { $unit ->
    [pieces] Lead, in pieces
   *[moves] Lead, in moves
}
terminal-review-turning-points = Turning points
terminal-review-no-turning-points = No move cost much.

## The terminal app: saved games

terminal-saved = Saved games ({ $count })
terminal-saved-none = No games here yet.
terminal-saved-about = { $rules }, { count-moves }, { $ending }
# In place of a game that another app has deleted.
terminal-saved-deleted = deleted
terminal-saved-confirm-delete = Delete "{ $title }" for good?
terminal-saved-open-file = Open file

## The terminal app: the lobby

terminal-online-no-games = No games yet. Press n to start one.
terminal-online-no-server = Anyone can host with starhop-server.
# The link follows on the next line.
terminal-online-private-link = Whoever opens this plays as you, so keep it secret:

## The terminal app: lessons and puzzles

terminal-learn-puzzle = Puzzle { $number }
terminal-learn-today = Today
terminal-learn-progress = { $solved } of { $total } solved
terminal-learn-progress-and-solitaire = { $solved } of { $total } solved · best solitaire { $best } moves, record { $record }

## The terminal app: how to play

terminal-guide-keys = Keys and marks
terminal-guide-about-keys = Press Enter for every key, and for what the marks on the board mean. In a game, press ? for the same list.
terminal-guide-move-cursor = move the cursor
terminal-guide-next-stop = next marble or destination
terminal-guide-pick = pick, then move at once
terminal-guide-hop = hop one at a time
terminal-guide-back-hop = take back a hop
terminal-guide-put-down = put the marble down
terminal-guide-type = type a move: j4-k5
terminal-guide-history = look through the game
terminal-guide-ends = go to its start or its end
terminal-guide-redraw = draw the screen afresh
terminal-guide-suspend = suspend; fg returns
terminal-guide-next-game = next waiting game
terminal-guide-read = all messages and chat
# What one key does at different times.
terminal-guide-either = { $first }, { $second }
terminal-guide-face = put a seat at the bottom
terminal-guide-save = save a game or a picture
terminal-guide-chat = chat, online
terminal-guide-partner-chat = chat with partners
terminal-guide-change-seats = change seats before play
terminal-guide-leave = leave; the game is saved
terminal-mark-destination = stop here, or only pass
terminal-mark-trail = a recent move, and its end
terminal-mark-advice = the coach's move
terminal-mark-ladder = a chain that the coach names
terminal-mark-hopped-over = hopped over on the way
terminal-mark-straggler = being left behind

## The terminal app: settings

terminal-settings-straggler-warning = Warn of stragglers
terminal-settings-follow-turn = Turn the board to each person
terminal-settings-bell = Bell for online games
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
command-show-left = left the game
command-solve-proved = Home in { $count }: proved shortest.
command-solve-unproved = Home in { $count }: the best found, not proved shortest.
# In place of an ending, in a list of saved games.
command-called-off = called off
command-games-none = There are no saved games.
command-games-none-match = There are no saved games that match.
# $people is a list of names. --player is typed as it stands.
command-stats-others = { $people } each have a record here; --player chooses whose.
command-stats-no-such-player = nobody called "{ $name }" has finished a game here; the records are of { $people }
command-which-game = { $count ->
        [one] the file holds one game, so --game can only be 1
       *[other] the file holds { $count } games; choose one with --game, from 1 to { $count }
    }
command-analyse-heading = To move: { $name }. Leads in { $unit ->
        [pieces] marbles
       *[moves] moves
    }, at depth { $depth }:
command-review-accuracy = Accuracy:
command-review-habit = Commonest mistake: { $habit }. Lesson: { $lesson }.
command-import-known = This game is already saved, with the id { $id }, so it was not added again.
command-import-odd-date = The date "{ $date }" is not a day written like 2026-12-25, so the game is listed under today.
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
    [pieces] { $round }. { $name } played { $played }, which cost about { $loss } pieces. Better: { $better }
   *[moves] { $round }. { $name } played { $played }, which cost about { $loss } moves. Better: { $better }
}
# A comment in a copy of the record. The reason is a whole sentence.
command-review-comment = { $unit ->
    [pieces] { $reason } Better: { $better } (by about { $loss } pieces).
   *[moves] { $reason } Better: { $better } (by about { $loss } moves).
}

## The command line: starhop --help
##
## Flags, the names of levels, and the examples after "such as" are typed as they stand.

help-starhop = Chinese Checkers. With no command, opens the game in this terminal
help-home-folder = STARHOP_HOME overrides the folder for saved games and settings, and STARHOP_LANG the language.
help-ascii = Draw with plain ASCII characters only
help-json = Print JSON
help-record = A .hop record, or - for standard input
help-rules = A preset and any options, such as classic,players=3,hops=long
help-position = The rows from 17 down to 1 joined by /, the seat to move, and in Capture the bins
help-seed = The same seed gives the same moves, unless time limits them
help-movetime = The most milliseconds for a move [default for master: 900]
help-nodes = The most positions to search for a move, which repeats exactly
help-play = Start or resume a game at once
help-play-players = Who sits in each seat: human, match or a level, such as human,7. One for each team plays all its sets
help-play-clock = Such as 10m+5s or 30s/move
help-join = Play or watch an online game
help-join-link = An invitation, a server's address, or your private link
help-join-name = The name to play under, from now on
help-join-watch = Watch without taking a free seat
help-show = Print the board and the moves
help-moves = Print the legal moves, one a line
help-perft = Count the move sequences of some length
help-best = Print a computer's move
help-best-level = 1 to 20, or easy, medium, hard, expert or master
help-best-threads = The threads that master thinks with
help-match = Play computers against each other, with the seats rotated
help-match-players = A level for each seat or team, such as hard,7
help-match-rules = A preset and any options
help-match-games = How many games to play
help-match-jobs = How many games to play at once
help-match-json = Print every game as JSON
help-review = Find a game's turning points, and say what was better
help-review-output = Also write a copy of the record with the review as comments
help-solve = Print the shortest finish for the seat to move, with the others standing still
help-solve-movetime = Give the best so far after this many milliseconds
help-review-variations = Write the better moves into the copy as variations
help-analyse = List the best moves, each with its lead and the play expected after it
help-analyse-lines = How many moves to list
help-study = Open a game or a position on the study board
help-game-number = Which game of a file that holds several, from 1
help-render = Draw the position as SVG or PNG, or the whole game as an animated GIF
help-render-output = The .svg, .png or .gif file to write, or - for SVG on standard output
help-engine = Speak the CCP engine protocol on standard input and output
help-games = List the saved games
help-games-search = Only those whose title, players, rules or date hold this text
help-games-result = Only those that you have won, drawn or lost, or that are unfinished
help-games-opponent = Only those against computer, person, a level or a name
help-games-rules = Only those with this preset and these options
help-stats = Print your rating and results
help-stats-player = Whose record to print, where several people play here
help-import = Add the games of a .hop file to the saved games, and print their ids
help-export = Write a saved game to a .hop record, or - for standard output
help-delete = Delete a saved game

## The command line of every program

help-usage = Usage
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-help = Print help
help-version = Print version
help-with-default = { $help } [default: { $default }]
# $name is a flag, a command or the name of an argument.
arguments-no-value = { $name } needs a value
arguments-unknown = "{ $name }" is not known here
arguments-missing = { $name } is missing
arguments-conflict = { $name } cannot be given with { $other }
arguments-bad-value = { $name } cannot be "{ $value }"
arguments-bad-value-because = { arguments-bad-value }: { $reason }
arguments-unreadable = the command line cannot be read
# $reason is a sentence.
arguments-refusal = { $reason } --help says what can be given.

## The command line: starhop-server --help

server-help-about = Hosts online Chinese Checkers. Friends join by link from a browser, the desktop app or the terminal
server-help-listen = The address and port; 0.0.0.0:8080 opens the server to the home network
server-help-data = Where games are kept [default: "server" in Starhop's data folder]
server-help-create-key = A word that people must give to create a game or a tournament, or to find an opponent
server-help-trusted-proxy = A reverse proxy whose X-Forwarded-For header is believed
server-help-thinkers = How many computer moves, hints and reviews are worked out at once [default: cores less one]
server-help-metrics = Serve Prometheus metrics at /metrics
server-help-no-rate-limits = Lift the limits on each address and player, for load tests
server-help-backup = Copy the database to a new file; safe while the server runs
server-help-restore = Put a backup in place of the database, which is kept aside; stop the server first
server-help-admin = Make the player with this username an administrator; safe while the server runs
server-help-revoke = Make them an ordinary player again

## The desktop app

desktop-help-about = Chinese Checkers on the desktop
desktop-help-game = A .hop record to open, or the link of an online game
desktop-no-window =
    cannot open a window ({ $cause }).
    Without a display, play in the terminal: run starhop.
desktop-dismiss = Dismiss

## The desktop app: menu

desktop-back = Back
desktop-home = Home
desktop-menu = Game
desktop-key-control = Ctrl
desktop-menu-new-game = New game…
desktop-menu-open = Open…
desktop-menu-save = Save as…
desktop-menu-export = Export a picture…
desktop-menu-animate = Export an animation…
desktop-menu-copy = Copy game as text
desktop-menu-paste = Paste a game
desktop-menu-settings = Settings…
desktop-copied-game = The game was copied as text.
desktop-pasted-nothing = The pasted text is empty, so there is no game in it.
desktop-pasted-no-game = The pasted text is not a game: { $reason }

## The desktop app: files

desktop-file-open-heading = Open a game
desktop-file-save-heading = Save the game
desktop-file-export-heading = Export a picture
desktop-file-animate-heading = Export the game as an animation
desktop-file-open = Open
desktop-file-save = Save
desktop-file-export = Export
desktop-file-replace = Replace
desktop-file-browse = Browse…
desktop-file-path = File path
# The name suggested for a file, without its extension.
desktop-file-stem = game
desktop-file-kind-game = Starhop game
desktop-file-kind-picture = Picture
desktop-file-exists = A file of that name exists.
desktop-file-none-chosen = No file was chosen. You can type its path instead.

## The desktop app: settings

desktop-settings-theme-system = System
desktop-settings-sound = Move sounds
desktop-settings-coordinates = Name the holes
desktop-settings-stragglers = Warn me of a marble left behind
desktop-settings-follow-turn = Turn the board to each person at this screen
desktop-settings-done = Done

## The desktop app: home

desktop-tagline = Race your marbles across the star. Every game is saved.
desktop-moves-played = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
desktop-continue-about = { $title } · { desktop-moves-played }
desktop-new-game-about = Rules, players and clock
desktop-online-about = Invite friends by link
desktop-library-about = Resume or review
desktop-record-about = Your rating and results
desktop-study-about = Variations and the engine
desktop-guide-about = The rules in pictures
desktop-learn-about = A minute each
desktop-daily = Daily puzzle
desktop-daily-about = A new one every day

## The desktop app: learning

desktop-solved = { $count } solved.
desktop-solved-with-solitaire = { $count } solved. Your best solitaire is { $best } moves; the record is { $record }.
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

desktop-library-empty = Games are saved here as you play.
desktop-library-open = Open { $title }
desktop-library-finished = { $date } · { desktop-moves-played } · finished
desktop-library-decided = { $date } · { desktop-moves-played } · { $winners }
desktop-library-study = Study, { $date } · { desktop-moves-played }
desktop-library-called-off = { $date } · called off
desktop-library-unfinished = { $date } · { desktop-moves-played } · in progress
desktop-library-rename = Rename
desktop-library-rename-confirm = Rename it
desktop-library-delete = Delete
desktop-library-delete-question = Delete "{ $title }" for good?
desktop-library-delete-confirm = Delete it

## The desktop app: a new game

desktop-server-key = Server key, if it has one
desktop-field = { $title }: { $value }

## The desktop app: online

desktop-online-help = Paste an invitation, or give a server's address. Or choose “{ hosting-start }” above.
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
desktop-chat-new = New messages

## The desktop app: a game

desktop-card = { $name }: { $standing }
desktop-card-with-clock = { $name }: { $standing } { $clock }
desktop-card-away = { $name } (away)
# The name has the move's number and who made it.
desktop-type-move = Type a move
desktop-engine-line = Line { $number }, { $lead }: { $moves }
desktop-study-help = Move for any seat. Go back and play another move to begin a variation. The right button draws arrows and rings.
desktop-move = { $name }: { $move }
desktop-moves-first = Start of the game
desktop-moves-last = Last move
desktop-yes = Yes
desktop-no = No
desktop-ending-again = Play again
desktop-ending-review = Review it
desktop-ending-board = See the board
desktop-review-working = Looking through the game…
desktop-review-flawless = No move cost much. Well played.
desktop-review-point = { $round }. { $move }
# The amounts have one decimal.
desktop-review-lost-moves = { $name }: about { $amount } moves lost
desktop-review-lost-pieces = { $name }: about { $amount } pieces lost
desktop-review-lead-moves = { $name }: { $amount } moves
desktop-review-lead-pieces = { $name }: { $amount } pieces
desktop-review-graph = Graph of who was ahead. { $lead }

## The desktop app: the board, for a screen reader

desktop-board = Board. Use the arrow keys
desktop-board-at = Board, at { $hole }
# The facts are a list of those below.
desktop-hole = { $hole }: { $facts }
desktop-hole-marble = marble
desktop-hole-team-marble = { $colour } marble of { $team }
desktop-hole-picked = picked
desktop-hole-destination = destination
desktop-hole-to-be-taken = to be taken
desktop-hole-left-behind = left behind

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
api-no-such-study = there is no such study
api-not-your-study = this study is someone else's; make a copy of it
api-study-stale = the study has been changed elsewhere, and is now shown as it stands
api-study-too-large = a study may take { $kibibytes } KiB at most
api-too-many-studies = you have { $most } studies, which is the most; delete one first
api-study-in-play = the engine does not help while people are playing that game
api-which-game = the record holds { $count } games; give the number of one, from 1
api-bad-lines = ask for 1 to { $most } lines
api-not-reviewed = review the game first
api-no-such-exercise = there is no such lesson or puzzle

api-body-too-large = a body may have at most { $bytes } bytes
api-body-incomplete = the body did not arrive whole
api-unreadable-json = unreadable JSON: { $cause }
api-unknown-command = this server does not know that command
api-unknown-message = this server does not know that message
api-needs-game-id = on this socket, that message needs a game_id
api-not-followed = this socket does not follow that game
# "draw" and "takeback" are sent the same in every language.
api-unknown-offer = an offer is of a draw or a takeback
api-bad-idempotency-key = an Idempotency-Key has at most { $most } characters, all plain ASCII
api-name-length = a name has 1 to { $most } characters
api-chat-length = a chat line has 1 to { $most } characters
# The word "seats" is a JSON field, the same in every language.
api-seat-count = these rules are for { $players } players, but seats lists { $seats }
api-seat-or-team-count = these rules are for { $players } players, or { $teams } with several sets each, but seats lists { $seats }
api-not-at-table = that player has no seat in this game
api-partners-changed = your team has just changed, so the line was not sent
api-update-needed = this game uses rules that your Starhop does not know. Please update it, or open the link in a browser
# $rules are a game's rules, in a list of games.
api-update-to-play = Update Starhop to play: { $rules }
# The words "me" and "open" are sent the same in every language. The cause is a clause.
api-unknown-seat = a seat is me, open or a computer level, and { $cause }
api-path-too-long = the path has more holes than the board
api-unreadable-date = a date is written like 2026-12-25

api-not-your-seat = that seat is not yours
api-stale-revision = the game has moved on to revision { $revision }
api-review-not-over = a game is reviewed once it is over
api-summary-not-over = the game is not over
api-not-against-computers = only one person against computers has a next game; ask for a rematch

api-too-many-requests = too many requests from this address; wait a moment
api-too-many-players = too many new players from this address; wait a moment
api-link-too-long = a link may have at most { $bytes } bytes
api-too-many-creations = too many new games from this address; wait a moment
api-too-many-chat-lines = too many chat lines from this address; wait a moment
api-too-many-hints = too many hints and reviews from this address; wait a moment
api-too-many-connections = too many open connections
api-too-many-followed = a socket may follow at most { $most } games
# The count is 100 or more.
api-too-many-games = you have { $count } unfinished games; finish or resign some first
api-server-full = the server has as many unfinished games as it can hold

api-stopping = the server is stopping; try again shortly
# The cause is a clause, such as "the disk is full".
api-storage-failed = the server cannot use its storage, so nothing was changed: { $cause }
api-storage-damaged = the server cannot use its storage, so nothing was changed: its database is damaged

## The server's refusals about accounts and other people

api-no-such-player = there is no such player
api-no-such-username = nobody here has that username
api-no-such-kind = there is no such kind of game
api-banned = you have been banned from this server
api-muted = an administrator has turned your chat off
api-blocked = one of the players does not accept games with you
api-username-length = a username has { $least } to { $most } characters
api-username-letters = a username may have letters, digits, spaces, dots, dashes and underscores
api-username-reserved = that word cannot be a username
api-name-taken = that username is taken, or looks like one that is
api-password-length = a password has { $least } to { $most } characters
api-has-account = you have an account already
api-no-account = you have no account
api-registration-closed = this server takes no new accounts
api-wrong-sign-in = the username or the password is wrong
api-wrong-password = the password is wrong
api-wrong-recovery = the username or the code is wrong, or the code has been used
api-too-many-guesses = too many wrong passwords; try again later, or use a recovery code
api-too-many-sign-ins = many people are signing in; try again in a moment
api-rated-needs-account = a rated game needs an account
api-rated-needs-clock = a rated game needs a clock
api-rated-set-up = a rated game begins from the usual position
api-rated-seats = a rated game needs a different person in every seat
rated-unfair-table = a rated game has two to six players, and a rated race not five
rated-blockable = a rated race needs the tournament rules, or the house rule that other marbles help to fill a target
rated-short-limit = a rated game cannot be stopped after fewer than { $least } moves
api-not-yourself = that is you
api-too-many-relations = you can follow or block { $most } players at most
api-pool-size = a pool is for 2, 3, 4 or 6 players
api-rematch-player-gone = Someone from this game has left the server, so there can be no rematch
api-not-seeking = you are not waiting for a game
api-push-unknown-service = this server pushes only through the services of Chrome, Firefox, Safari and Edge
api-push-bad-keys = the subscription's keys cannot be read
api-not-admin = only an administrator may do that
api-is-admin = that player is an administrator, which only the command line can change
api-is-guest = a guest has no password
api-report-length = a report has 1 to { $most } characters
api-too-many-reports = { $most } of your reports are still waiting to be read
api-too-few-days = nothing is cleared away after fewer than { $least } days

## Ratings among people

kind-race = Race
kind-long-hops = Long hops
kind-small-board = Small board
kind-capture = Capture
# $game is one of the four above.
kind-duel = { $game } for two
kind-table = { $game } for three or more
kind-teams = { $game } in teams
# A rating that is not yet settled.
rating-provisional = { $rating }?
# $gain has its sign, as in +12.
summary-rating-of = { $name } is now rated { $rating } ({ $gain }).
notice-on-trial = If anyone fails to make their first move, the game is called off.
notice-no-show = Anyone who does not make their first move within { $time } forfeits.
setup-rating = Rating
setup-rated-among-people = Everyone needs an account, and the game needs a clock. There are no hints, takebacks or computers.
name-with-rating = { $name } ({ $rating })
pool-players = { $count } players

## A player's news
##
## $names are the other people in the game.

nudge-turn = Your turn in the game with { $names }
nudge-clock = Your time is running out in the game with { $names }
nudge-challenge = A challenge from { $names }
nudge-rematch = A rematch with { $names } is waiting
nudge-round = Round { $round } of { $name } has begun
# As the $names above.
nudge-the-computer = the computer
news-game-found = Your game has begun
news-title = ({ $count }) { $title }
news-seeking = Looking for a game…
news-next-game = Next game ({ $count })

## The pages about people: finding a game

portal-no-server = go to a server first
portal-old-server = this server is too old to have accounts
portal-needs-update = this needs a newer Starhop
portal-play = Play
portal-play-title = Find a game
portal-pools = Quick game
portal-pools-guest = Choose a clock, and be paired with whoever else wants it. With an account, these games are rated.
portal-pools-rated = Choose a clock, and be paired with someone near your rating. These games are rated.
portal-pools-casual = Choose a clock, and be paired with whoever else wants it. These games are not rated.
portal-play-casual = Play unrated
portal-play-rated = Play rated
portal-waiting = { $count ->
        [0] Nobody waiting
       *[other] { $count } waiting
    }
# $terms are a clock, a number of players, and whether it is rated.
portal-seeking-for = { $terms }. You will be taken to the game when it begins.
portal-seeking-alone = { $terms }. Nobody else wants that just now. You can wait, or play a computer of your strength, which leaves your rating here as it is.
portal-stop-seeking = Stop looking
portal-challenge-heading = Someone you know
portal-challenge-help = Challenge any player who has an account. They are told at once, or when they next come.
portal-challenge = Challenge
portal-their-username = Their username

## The pages about people: players

portal-players = Players
portal-online-now = Online now
portal-online-count = { $count ->
        [one] 1 person is here, counting guests.
       *[other] { $count } people are here, counting guests.
    }
portal-nobody-online = Nobody with an account is online.
portal-is-online = Online
portal-is-away = Away
portal-guest = Guest
portal-deleted-player = A deleted player
portal-find = Find a player
portal-followed = Players you follow
portal-follow-help = Follow someone from their profile, and they are listed here.
portal-follow = Follow
portal-unfollow = Unfollow
portal-blocked = Players you block
portal-block = Block
portal-block-help = They will not be paired with you, and cannot challenge you or join your games.
portal-unblock = Unblock
portal-report = Report
portal-report-help = Only this server's administrators will read it.
portal-report-text = What happened
portal-reported = Your report has been sent.
portal-table = Players at this table
portal-leaderboard = Leaderboard
portal-leaderboard-about = A rating with a question mark is provisional, and ranks after the settled ones.
portal-no-leaders = Nobody has finished a rated game of this kind yet.
portal-ratings = Ratings
portal-no-ratings = No rated game so far.
portal-past-games = Latest rated games
portal-never-met = You have not finished a game against each other.
portal-score = Your score against them: { stats-tally }.

## The pages about people: one's account

portal-tournaments = Tournaments
portal-archive = Archive
# A button that opens one game on the study board.
portal-study = Study
# The two examples are typed the same in every language.
portal-time-example = 19:30 or 2027-01-31 19:30
portal-date-example = 2027-01-31
portal-unreadable-time = type a time such as { portal-time-example }
# Two whole sentences.
portal-sentences = { $first } { $next }
portal-account = Account
portal-sign-in = Sign in
portal-signed-in = You are signed in.
portal-sign-out = Sign out
portal-known-here = Have an account?
portal-new-here = New here?
portal-playing-as-guest = You are playing as a guest, under the name { $name }.
portal-you-are-banned = You have been banned from this server. You can still watch, and download or delete your data.
portal-register = Create an account
portal-register-help = An account gives you a rating, and your games on any device. You keep the games that you have played so far. No email is needed.
portal-register-note = Your username becomes your name in games, and cannot be changed.
portal-registration-open = Anyone can create an account.
portal-registration-closed = This server takes no new accounts. Guests can still play.
portal-username = Username
portal-password = Password
portal-new-password = New password ({ $least } characters or more)
portal-guests-games = { $count ->
        [one] Your game as a guest
       *[other] Your { $count } games as a guest
    }
portal-bring = Bring along
portal-leave-behind = Leave with the guest
portal-recover = Use a recovery code
portal-recover-help = This sets a new password, and signs out your other devices. If you have no code, an administrator can give you one.
portal-recovery-code = Recovery code
portal-codes-title = Recovery codes
portal-codes-help = If you forget your password, each of these lets you in once. Keep them somewhere safe: they will not be shown again.
portal-codes-left = { $count ->
        [0] You have no recovery codes left. Make new ones, in case you forget your password.
        [one] You have 1 recovery code left.
       *[other] You have { $count } recovery codes left.
    }
portal-new-codes = New recovery codes
portal-new-codes-help = The old ones will stop working.
portal-my-profile = My profile
portal-change-password = Change password
portal-others-signed-out = Your other devices will be signed out.
portal-password-changed = Your password has been changed.
portal-devices = Signed-in devices
portal-unknown-device = Unknown device
portal-this-device = This device
portal-last-used = Last used on { $date }
portal-end-device = Sign it out
portal-own-data = Your data
portal-download = Download everything
portal-downloaded = Saved as { $file }
portal-replace-link = Replace my private link
portal-replace-link-help = The old link will stop working, and every other device will be signed out.
portal-link-replaced = You have a new private link.
portal-delete-account = Delete my account
portal-delete-guest = Delete this guest
portal-delete-help = This cannot be undone. Your ratings, studies and chat are deleted, and your unfinished games are given up. Your opponents keep their games, without your name.

## The pages about people: administration

portal-admin = Admin
portal-reports = Reports
portal-no-reports = No report is waiting.
portal-report-by = “{ $text }” From { $name }, on { $date }.
portal-see-table = See the table
portal-close-report = Close
portal-restricted = Muted and banned
portal-restricted-help = Nobody. You can mute or ban a player, or reset their password, from their profile.
portal-muted = Muted
portal-banned = Banned
portal-mute = Mute
portal-unmute = Unmute
portal-ban = Ban
portal-ban-help = They will not be able to play or sign in. Their clocks keep running.
portal-unban = Lift the ban
portal-reset = Reset password
portal-reset-help = Their password and recovery codes will stop working, and all their devices will be signed out. You get one code to pass on.
portal-reset-done = Give this code to { $name }, who can set a new password with it under “{ portal-recover }”.
portal-end-game = End the game
portal-end-game-help = It will be called off, with no result and no change to any rating.
portal-upkeep = This server
portal-open-registration = Open registration
portal-close-registration = Close registration
portal-clear-games = Clear abandoned games
portal-clear-games-help = Unfinished games in which no clock runs will be deleted for good.
portal-clear-guests = Clear old guests
portal-clear-guests-help = Guests with no unfinished game will be deleted for good, with their studies. Their finished games stay.
portal-idle-for = Unused for at least
portal-days = { $count } days
portal-cleared = Done. The log says how many.
portal-log = Log
portal-command-line = The command line
portal-utc = { $time } UTC
# $name is a player's. $subject is a game's id, a report's number or a number of days.
portal-logged = { $act ->
        [appoint] Made { $name } an administrator
        [dismiss] Made { $name } an ordinary player
        [mute] Muted { $name }
        [unmute] Unmuted { $name }
        [ban] Banned { $name }
        [unban] Lifted the ban on { $name }
        [reset_password] Reset the password of { $name }
        [end_game] Ended game { $subject }
        [close_report] Closed report { $subject }
        [open_registration] Opened registration
        [close_registration] Closed registration
        [clear_games] Cleared games unused for { $subject } days: { $count }
        [clear_guests] Cleared guests unused for { $subject } days: { $count }
       *[other] { $act }
    }

## What the server program tells its host

# The option is typed on the command line.
server-only-this-computer = Only this computer can join. To open it to your home network, add { $option }
server-friends-can-open = Friends on your network can open { $link }
server-cannot-listen = cannot listen on { $address }
server-folder-in-use = another server is already using { $folder }
server-halted = the server cannot store moves, so its clocks are stopped
server-backup-no-database = there is no server database in { $folder }
server-backup-exists = { $file } already exists, and a backup never replaces a file
server-backup-not-unicode = the file name is not Unicode
server-not-its-database = { $file } is not the database of a Starhop server
server-start-first = { $folder } has no database of this version; start the server there first
server-admin-unknown = nobody has that username; create the account on the server's page first
server-admin-made = { $name } is now an administrator.
server-admin-revoked = { $name } is no longer an administrator.
server-restore-kept = The database that was replaced is now in { $folder }

## The page: its frame

page-description = Play Chinese Checkers with friends or the computer. No account needed.
page-needs-scripts = Starhop needs JavaScript
page-needs-scripts-help = Turn JavaScript on for this site, then load the page again.
page-too-old = This browser is too old for Starhop
page-too-old-help = On an iPhone or iPad it needs iOS 16 or later. Elsewhere it needs Safari 16, Chrome 105, Firefox 110 or anything newer. Update this device, or open the link on another.
page-not-loaded = Starhop could not be loaded
page-not-loaded-help = Check your connection, then load the page again.
# What a screen reader calls the links at the top.
page-navigation = Main
page-learn = Learn
page-title-home = Starhop · Chinese Checkers
page-title-of = { $subject } · Starhop
page-title-your-turn = ● Your turn
page-failure-heading = This page could not be opened
page-failure-retry = Try again
page-failure-home = Home
page-no-game-heading = There is no game at this link
page-no-game-help = The link may have been cut short, or the game may have been removed. Ask whoever sent it for a new one.
page-no-page-heading = There is nothing at this address
page-no-page-help = The link may have been cut short or mistyped.
page-unreachable = The server cannot be reached. Check your connection.

## The page: used throughout

page-done = Done
page-copy = Copy
page-copied = Copied.
page-copy-by-hand = The link is selected: copy it from there.
# Between facts that each stand alone.
page-facts = { $first } · { $next }
page-level = Level
# $level is a level's name as it is typed, or else its number.
page-level-name = { $level ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
    [master] Master
   *[other] Level { $level }
}
# The same $level. $mark is the computer's team.
page-computer-marked = Computer ({ page-level-name }, { $mark })
page-match-me = Match me

## The page: home

page-home-heading = Hop across the star.
page-home-pitch = Build a ladder, leap the whole board, and get home first. Play the computer, or send a friend a link. No account needed.
page-home-play = Play the computer
page-home-level = Computer's level
page-home-more-people = Larger tables and challenges
page-home-more = More players, clocks and other rules
page-home-practice = Get better
page-my-games = Your games
page-lobby = Lobby
page-lobby-empty = No public games just now. Set one up, and anyone here can join it.
page-listing-more = Show more
page-filter = Filter { $list }
page-filter-result = Result
page-filter-opponent = Opponent
page-filter-rules = Rules
# In place of the players' names, while every seat is free.
page-listing-empty-table = Open table

## The page: setting up a game

page-setup-kind = Kind of game
page-setup-rules = Rules
page-setup-options = Fine-tune the rules
page-setup-how-many = How many
page-setup-seat = Seat { $seat }
page-setup-seat-colour = Seat { $seat }: { $colour }
# With several sets each. $colours is such as "Red and Yellow".
page-setup-player = Player { $number }
page-setup-player-colours = Player { $number }: { $colours }
page-setup-me = Me, on this device
page-setup-friend = A friend, by link
page-setup-computer = Computer · { $level }
page-setup-no-head-start = None
page-setup-clash = That choice does not go with the other rules.
page-setup-table = Table
page-setup-no-clock = No clock
page-setup-rated = Rated game
page-setup-listed = List in the lobby, for anyone to join or watch
page-key-heading = This server needs a key
page-key-help = Ask whoever runs it. Joining a game needs no key.

## The page: names and settings

page-server-slow = The server is slow to answer. Still trying…
page-name-question = What should friends call you?
page-name-continue = Continue
page-switch-question = Play as { $name }?
page-switch-warning = This browser plays as { $name } now. You can switch back in the settings.
page-switch-accept = Switch
page-switch-done = You are playing as { $name }.
page-identity-unknown = This server does not know { $name } any more. If its data comes back, so will your games.
page-identity-doubtful = Played here before? Switch player in the settings to get your games back.
link-unknown-player = this server does not know the player of that private link
app-play-as = Play as { $name }
page-settings-animation = Animate moves
page-settings-stragglers = Warn of marbles left behind
page-settings-sound = Chime when it is my turn
page-notifications = Notify me of my turn and of challenges
page-notifications-denied = The browser blocks notifications from this site. Allow them in its settings.
page-notifications-no-push = Notifications are on, but only while this page is open.
page-notifications-https = Notifications need a server that is reached by https.
page-notifications-install = For notifications on an iPhone or iPad, add this page to the home screen and open it from there.
page-name-is-username = Your name stays { $name }, since that is your username.
page-settings-hole-names = Show the names of holes
page-settings-other-device = Play on another device
page-settings-other-player = Switch player
page-settings-no-other-player = This server knows no other player that this browser has been.
page-settings-private-link = Private link
page-settings-private-link-help = Open this link there. Keep it to yourself: whoever has it can play as you.


## The server: names, and the cookie that keeps a browser's tokens

api-name-invisible = a name needs at least one character that can be seen
api-recovery-foreign = only this server's own page may ask for that
api-recovery-tokens = send from 1 to { $most } tokens

## The apps: a server's lobby, and who I am there

lobby-called-off = Called off
lobby-reserved-for-you = Reserved for you
lobby-reserved-seats = { $count ->
    [one] { $count } seat reserved
   *[other] { $count } seats reserved
}
lobby-server-back = the server can be reached again. Please try once more
link-switch-question = this link is { $name }'s, and you have games here as another player. Open it again to play as { $name }; you can switch back

## The page: the board

page-board = Board
page-board-instructions = Board. Arrow keys move between holes, N and P between the holes you can choose. Enter chooses, Backspace takes back a hop, Escape cancels.
# The marbles of Capture, which belong to nobody.
page-colour-neutral = Neutral
page-choose-marble = Choose a marble.
page-turn-rated = Choose a marble. Rated, unless you take a hint, undo or agree a draw.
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

page-hole-selected = selected
page-hole-movable = can move
page-hole-reached = reached by { $path }
page-hole-takes = { $count ->
    [one] takes { $count } marble
   *[other] takes { $count } marbles
}
page-hole-straggler = being left behind

## The page: whose turn it is

page-turn-yours-as = Your turn as { $colour }
page-turn-stragglers = Don't leave { $holes } behind.
page-turn-watching = You are watching.
page-turn-home = You are home, and your team plays on.
page-turn-cut-off = Waiting for the server
page-turn-cut-off-help = This is the game as it was last heard of.
page-game-over = Game over
page-hint-try = Try { $move }
page-past-start = The start
page-past-after = After move { $number } of { $total }
page-past-better = Better: { $move }
page-past-played = The dotted { $move } was played.
page-past-play-on = Play on from here

## The page: players

page-player-open = Open seat
page-player-here = Here
page-player-away = Away
page-player-resigned = Resigned
page-player-timed-out = Out of time
page-player-home = Home
# A partner resigned, or ran out of time.
page-player-out = Out
page-player-progress = Progress
page-player-share = Share of the marbles taken
page-clock-hours = { $hours }h { $minutes }m

## The page: seats changing hands

page-seat = Seat
page-seat-computer = Seat the computer
page-seat-computer-question = Give { $name }'s seat to the computer?
page-seat-computer-empty = Give the empty seat to the computer?
page-seat-computer-which = Give a seat to the computer?
page-seat-computer-help = Its player is told, and can take the seat back.
page-absent = { $count ->
    [one] { $names } seems to have gone
   *[other] { $names } seem to have gone
}
page-replaced = The computer took your seat while you were away
page-reserved-rated = A seat in this rated game is reserved for you
page-reserved-for-you = A seat is reserved for you
page-reserved-waiting = Waiting for { $names } to join
page-leave-question = { $count ->
    [one] Leave your seat?
   *[other] Leave your seats?
}
page-leave-help = { $count ->
    [one] Someone else can then take it. Nobody wins or loses.
   *[other] Others can then take them. Nobody wins or loses.
}
page-leave-decline = Stay
page-cancel-question = Call this game off?
page-cancel-help = It ends for everyone, with no winner, and the link can no longer be used to join.
page-cancel-decline = Keep the game

## The page: choosing seats

page-sit-here = Sit here
# For a screen reader. $seat is such as "Yellow, Team A".
page-sit-here-as = Sit here: { $seat }
# $team is such as "Team A".
page-own-team = You are on { $team }
page-own-team-with = You are on { $team } with { $names }
page-own-sets = You play { $colours }
page-own-team-switch = To switch, choose “Sit here” on a free seat.
page-own-team-fixed = The host can move players until the table is full and someone has moved.
page-arrange = Move players
page-arrange-pick = Choose a player, then their new seat.
page-arrange-place = Choose a seat for { $name }. Whoever is in it changes places with them.

## The page: invitations

page-invite = Invite a friend
page-invite-link = Invitation link
page-invite-help = Send this link. Whoever opens it takes a free seat.
page-invite-loopback = This address works only on this computer. For other devices, open the page by the server's network address.
# The first move has been made already.
page-clock-terms-begun = Clock: { $clock }. It starts as soon as every seat is taken.
page-clock-terms-none = There is no clock.
page-join = Take a seat
page-join-heading = A seat is free
page-join-invited = You are invited to play
page-join-invited-by = { $name } invites you to play
page-join-help = Chinese Checkers: { $rules }. No account needed.
page-join-rated = This game is rated, so you need an account.
page-join-accept = Join the game
page-join-decline = Just watch
page-share = Share
page-share-heading = Share this game
page-share-help = Anyone with the link can watch, or take a free seat.

## The page: during a game

page-sending = Sending…
page-own-draw-offer = You offer a draw.
page-own-takeback-offer = You ask to take back a move.
page-game-maybe-elsewhere = This server does not know your player either, so it may be running on other data. This page keeps trying.
page-review-no-moves = No moves were made, so there is nothing to review.
page-game = Game
page-game-polling = No WebSocket: updating by polling
page-reconnecting = Connection lost. Reconnecting…
page-halted = The server cannot save moves just now. Nothing is lost.
page-halted-with-clock = The server cannot save moves just now, so the clocks are stopped.
page-download = Download
page-take-back = Take back
# Several people share the screen.
page-take-back-for = Take back for { $name }?
page-take-back-help = Their last move is undone, and so is every move made since.
page-draw-computers = The computer always agrees, so the game ends at once.
page-draw-accept = End as a draw
page-offer-draw = Offer draw
page-offer-of-draw = { $name } offers a draw
page-offer-of-takeback = { $name } asks to take back a move
page-offer-waiting = Waiting for an answer.
page-offer-waiting-for = Waiting for { $names } to answer.
page-offer-accept = Accept
page-offer-decline = Decline
page-offer-withdraw = Withdraw
page-resign-warning = You will take the last place that is still free.
# Several people share the screen, here and in the next message.
page-resign-who = Who resigns?
page-resign-warning-shared = That seat alone resigns, and takes the last place that is still free.
# $team is such as "Team A".
page-resign-warning-team = You resign for all of { $team }, which takes the last place that is still free.
page-resign-warning-shared-team = The whole side resigns, and takes the last place that is still free.
page-keep-playing = Keep playing
page-chat = Chat
page-chat-empty = Nobody has spoken yet.
page-chat-log = What has been said
page-chat-unread = { $count } new
page-chat-send = Send
page-chat-audience = Who reads it
page-chat-everyone = Everyone
page-chat-partners = Partners
page-chat-to-partners = Only to { $names }
page-chat-no-partner = No partner is at the table
page-chat-send-partners = Send to partners
# Marks a line that the other teams cannot read.
page-chat-for-partners = Partners only

## The page: the move list

page-moves-empty = No moves yet.
page-moves-first = First position
page-moves-latest = Latest position
page-moves-type = Type a move, like { $example }
page-moves-play = Play move
page-entry-move = { $name } plays { $path }
# A move as it is spoken. In a chain, $from is the path so far.
page-entry-path = { $from } to { $to }
page-entry-pass = { $name } passes
page-entry-resign = { $name } resigns
page-entry-timeout = { $name } runs out of time
page-entry-draw = Draw agreed
page-entry-cap = Stopped at the server's move limit

## The page: after a game

page-result = Result
page-called-off = Called off
page-solitaire-not-counted = Only a crossing from the usual start, without hints, counts for your best.
page-result-you-win = You win!
page-result-your-team-wins = Your team wins!
page-result-same-round = A tie: they got home in the same round.
page-result-shared = { $names } share the win
page-result-home = { $count ->
    [one] Home in { $count } move
   *[other] Home in { $count } moves
}
page-rematch-join = Join the rematch
page-rematch-watch = Watch the rematch
page-review-close = Close the review
page-review-working = Going through the moves…
page-review-progress = Review progress
page-review-flawless = No move lost much ground. Well played.
page-review-move = Move { $number }
page-review-played = { $name } played { $played }. Better: { $better }.
# A lead is counted in pieces in Capture, and in moves in a race.
page-review-loss = { $unit ->
    [pieces] about −{ $loss } pieces
   *[moves] about −{ $loss } moves
}
page-graph-label = { $unit ->
    [pieces] Who was ahead, in pieces, after each move
   *[moves] Who was ahead, in moves, after each move
}
page-graph-scale = { $unit ->
    [pieces] pieces ahead, up to { $widest }
   *[moves] moves ahead, up to { $widest }
}


## The page: lists of games

page-listing-hosted = you are the host

## The page: the study board and the editor

page-study-about = Try out moves for any seat, see what the engine makes of them, and share the result by its link.
page-study-new = New study
page-study-open-file = Open a .hop file
page-study-mine = Your studies
page-study-none = None yet. Any game that is over has a Study button too.
page-study-several = The file holds { $count } games
page-study-numbered = { $number }. { $heading }
page-study-delete = Delete
page-study-delete-question = Delete “{ $heading }”?
page-study-delete-help = Its link will stop working.
page-study-copied = This is now your own copy, with a link of its own.
page-study-help = Move for any seat. Go back and play another move to begin a variation. The right mouse button draws arrows and rings.
page-study-edit-or-play = Edit or play
page-study-share = Share this study
page-study-share-help = Anyone with the link can read it. Their changes go into a copy.
page-study-link = Link to this position
page-study-picture = Picture
page-study-drawing = SVG
page-study-animation = Animation
page-study-record = .hop file
page-editor-against = Against
page-editor-here = someone at this screen
page-editor-you-move = You take the seat that is to move.
page-editor-paste = Or paste another
page-editor-use = Use it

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
page-exercise-failed = Not solved yet
page-exercise-restart = Restart
page-exercise-next-lesson = Next lesson
page-exercise-next-puzzle = Next puzzle
page-exercise-finish = Finish

## Tournaments

tournament-swiss = Swiss
tournament-round-robin = Round-robin
tournament-double-round-robin = Double round-robin
tournament-knockout = Knockout
# Three tie-breaks, as the headings of narrow columns.
tournament-buchholz = Buchholz
tournament-sonneborn-berger = S-B
tournament-wins = Wins
tournament-game-of = { $name }, round { $round }
# Tells apart two computers of one level.
tournament-numbered = { $name } { $number }
tournament-pitch = Hold a whole competition with one link. Starhop pairs the rounds, takes everyone to their games and keeps the standings.
tournament-organise = Organise a tournament
tournament-list-own = Your tournaments
tournament-list-open = Open to all
tournament-list-none = No public tournament is under way.
tournament-list-over = Finished
tournament-all = All tournaments
tournament-name = Name
tournament-system = System
tournament-table = At a table
tournament-rounds = Rounds
tournament-rounds-as-needed = as many as needed
# The example is typed the same in every language.
tournament-options = More rules, such as board=small
tournament-venue = Played on
tournament-on-screens = screens
tournament-on-boards = wooden boards
tournament-public = anyone: it is listed
tournament-no-show = A no-show forfeits after
tournament-no-show-usual = 2 minutes, or a slow clock's time
tournament-start-time = Start time, if any

## How far a tournament has got

tournament-not-started = Not started yet
tournament-round = Round { $round }
tournament-round-of = Round { $round } of { $rounds }
tournament-finished = Finished
tournament-starts-by-hand = The organiser starts it when everyone is here.
tournament-starts-by-itself = It starts at the time below.
tournament-games-left = { $count ->
    [one] One game is still being played.
   *[other] { $count } games are being played.
}
tournament-next-round-in = The next round begins within { $time }.
tournament-is-held = The organiser starts the next round.
tournament-needs-two = The next round waits until two players are ready.
tournament-called-off = It was ended before any game had a result.
tournament-winner = { $name } has won the tournament.
tournament-winners = { $names } share first place.

## A player in a tournament

tournament-may-join = You can still join.
tournament-organiser-may-play = Join if you want to play too.
tournament-no-entry = You cannot join: { $reason }.
tournament-needs-account = It is rated, so you need an account to join.
tournament-you-are-in = You are in. Stay here, and you are taken to each game as it starts. Make your first move within { $time }, or you forfeit.
tournament-you-are-in-on-boards = You are in. Your table is shown here as each round starts.
tournament-your-game = Yours is { $names }.
tournament-your-board = Yours is on a wooden board, at table { $table }: { $names }.
tournament-your-bye = You have a bye in this round.
tournament-you-sit-out = You sit out the next round.
tournament-you-are-away = You missed your game, and get no other until you say that you are back.
tournament-you-withdrew = You have withdrawn.
tournament-you-are-out = You are out of the knockout.
tournament-join = Join
tournament-to-game = Go to your game
tournament-sit-out = Sit out a round
tournament-play-next = Play the next round
tournament-back = I am back
tournament-join-again = Join again
tournament-withdraw = Withdraw
tournament-withdraw-help = You get no more games, and one that is under way is resigned. Your results so far stand.
tournament-to-standings = Back to the standings in a moment.

## The organiser of a tournament

tournament-you-organise = You are the organiser
tournament-invite-first = You can start once two players have joined.
tournament-start = Start now
tournament-start-round = Start round { $round }
tournament-schedule = Set a start time
tournament-schedule-help = Leave it empty to start by hand.
tournament-hold = Hold the next round
tournament-release = Stop holding rounds
tournament-finish = End the tournament
tournament-finish-help = Games under way are called off, and the standings are final as they are. This cannot be undone.
tournament-add-player = Add a player
tournament-add-player-help = For someone with no device. Their games are played on a wooden board, and you enter the results.
tournament-their-name = Their name
tournament-add-computer = Add a computer
tournament-remove = Remove
tournament-remove-help = { $name } gets no more games, and one that is under way is resigned. Only you can let them in again.
tournament-readmit = Let back in
tournament-results-awaited = { $count ->
    [one] One game on a wooden board needs its result from you.
   *[other] { $count } games on wooden boards need their results from you.
}
tournament-enter-results = Go to the games
tournament-enter-result = Enter the result
tournament-decide = Decide
tournament-decide-help = The game is called off, and everyone can see that you gave it this result.
tournament-correct = Correct
tournament-correct-help = Everyone can see that the result was corrected. It changes the standings, and no rating.

## The players, games and standings of a tournament

tournament-standings = Standings
tournament-games = Games
tournament-cross-table = Cross-table
tournament-bracket = Bracket
tournament-projector = Projector
tournament-invite = Invite players
tournament-invite-help = Scan the code or open the link to join.
tournament-qr-code = The link as a QR code
tournament-entrants = { $count ->
    [one] 1 player
   *[other] { $count } players
}
tournament-nobody-yet = Nobody has joined yet.
tournament-no-device = Plays on a wooden board
tournament-organiser = Organiser
# Four remarks in brackets after a name.
tournament-status-sits-out = sits out
tournament-status-away = away
tournament-status-withdrawn = withdrawn
tournament-status-removed = removed
# A button that leads to a part of a long list.
tournament-lines = { $first }–{ $last }
tournament-rank = #
# Of a line in the cross-table.
tournament-number = No.
tournament-player = Player
tournament-points = Points
tournament-rounds-won = Rounds won
tournament-not-paired = This round has not been paired.
tournament-bye = Bye
tournament-being-played = Being played
tournament-on-a-board = On a wooden board
# $place is an ordinal, such as 2nd.
tournament-placed = { $place } { $name }
tournament-did-not-come = Absent: { $names }
tournament-nobody-came = Nobody came
tournament-absent = Absent
tournament-corrected = Corrected by the organiser
tournament-corrections = { $count ->
    [one] The organiser has corrected one result.
   *[other] The organiser has corrected { $count } results.
}
tournament-corrections-marked = A * marks a result that the organiser has corrected.
tournament-final = Final
tournament-semi-finals = Semi-finals
tournament-quarter-finals = Quarter-finals
tournament-by-opponent = Each column has the points against the player with that number.
tournament-by-round = Each column is a round, with the points and then the opponent's number.
tournament-by-round-at-tables = Each column has the points of one round.
# Two cells of a cross-table. $line is the opponent's number.
tournament-score-against = { $score } v { $line }
tournament-score-by-bye = { $score } bye
tournament-swiss-points = A win or a bye scores 1, and a draw 0.5.
tournament-round-robin-points = A win scores 1, and a draw 0.5.
tournament-table-points = You score 1 for each player whom you beat, and 0.5 for each who is level. A smaller table has as much to win as a full one, and a bye gives half of that.
tournament-swiss-ties = Ties are broken by Buchholz (the points of your opponents), then by Sonneborn-Berger (the points of those whom you beat, and half for a draw), then by wins.
tournament-round-robin-ties = Ties are broken by Sonneborn-Berger (the points of those whom you beat, and half for a draw), then by wins.
tournament-knockout-rules = A drawn game is played once more, with the seats swapped. If that is drawn too, whoever moved second in it goes on.
tournament-download-standings = Download the standings
tournament-download-games = Download the games

## Hosting from the desktop

hosting-start = Host at home
hosting-is-on = Your server
hosting-title = Your server
hosting-reach-network = Anyone on the same Wi-Fi or cable network can open this in a browser, or scan the code. Nobody on the internet can, unless your router is set to let them.
hosting-reach-local = This computer is on no home network, so only it can open this link. Connect it to one, and look here again.
hosting-firewall = If your computer asks whether to let Starhop use the network, allow it.
hosting-other-address = Use { $address } instead
hosting-lasts = It runs until you stop it or close Starhop. Its games and tournaments are kept for the next time, and their clocks wait.
hosting-play = Play here
hosting-stop = Stop the server
hosting-stop-question = Stop your server? Everyone on it is cut off, and its games wait for the next time.
hosting-failed = The server could not start: { $reason }
hosting-closing-question = Close Starhop and stop your server? Its games wait for the next time.

## The archive

archive-about = The finished public games of this server, newest first.
archive-search = Search
archive-search-help = Leave out what does not matter. The result is the player's, or without a name that of whoever moved first.
archive-player = Player's whole name
archive-from = First day
archive-to = Last day
archive-since = from { $date }
archive-until = until { $date }
archive-all = Show all
archive-older = Older games
archive-none = No game was found.
archive-none-so-far = No recent game fits. There are older ones to look through.

## Why a tournament refuses

# $systems are typed the same in every language.
tournament-unknown-system = the system must be one of { $systems }
tournament-table-size = a tournament needs from 2 to { $most } players or teams at a table
tournament-knockout-of-two = a knockout is for two at a table
tournament-round-count = a tournament has from 1 to { $most } rounds
tournament-is-over = the tournament is over
tournament-full = this tournament is full: it has room for { $most }
tournament-bracket-full = the bracket is drawn, and has no free place
tournament-last-round = the last round has begun
tournament-you-were-removed = the organiser has taken you out of this tournament
tournament-no-sitting-out = nobody can sit out a round of a knockout
tournament-too-few = at least two players must be ready to play
tournament-round-not-over = this round is not over yet
tournament-no-such-pairing = there is no such game in this tournament
tournament-bad-places = give a place from 1 to { $count } for each of the { $count } seats, or 0 for someone who did not come
tournament-played-on = that would change who plays in a later round, which already has a result
tournament-needs-winner = the knockout is over, so that game needs a winner
tournament-rated-needs-clock = a rated tournament needs a clock, and is played on the server
# $field is a name in the request.
tournament-bad-seconds = { $field } must be from { $least } to { $most } seconds
tournament-bad-time = the start must be a time such as 2027-01-31T19:30:00Z
tournament-time-passed = that time has passed
tournament-not-organiser = only the organiser can do that
tournament-too-many-computers = a tournament has at most { $most } computers
tournament-not-entered = that player is not in this tournament
tournament-has-withdrawn = they have withdrawn, and only they can join again
# The count is ten or more.
tournament-too-many = you organise { $count } unfinished tournaments; end one first
tournament-unknown = there is no such tournament
tournament-no-games = no game of this tournament has been played on the server
# $results are typed the same in every language.
archive-unknown-result = the result must be one of { $results }
