
## Hints
##
## "It" is the move that the coach suggests. $from, $to and $piece are holes, such as j4. A ladder is
## a line of marbles with one gap between each, which another marble can climb in one chain of hops.

hint-shortest-finish = { $moves ->
    [one] It begins the shortest finish: home in { $moves } move.
   *[other] It begins the shortest finish: home in { $moves } moves.
}
hint-pass = No marble can move, so you must pass.
hint-fills-target = It fills your target.
hint-rescues = It brings up the marble at { $piece }, which was being left behind.
# Always two or more hops, and four or more rows.
hint-long-chain = A chain of { $hops } hops gains { $rows } rows.
# Always four or more rows.
hint-builds-ladder = It builds a ladder: next, { $from } can hop to { $to } and gain { $rows } rows.
# Always four or more rows.
hint-spoils-chain = It spoils the next player's chain of { $rows } rows from { $from } to { $to }.
hint-packs-target = It packs the target, making room at the front.
hint-brings-home = It brings a marble home.
hint-readies-hop = It gains a row, and leaves a hop ready from { $from } to { $to }.
hint-gains-rows = { $rows ->
    [one] It gains { $rows } row.
   *[other] It gains { $rows } rows.
}
hint-better-hole = It gains nothing yet, but { $to } is a better hole to go on from.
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

mistake-stranded = It leaves the marble at { $piece } stranded, with no chain near it. { $better } does not.
# $rows is always four or more. $gained counts rows too.
mistake-missed-chain = A longer chain was there: { $better } gains { $rows } rows, and this gains { $gained }.
# Always four or more rows.
mistake-missed-chain-for-nothing = A longer chain was there: { $better } gains { $rows } rows, and this gains none.
# Always four or more rows.
mistake-gave-ladder = It gives the next player a ladder: { $from } to { $to }, { $rows } rows. { $better } does not.
# $now and $best count the moves still needed after each of the two.
mistake-packing = { $now ->
    [one] It packs the target in the wrong order: the finish now takes { $now } more move, and after { $better } it takes { $best }.
   *[other] It packs the target in the wrong order: the finish now takes { $now } more moves, and after { $better } it takes { $best }.
}
mistake-slower-finish = { $now ->
    [one] It is the slower way home: the finish now takes { $now } more move, and after { $better } it takes { $best }.
   *[other] It is the slower way home: the finish now takes { $now } more moves, and after { $better } it takes { $best }.
}
# Always four or more rows.
mistake-missed-ladder = { $better } has a ladder ready for the next move: { $from } to { $to }, { $rows } rows.
mistake-fewer-rows = { $rows ->
    [one] { $better } gains { $rows } row more than this.
   *[other] { $better } gains { $rows } rows more than this.
}
mistake-behind-later = Looking several moves on, { $better } comes out further ahead.
# $taken and $more count marbles.
mistake-smaller-haul = It takes { $taken }, where { $better } takes { $more }.
mistake-left-haul = { $left ->
    [one] It leaves the next player { $left } marble; { $better } leaves { $fewer }.
   *[other] It leaves the next player { $left } marbles; { $better } leaves { $fewer }.
}
mistake-poorer-later = Looking several moves on, { $better } comes out with more marbles.

## Lessons

lesson-step = The step
lesson-step-task = A marble may step to any empty hole next to it. Step a marble into the marked hole.
lesson-hop = The hop
lesson-hop-task = A marble may hop over a neighbour, of any colour, into the empty hole straight beyond. Nothing is taken. Hop so that both marked holes are filled.
lesson-chain = Chains that turn
lesson-chain-task = After a hop the same marble may hop again, in any direction. Zigzag up the board in one move, so that both marked holes are filled.
lesson-stop = Stopping early
lesson-stop-task = A chain may stop after any hop, and a marble left half way is a rung for the next one. Stop short, so that all three marked holes are filled.
lesson-ladder = Build a ladder
lesson-ladder-task = Marbles with one gap between them make a ladder. This one lacks a rung. Spend a step on it, then climb it to fill the marked holes: two moves in all.
lesson-spread = Off the centre line
lesson-spread-task = Marbles crowded on one line block each other's landings. Move the one on the centre line aside, and a chain can turn through its hole. Fill the marked holes in two moves.
lesson-last = Leave nobody behind
lesson-last-task = A marble left alone must walk, one hole a move, and that loses most games. Bring the last one up while its ladder still stands, and fill the marked holes.
lesson-pack = Packing the target
lesson-pack-task = Deep holes can only be reached by a hop once the front row fills. Send the marble that can hop to the deep hole, and the other to the front. Get home in two moves.
lesson-capture = Capture
lesson-capture-task = In Capture the marbles belong to nobody, there are no steps, and each marble that you hop over goes to your bin. Take three in one chain.

## Puzzles

puzzle-home = Home in { $moves }
puzzle-home-task = { $moves ->
    [one] Fill the target in { $moves } move.
   *[other] Fill the target in { $moves } moves.
}
puzzle-take = Take the most
puzzle-take-task = Find the chain that takes the most marbles.

## How an attempt at a lesson or puzzle stands

attempt-moves-left = { $moves ->
    [one] { $moves } move left.
   *[other] { $moves } moves left.
}
attempt-filled = Solved. Well played!
attempt-not-filled = Not quite: the marked holes are not all filled. Try again.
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
