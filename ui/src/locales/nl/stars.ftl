## How much work a puzzle is within its level

stars-name =
    { $stars ->
        [1] Mild
        [3] Pittig
       *[2] Gewoon
    }
stars-label = Inspanning: { stars-name }
stars-wanted = Inspanning
stars-any = Alles
needs-beyond = Vraagt steeds weer om tweelingen, wings of kettingen. Niet op de kleinste borden.
