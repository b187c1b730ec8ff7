## How much work a puzzle is within its level

stars-name =
    { $stars ->
        [1] Doux
        [3] Corsé
       *[2] Normal
    }
stars-label = Effort : { stars-name }
stars-wanted = Effort
stars-any = Libre
needs-beyond = Demande sans cesse des jumelles, des wings ou des chaînes. Pas sur les plus petites grilles.
