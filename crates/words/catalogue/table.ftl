
## The table

refusal-not-your-turn = it is not your turn
refusal-paused = the game is paused
refusal-out-of-time = time has run out
refusal-nothing-to-take-back = there is no move of yours to take back
refusal-no-offer = there is no offer to answer
refusal-no-hints = there are no hints in a game against other people
refusal-not-host = only the host may give a seat to the computer
refusal-seat-taken = that seat is neither empty nor abandoned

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
