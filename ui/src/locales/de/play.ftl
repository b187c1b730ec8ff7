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
restarted = Zurück am Anfang. Rückgängig holt alles zurück.
position-replaced = Die übertragenen Zahlen ersetzen deine bisherigen. Rückgängig holt sie zurück.
list-region = Gebiet vorlesen
watch-solved = Den Lösern zusehen (zählt als Tipp)
zoom = Zoom
zoom-fit = Einpassen
zoom-size = Größe des Spielfelds
focus = Fokus
focus-leave = Fokus beenden
checked =
    { $count ->
        [0] Bisher ist keine Zahl falsch.
        [one] Eine Zahl ist falsch.
       *[other] { $count } Zahlen sind falsch.
    }
full-but-wrong = Alles ist gefüllt, aber etwas stimmt nicht.
finish = Abschließen
finish-offer = Der Rest ergibt sich von selbst.
take-out = Entfernen
picked-number = Jedes angetippte Feld bekommt eine { $digit }.
picked-note = Jedes angetippte Feld bekommt die Notiz { $digit }.
unfit = Dieses Gebiet geht nur bis { $size }, hat also keine { $digit }.
picked-stop = Stopp
hand-notes-kept =
    { $count ->
        [one] Deine Notizen in einem Feld bleiben.
       *[other] Deine Notizen in { $count } Feldern bleiben.
    }
hand-notes-fill = Auch ergänzen
colours = Farben
keys = Tastatur
key-shift = Umschalt
key-control = Strg
key-delete = Entf
key-move = Auswahl bewegen
key-select = Mehrere Felder auswählen
key-number = Zahl eintragen
key-note = Notiz eintragen
key-what-if = Annahme beginnen oder verwerfen
key-keep = Annahme behalten
key-apply = Tipp anwenden
key-escape = Schließen oder Auswahl aufheben
number-first = Zahl zuerst
number-first-detail = Erst eine Zahl wählen, dann ihre Felder antippen
