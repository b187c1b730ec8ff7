## The Solver lab

lab-views = Löser zum Zusehen
lab-backtracking = Backtracking
lab-coloring = Färbung
lab-genetic = Genetisch
lab-race = Rennen
lab-about = So funktioniert es
lab-play = Abspielen
lab-replay = Noch einmal abspielen
lab-position = Fortschritt
lab-speed = Tempo: { $speed }×
lab-working = Bei der Arbeit…
lab-solved = Gelöst
lab-unsolvable = Keine Lösung
lab-gave_up = Aufgegeben
lab-move = Zug { $number }
lab-fast-forward = Zeitraffer: { $count } Züge auf einmal.
lab-steps-exact =
    { $count ->
        [one] { $count } Suchschritt
       *[other] { $count } Suchschritte
    }
lab-steps-logic =
    { $count ->
        [one] { $count } Schluss
       *[other] { $count } Schlüsse
    }
lab-steps-backtracking =
    { $count ->
        [one] { $count } Zahl probiert
       *[other] { $count } Zahlen probiert
    }
lab-steps-coloring =
    { $count ->
        [one] { $count } Farbe probiert
       *[other] { $count } Farben probiert
    }
lab-steps-genetic =
    { $count ->
        [one] { $count } Gitter gezüchtet
       *[other] { $count } Gitter gezüchtet
    }
lab-begin-backtracking = Das erste leere Feld füllen, und zurück, wenn nichts passt.
lab-wrote = Die { $digit } passt vorerst in { $cell }.
lab-wiped = Eine Sackgasse, also wird { $cell } geleert.
lab-filled = Gefüllte Felder
lab-begin-coloring = Jedes Feld ist ein Knoten. Kanten verbinden, was verschieden sein muss.
lab-graph = Knoten des Graphen
lab-tap-vertex = Antippen zeigt die Kanten eines Knotens.
lab-palette-vertex = Palette { $number }
lab-vertex-colored = { $vertex }, Farbe { $color }
lab-vertex-edges =
    { $count ->
        [one] { $vertex }: { $count } Kante
       *[other] { $vertex }: { $count } Kanten
    }
lab-layer-edges =
    { $count ->
        [one] { $layer }: { $count } Kante
       *[other] { $layer }: { $count } Kanten
    }
lab-joined = { $layer }: { $vertices }.
lab-layer-side = Seiten
lab-layer-corner = Ecken
lab-layer-region = Gebiete
lab-layer-clue = Vorgaben
lab-layer-size = Gebietsgrößen
lab-layer-palette = Palette
lab-why-side = Felder mit gemeinsamer Seite müssen verschieden sein.
lab-why-corner = Felder, die sich über Eck berühren, müssen verschieden sein.
lab-why-region = Alle Felder eines Gebiets müssen verschieden sein.
lab-why-clue = Eine Vorgabe ist mit jeder Vorgabe anderer Zahl verbunden.
lab-why-size = Ein Feld ist mit jeder Vorgabe verbunden, die für sein Gebiet zu groß ist.
lab-why-palette = Ein Knoten je Zahl bindet jede Farbe an ihre Zahl.
lab-painted = { $vertex } bekommt eine Farbe, die kein Nachbar hat.
lab-unpainted = Eine Sackgasse, also verliert { $vertex } die Farbe.
lab-colored = Gefärbte Knoten
lab-generation = Generation { $number }
lab-clashing =
    { $count ->
        [0] Das beste Gitter verletzt keine Regel.
        [one] Ein Feld des besten Gitters verletzt eine Regel.
       *[other] { $count } Felder des besten Gitters verletzen eine Regel.
    }
lab-penalty-best = Bestes
lab-penalty-mean = Mittel
lab-plain = Einfach
lab-reseed = Mit anderer Population beginnen
lab-name-exact = Exakter Zähler
lab-name-logic = Tipps
lab-name-backtracking = { lab-backtracking }
lab-name-coloring = Graphfärbung
lab-name-genetic = { lab-genetic }
lab-name-plain_genetic = Genetisch, einfach
lab-winner = Am schnellsten: { $solver }
lab-race-scale = Auf diesem Gerät gemessen. Die Balken sind logarithmisch: Jede gleich lange Strecke vervielfacht die Zeit.
lab-timing = Messung { $position } von { $count }…
lab-timed = Gemessen
lab-about-backtracking = Nimm das erste leere Feld und probiere 1, 2, 3 und so weiter. Verträgt sich eine Zahl mit ihrem Gebiet und ihren Nachbarn, geht es zum nächsten Feld. Passt keine, geht es zurück, und das Feld davor wird geändert.
lab-footnote-backtracking = So entgeht keine Lösung, doch ein früher Fehler auf einem großen Spielfeld kann Millionen Züge kosten.
lab-about-coloring = Regeln und Vorgaben werden zu Kanten zwischen Knoten, die verschieden sein müssen. Ein Verfahren, das nichts von Suguru weiß (DSATUR), färbt dann den Graphen, immer am Knoten mit den wenigsten freien Farben. Die Palette unter dem Spielfeld macht aus den Farben wieder Zahlen.
lab-footnote-coloring = Nach einem Beitrag von Alejandra Ortiz Duran in der Wolfram Community.
lab-about-genetic = Hundert volle Gitter erhalten Strafpunkte für jede verletzte Regel. Die besten werden Eltern, deren Kinder ihre Zeilen oder Gebiete mischen und mutieren. Die Kurve zeigt die beste und die mittlere Strafe; 0 ist gelöst. Die Mutation zielt auf die Konflikte, außer bei „Einfach“: Das mutiert blind und bleibt oft stecken.
lab-footnote-genetic = Nach suguru-ga von Luiz Cartolano.
lab-about-race = Die klassischen Löser treten gegen die beiden des Spiels an: die Tipps, die wie ein Mensch schließen, und den exakten Zähler, der auch beweist, dass es keine zweite Lösung gibt.
lab-footnote-race = Jeder hat eine begrenzte Zahl von Schritten. Aufgeben sagt nichts über das Rätsel.
