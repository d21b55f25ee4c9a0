### Everything that a player reads in Starhop.
###
### A message that begins with a small letter and has no full stop is a clause. It is shown inside
### another message, or made a sentence by `sentence`.

## Joining and counting

sentence = { $clause }.
list = { $first }, { $next }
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
