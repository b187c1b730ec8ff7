## How much work a puzzle is within its level

stars-name =
    { $stars ->
        [1] Gentle
        [3] Tough
       *[2] Average
    }
stars-label = Effort: { stars-name }
stars-wanted = Effort
stars-any = Any
needs-beyond = Takes twins, wings or chains, again and again. Not on the smallest boards.
