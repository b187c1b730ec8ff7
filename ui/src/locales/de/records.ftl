## The Daily, games in progress and stats

daily = Tagesrätsel
daily-named =
    { $kind ->
        [quick] Kurzes Tagesrätsel
        [tough] Hartes Tagesrätsel
       *[classic] Tagesrätsel
    }
daily-of = { daily-named } vom { $date }
daily-kinds = Drei Rätsel am Tag
kind-quick = Kurz
kind-classic = Klassisch
kind-tough = Hart
calendar = Kalender
month-previous = Voriger Monat
month-next = Nächster Monat
day-solved = gelöst
day-solved_late = nachgeholt
day-started = begonnen
day-unplayed = nicht gespielt
day-unavailable = nicht verfügbar
calendar-explanation = Jedes der drei Tagesrätsel zählt für deine Serie, wenn du es an seinem Tag öffnest und bis zum Ende des nächsten löst. Jeder frühere Tag bleibt spielbar.
days-in-a-row = Tagesrätsel in Folge
streak-current = Aktuell
streak-best = Längste Serie
delete-game = Dieses Rätsel löschen
delete-game-warning = Zahlen und Notizen sind dann endgültig weg. Zeit und Tipps zählen weiter, wenn du es wieder spielst.
delete = Löschen
stats-solved = Gelöst
stats-best = Bestzeit
stats-average = Schnitt
stats-recent = Letzte Zeiten: { $times }
stats-explanation = Die Balken sind deine letzten Zeiten. Hohle stehen für Tipps und setzen keine Bestzeit. Anderswo begonnene Rätsel zählen bei den Zeiten nicht mit.
delete-replay-warning = Zahlen und Notizen sind dann endgültig weg. Dein erstes Ergebnis bleibt.
delete-ends-streak = Löst du dieses Tagesrätsel heute, bleibt deine Serie. Löschst du es, endet sie.
month-complete = Ein perfekter Monat: Jeder Tag ist gelöst.
month-solved = { $solved } von { $days } gelöst
stats-unaided = Ohne Tipps
stats-weeks = Die letzten zwölf Wochen
stats-weeks-chart = Gelöste Rätsel je Woche: { $counts }
stats-this-week = Diese Woche
stats-trend = Eine typische Zeit: anfangs { $first }, jetzt { $latest }.
day-hinted = mit Tipps oder anderswo begonnen
day-other = andere Art gelöst
stats-total = Gelöste Rätsel
no-games = Ein Rätsel, das du nicht beendest, wartet hier auf dich.
progress = { $percent } % gefüllt
history = Zuletzt gelöst
record-empty = Löse ein Rätsel, dann erscheinen hier das Ergebnis und deine Zeiten.
