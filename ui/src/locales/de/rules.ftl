## The rules

rules = Spielregeln
rule-regions = Fülle jedes Gebiet mit den Zahlen von 1 bis zu seiner Größe, jede einmal.
rule-touching = Gleiche Zahlen berühren sich nie, auch nicht über Eck.
rules-footnote = Für Zeilen und Spalten gibt es keine Regel. Jedes Suguru hat genau eine Lösung, die sich allein mit Logik finden lässt.
try-lesson = In einer kurzen Lektion ausprobieren
