## A game that went on in more than one place

lines-status = Dieses Spiel hat noch einen Stand.
lines-compare = Vergleichen
lines-title = Stände dieses Spiels
lines-explanation = Es wurde an mehreren Orten weitergespielt. Jeder Stand bleibt erhalten, bis du ihn entfernst oder das Rätsel löst.
line-here = Auf dem Brett
line-other = Anderer Stand
line-open = Diesen öffnen
line-remove = Entfernen
line-remove-sure = Endgültig entfernen
line-numbers =
    { $count ->
        [one] Eine Zahl
       *[other] { $count } Zahlen
    }
