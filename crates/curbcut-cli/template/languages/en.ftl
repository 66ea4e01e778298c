### All that the game shows or says, in Fluent (https://projectfluent.org).
### To translate it, copy this file to one that is named by its language, such as es.ftl.

title = My Game
summary = Move a cairn across the shore, a stone at a time.
rules = Move the cairn to the flag on the right. A stone can rest only on a larger one.
smallest = Stone 1 is the smallest.

shore = A cairn of { $count }
at-flag = { $there } of { $count } at the flag
move =
    { $place ->
        [left] Stone { $stone } to the left
        [middle] Stone { $stone } to the middle
       *[right] Stone { $stone } to the right
    }
on-sand = Stone { $stone } rests on the sand
on-stone = Stone { $stone } rests on stone { $under }
restart-question = Put every stone back on the left?

# $stones lists the numbers of $count stones, from the top.
pile =
    { $place ->
        [left] The left
        [middle] The middle
       *[right] The right
    } has { $count ->
        [0] nothing
       *[other] { $stones }
    }.

solved = The cairn stands
moved-all = You moved all { $count } stones.
add-stone = Add a stone
play-again = Play again
