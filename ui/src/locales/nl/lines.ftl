## A game that went on in more than one place

lines-status = Dit spel heeft nog een versie.
lines-compare = Vergelijken
lines-title = Versies van dit spel
lines-explanation = Het is op meer plekken verder gespeeld. Elke versie blijft bewaard tot je haar verwijdert of de puzzel oplost.
line-here = Op het bord
line-other = Andere versie
line-open = Deze openen
line-remove = Verwijderen
line-remove-sure = Voorgoed verwijderen
line-numbers =
    { $count ->
        [one] Eén cijfer
       *[other] { $count } cijfers
    }
