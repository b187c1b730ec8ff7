## A game that went on in more than one place

lines-status = This game has another version.
lines-compare = Compare
lines-title = Versions of this game
lines-explanation = It was played on in more than one place. Each version is kept until you remove it or solve the puzzle.
line-here = On the board
line-other = Other version
line-open = Open this one
line-remove = Remove
line-remove-sure = Remove for good
line-numbers =
    { $count ->
        [one] One number
       *[other] { $count } numbers
    }
