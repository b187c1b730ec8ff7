## The Daily, games in progress and stats

daily = Tagesrätsel
daily-of = Tagesrätsel vom { $date }
calendar = Kalender
month-previous = Voriger Monat
month-next = Nächster Monat
day-solved = gelöst
day-solved_late = nachgeholt
day-started = begonnen
day-unplayed = nicht gespielt
day-unavailable = nicht verfügbar
calendar-explanation = Ein Tagesrätsel zählt für deine Serie, wenn du es an seinem Tag öffnest und bis zum Ende des nächsten löst. Jeder frühere Tag bleibt spielbar.
days-in-a-row = Tagesrätsel in Folge
streak-current = Aktuell
streak-best = Längste Serie
games = Laufende Rätsel
no-games = Kein Rätsel wartet.
progress = { $percent } % gefüllt · { $time }
delete-game = Dieses Rätsel löschen
delete-game-warning = Zahlen, Notizen und Zeit sind dann endgültig weg.
delete = Löschen
stats-solved = Gelöst
stats-best = Bestzeit
stats-average = Schnitt
stats-recent = Letzte Zeiten: { $times }
stats-explanation = Die Balken sind deine letzten Zeiten. Hohle stehen für Tipps und setzen keine Bestzeit.
stats-empty = Löse ein Rätsel, dann erscheinen hier deine Zeiten je Größe und Stufe.
