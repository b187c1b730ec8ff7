## Print

print-what = Was drucken?
print-this = Dieses Rätsel
print-these = Diese Rätsel
print-pack = Neue Rätsel
print-kept = Gespeichert
print-which = Welche Rätsel
print-format = Dateityp
print-count = Anzahl der Rätsel
print-title = Titel
print-levels = Stufen
print-sizes = Größen
print-several = eine oder mehrere
print-easy-to-expert = Leicht bis Experte
print-others = Andere Rätsel erstellen
print-large = Großdruck
print-large-detail = Mindestens 16 Punkt, schwarz auf weiß
print-folded = Gefaltetes Heft
print-folded-detail =
    { $paper ->
        [letter] Halbe Seiten
        [six_by_nine] Seiten von 6×9 Zoll
       *[a4] A5-Seiten
    }, für beidseitigen Druck geordnet
print-cover = Titelseite
print-cover-detail = Mit Titel, Regeln und einem Beispiel
print-qr = QR-Codes
print-qr-detail = Scanne einen, wenn du feststeckst, und hol dir einen Tipp
print-solutions-end = Am Ende
print-solutions-apart = Eigene Datei
print-solutions-none = Weglassen
print-per-page = Rätsel pro Seite
print-per-page-detail = Weniger, wo die Felder zu klein würden.
print-paper = Papier
paper-a4 = A4
paper-letter = Letter
paper-a5 = A5
paper-six_by_nine = 6×9 Zoll
print-paper-detail = A5 und 6×9 sind Buchseiten, mit breiterem Rand am Bund.
print-preview = Vorschau
print-enlarge = Seiten vergrößern
print-page = Seite { $page }
print-solutions-page = Lösungen, Seite { $page }
print-pages =
    { $pages } { $pages ->
        [one] Seite
       *[other] Seiten
    }
print-sheets = { $pages } Seiten auf { $sheets } Blatt.
print-two-sided = Beidseitig drucken, an der kurzen Kante wenden.
print-solution-pages = Lösungen: { print-pages }
print-puzzles-first = Diese Rätsel sind neu: Speichere zuerst ihr PDF. Frühere stehen unter „{ print-kept }“.
print-reveal-title = Das zählt als Tipp
print-reveal-one = Du hast dieses Rätsel noch nicht gelöst. Dein Ergebnis vermerkt, dass du die Lösung gesehen hast.
print-reveal-pack =
    { $count ->
        [one] Du hast eines dieser Rätsel begonnen. Sein Ergebnis vermerkt, dass du die Lösung gesehen hast.
       *[other] Du hast { $count } dieser Rätsel begonnen. Ihre Ergebnisse vermerken, dass du die Lösung gesehen hast.
    }
print-reveal = Trotzdem zeigen
print-save = PDF speichern
print-save-solutions = Lösungen speichern
print-saving = Speichern…
print-making = Rätsel { $position } von { $count } entsteht…
print-laying-out = Seiten werden geprüft und gesetzt…
print-saved = Das PDF ist fertig.
print-saved-puzzles = Das PDF ist fertig. Die Lösungen speicherst du getrennt.
print-saved-solutions = Die Lösungen sind fertig.
print-cancelled = Abgebrochen. Es wurde keine Datei erstellt.
print-failed = Die Datei ließ sich nicht speichern: { $reason }
print-puzzle_count = Ein PDF fasst 1 bis { $limit } Rätsel.
print-no_solution = Rätsel { $position } hat keine Lösung, daher wurde nichts gedruckt.
print-several_solutions = Rätsel { $position } hat mehrere Lösungen, daher wurde nichts gedruckt.
print-undecided = Die Prüfung von Rätsel { $position } hat ihre Schritte verbraucht, daher wurde nichts gedruckt.
print-no-master = Meister braucht mindestens 6×6, mit größeren Gebieten 7×7.
print-link_too_long = Die Adresse dieser Seite ist zu lang für einen QR-Code.
print-title_too_long = Ein Titel hat höchstens { $limit } Zeichen.
print-missing_letters = Suguru kann { $letters } nicht drucken. Bitte ändere den Titel.
print-no_room = Rätsel { $position } passt nicht auf eine Seite dieser Größe.
picture-which = Welches Rätsel
picture-shows = Das Bild zeigt
picture-puzzle = Rätsel
picture-solution = Lösung
picture-colour = Farbe
picture-black = Schwarz-weiß
picture-tinted = Farbig
picture-size-png = { $width } × { $height } mm bei { $dpi } dpi
picture-size-svg = { $width } × { $height } mm, in jeder Größe scharf
picture-saved = Das Bild ist fertig.
pdf-title = Suguru (Tectonic)
pdf-count = { $count } Rätsel
pdf-notes = Notizen
pdf-solutions = Lösungen
pdf-scan =
    Festgefahren?
    Scanne den Code für einen Tipp.
