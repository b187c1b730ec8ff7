## How much work a puzzle is within its level

stars-name =
    { $stars ->
        [1] Suave
        [3] Duro
       *[2] Normal
    }
stars-label = Esfuerzo: { stars-name }
stars-wanted = Esfuerzo
stars-any = Al azar
needs-beyond = Exige gemelas, wings o cadenas una y otra vez. No en los tableros más pequeños.
