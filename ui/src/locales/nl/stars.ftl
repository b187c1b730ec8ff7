## How much work a puzzle is within its level

stars-name =
    { $stars ->
        [1] Mild
        [3] Pittig
       *[2] Gewoon
    }
stars-label = { stars-name }, { $stars } van 3 sterren
stars-wanted = Inspanning
stars-any = Alles
needs-beyond = Vraagt om tweelingen, wings of kettingen. Niet op het kleinste bord of met grotere blokken.
