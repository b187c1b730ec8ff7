## The editor

cell-label-undrawn = { $cell }, { $content }, noch in keinem Gebiet
editor-region = Gebiet
editor-clear = Leeren
editor-cleared = Das Raster ist leer. Rückgängig holt es zurück.
editor-columns = Spalten
editor-rows = Zeilen
editor-size-detail = Spalten kommen und gehen rechts, Zeilen unten.
editor-done = Fertig
editor-play = Spielen
editor-show = Zeigen
editor-start = Wähle die Größe und ziehe über die Felder jedes Gebiets. Tippe ein Feld für eine Vorgabe an.
editor-undrawn = { $count } Felder sind noch in keinem Gebiet.
editor-pick = Tippe die Felder eines Gebiets an, dann auf Fertig.
editor-picked = Neues Gebiet: { $cells }.
editor-too-large = Ein Gebiet hat höchstens { $limit } Felder.
editor-select-first = Tippe zuerst ein Feld an, dann seine Vorgabe.
editor-no-clues = Die Gebiete sind fertig. Tippe nun ein Feld an, dann seine Vorgabe.
editor-checking = Wird geprüft…
clash-too_large = Die { $digit } in { $cell } ist größer als ihr Gebiet.
verdict-one_solution =
    Eine Lösung.
    Stufe: { $level }.
verdict-several-named = Mehrere Lösungen, verschieden in { $cells }. Fehlt eine Vorgabe?
verdict-several-marked = Mehrere Lösungen, verschieden in den { $count } markierten Feldern. Fehlt eine Vorgabe?
verdict-wrong-clue-named = Keine Lösung. Ohne die Vorgabe in { $cells } gäbe es eine.
verdict-wrong-clue-marked = Keine Lösung. Ohne eine der markierten Vorgaben gäbe es eine. Prüfe zuerst { $cell }.
verdict-conflicting_clues = Keine Lösung. Die markierten Vorgaben können nicht alle stimmen, und es gibt mehr als einen Fehler.
verdict-unfillable = Keine Lösung. Die markierten Felder um { $cell } lassen sich nie füllen. Prüfe ihre Grenzen.
verdict-unlocated = Keine Lösung. Die Suche hat ihre Schritte verbraucht, ohne die Stelle zu finden.
verdict-undecided = Die Suche hat ihre Schritte verbraucht, ohne die Lösungen zu zählen. Mehr Vorgaben helfen.
