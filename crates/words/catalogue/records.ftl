
## What seats and games are called

# The one person at this device, who has given no name.
name-you = You
name-computer = Computer ({ $level })
# In Capture, where a seat has no colour of its own.
name-numbered = Player { $seat }
name-game-alone = { $name }, solitaire
name-game-pair = { $first } v { $second }
# There are always two or more others.
name-game-crowd = { $first } and { $others } others

# A seat with no name is called by the colour of its marbles.
colour-red = Red
colour-blue = Blue
colour-yellow = Yellow
colour-green = Green
colour-pink = Pink
colour-sky = Sky

## How a game ended

outcome-home = Home in { $moves } moves
outcome-not-home = The crossing was not finished

# Each of these four stands alone, or is the $verdict of a message below.
outcome-you-win = You win
outcome-winner = { $name } wins
outcome-draw = A draw
outcome-shared = { $count } players share first place

outcome-no-hops = { $verdict }: no hop is left
outcome-repetition = { $verdict }: the position stood three times
outcome-limit = { $verdict }: the move limit was reached
outcome-resigned = { $verdict }: { $name } resigned
outcome-others-resigned = { $verdict }: the others resigned
outcome-timeout = { $verdict }: { $name } ran out of time
outcome-others-timeout = { $verdict }: the others ran out of time
outcome-agreed = { $verdict } by agreement

# $by is the marble's owner.
blockade-notice = Only the marble at { $hole } ({ $by }) keeps { $blocked } from finishing. Move it, resign or agree a draw.

## Beside a name, under a saved picture of the board

picture-taken = { $count } taken
picture-place = place { $place }
picture-to-go = { $distance } to go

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
record-late-tag = tags go above the moves, and a file holds one game
record-repeated-tag = the tag { $name } was already given, differently, on line { $line }
record-too-new = format { $format } is from a newer Starhop; this one reads format { $newest }, so please update
record-bad-format = the Starhop tag holds a format number, such as { $newest }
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
