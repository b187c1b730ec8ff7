## Settings

show-mistakes = Fehler sofort zeigen
mistakes-off = Aus
mistakes-off-detail = Nichts wird markiert, bis du auf Prüfen tippst.
mistakes-clashes = Regelverstöße
mistakes-clashes-detail = Markiert Zahlen, die gegen eine Regel verstoßen. Eine unmarkierte Zahl kann trotzdem falsch sein.
mistakes-wrong = Falsche Zahlen
mistakes-wrong-detail = Markiert jede Zahl, die von der Lösung abweicht.
quick-fill = Schnell ausfüllen
quick-fill-detail = Einmal tippen füllt ein Feld, für das nur eine Zahl bleibt
show-timer = Uhr anzeigen
show-timer-detail = Deine Zeit wird immer erfasst
keep-awake = Bildschirm beim Spielen anlassen
pad-on-left = Tasten links
pad-on-left-detail = Im Querformat
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
language = Sprache
language-system = System
tint-regions = Alle Gebiete färben
tint-regions-detail = Von Anfang an, wie im Rätselheft
sounds = Leise Töne
reminder-detail = Still, wenn du es schon gelöst hast
reminder-hour = Uhrzeit der Erinnerung
reminder-refused = Mitteilungen sind für Suguru aus. Erlaube sie in den Einstellungen deines Handys und versuche es erneut.
