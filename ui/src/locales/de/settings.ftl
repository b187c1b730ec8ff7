## Settings

settings = Optionen
show-mistakes = Fehler sofort zeigen
mistakes-off = Aus
mistakes-off-detail = Nichts wird markiert, bis du auf Prüfen tippst.
mistakes-clashes = Regelverstöße
mistakes-clashes-detail = Markiert Zahlen, die gegen eine Regel verstoßen. Eine unmarkierte Zahl kann trotzdem falsch sein.
mistakes-wrong = Falsche Zahlen
mistakes-wrong-detail = Markiert jede Zahl, die von der Lösung abweicht.
number-first = Zahl zuerst
number-first-detail = Erst eine Zahl wählen, dann ihre Felder antippen
show-timer = Uhr anzeigen
show-timer-detail = Deine Zeit wird immer erfasst
haptics = Beim Tippen vibrieren
keep-awake = Bildschirm beim Spielen anlassen
pad-on-left = Tasten links
pad-on-left-detail = Im Querformat
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
language = Sprache
language-system = System
about = Suguru ist kostenlos und läuft offline. Kein Konto, keine Werbung, kein Tracking.
