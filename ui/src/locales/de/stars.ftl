## How much work a puzzle is within its level

stars-name =
    { $stars ->
        [1] Sanft
        [3] Knifflig
       *[2] Normal
    }
stars-label = Aufwand: { stars-name }
stars-wanted = Aufwand
stars-any = Egal
needs-beyond = Verlangt immer wieder Zwillinge, Wings oder Ketten. Nicht auf den kleinsten Brettern.
