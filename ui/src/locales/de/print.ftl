## Print

print-what = Was drucken?
print-this = Dieses Rätsel
print-pack = Neue Rätsel
print-count = Anzahl der Rätsel
print-per-page = Rätsel pro Seite
print-paper = Papier
paper-a4 = A4
paper-letter = Letter
print-explanation = Die Lösungen stehen am Ende auf eigenen Seiten. Bei jedem Rätsel steht ein QR-Code: Scanne ihn, wenn du feststeckst, und hol dir einen Tipp.
print-save = PDF speichern
print-making = Rätsel { $position } von { $count } entsteht…
print-laying-out = Seiten werden geprüft und gesetzt…
print-saved = Das PDF ist fertig.
print-cancelled = Abgebrochen. Es wurde keine Datei erstellt.
print-failed = Das PDF ließ sich nicht speichern: { $reason }
print-puzzle_count = Ein PDF fasst 1 bis { $limit } Rätsel.
print-no_solution = Rätsel { $position } hat keine Lösung, daher wurde nichts gedruckt.
print-several_solutions = Rätsel { $position } hat mehrere Lösungen, daher wurde nichts gedruckt.
print-undecided = Die Prüfung von Rätsel { $position } hat ihre Schritte verbraucht, daher wurde nichts gedruckt.
print-link_too_long = Die Adresse dieser Seite ist zu lang für einen QR-Code.
pdf-title = Suguru · Tectonic
pdf-solutions = Lösungen
pdf-scan =
    Festgefahren?
    Scanne den Code für einen Tipp.
counter-down = { $name }: eins weniger
counter-up = { $name }: eins mehr
