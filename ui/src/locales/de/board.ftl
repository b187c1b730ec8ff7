## The board, as a screen reader speaks it

board-label = Spielfeld, { $width } Spalten mal { $height } Zeilen
board-label-shaped = Spielfeld in Form mit { $count } Feldern, auf { $width } Spalten und { $height } Zeilen
cell-label =
    { $cell }, { $content }, Gebiet { $region } mit { $size ->
        [one] einem Feld
       *[other] { $size } Feldern
    }
cell-label-mistake =
    { $cell }, { $content }, Fehler, Gebiet { $region } mit { $size ->
        [one] einem Feld
       *[other] { $size } Feldern
    }
cell-label-clash =
    { $cell }, { $content }, im Konflikt, Gebiet { $region } mit { $size ->
        [one] einem Feld
       *[other] { $size } Feldern
    }
cell-empty = leer
cell-clue = Vorgabe { $number }
cell-entry = { $number }
cell-supposed = angenommen { $number }
cell-follows = probeweise { $number }
cell-notes =
    { $count ->
        [one] Notiz { $notes }
       *[other] Notizen { $notes }
    }
cell-with-number = { $cell } ({ $number })
region-cells =
    Gebiet { $region } hat { $size ->
        [one] ein Feld
       *[other] { $size } Felder
    }: { $cells }.
said-clash = Die { $number } in { $cell } verstößt gegen eine Regel.
said-wrong = Die { $number } in { $cell } ist falsch.
cell-coloured = { $content }, { $colour }
colour-1 = Orange, schräge Streifen
colour-2 = Blau, Querstreifen
colour-3 = Rosa, Punkte
colour-4 = Grün, Karos
colour-5 = Violett, Längsstreifen
cell-label-undrawn = { $cell }, { $content }, noch in keinem Gebiet
cell-label-hole = { $cell }, ausgeschnitten
