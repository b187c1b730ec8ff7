## Play

number-pad = Zahlen
undo = Rückgängig
redo = Erneut
erase = Löschen
notes = Notizen
auto-notes = Auto-Notizen
check = Prüfen
hint = Tipp
time = Zeit
pause = Pause
paused = Angehalten
resume = Fortsetzen
more = Mehr
restart = Neu beginnen
list-region = Gebiet aufzählen
watch-solved = Den Lösern zusehen (zählt als Tipp)
zoom = Zoom
zoom-fit = Einpassen
zoom-size = Größe des Spielfelds
focus = Fokus
checked =
    { $count ->
        [0] Bisher ist keine Zahl falsch.
        [one] Eine Zahl ist falsch.
       *[other] { $count } Zahlen sind falsch.
    }
full-but-wrong = Alles ist gefüllt, aber etwas stimmt nicht.
