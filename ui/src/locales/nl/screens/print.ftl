## Print

print-what = Wat wil je afdrukken?
print-this = Deze puzzel
print-these = Deze puzzels
print-pack = Nieuwe puzzels
print-kept = Eerder bewaard
print-which = Welke puzzels
print-format = Bestandstype
print-count = Aantal puzzels
print-title = Titel
print-levels = Niveaus
print-sizes = Formaten
print-several = een of meer
print-easy-to-expert = Makkelijk tot Expert
print-others = Andere puzzels maken
print-large = Grote letters
print-large-detail = 16 punten of meer, zwart op wit
print-folded = Gevouwen boekje
print-folded-detail =
    { $paper ->
        [letter] Halve pagina’s
        [six_by_nine] Pagina’s van 6×9 inch
       *[a4] A5-pagina’s
    }, in de volgorde voor dubbelzijdig afdrukken
print-cover = Omslag
print-cover-detail = Met de titel, de regels en een voorbeeld
print-qr = QR-codes
print-qr-detail = Scan er een als je vastzit, en vraag een hint
print-solutions-end = Achteraan
print-solutions-apart = Eigen bestand
print-solutions-none = Weglaten
print-per-page = Puzzels per pagina
print-per-page-detail = Minder waar de vakjes te klein zouden worden.
print-paper = Papier
paper-a4 = A4
paper-letter = Letter
paper-a5 = A5
paper-six_by_nine = 6×9 inch
print-paper-detail = A5 en 6×9 zijn boekpagina’s, met een bredere marge bij de rug.
print-preview = Voorbeeld
print-enlarge = Pagina’s vergroten
print-page = Pagina { $page }
print-solutions-page = Oplossingen, pagina { $page }
print-pages =
    { $pages } { $pages ->
        [one] pagina
       *[other] pagina’s
    }
print-sheets =
    { $pages } pagina’s op { $sheets } { $sheets ->
        [one] vel
       *[other] vellen
    }.
print-two-sided = Druk dubbelzijdig af, omgeslagen over de korte zijde.
print-solution-pages = Oplossingen: { print-pages }
print-puzzles-first = Deze puzzels zijn nieuw: bewaar eerst hun pdf. Eerdere staan bij ‘{ print-kept }’.
print-reveal-title = Dit telt als hint
print-reveal-one = Je hebt deze puzzel nog niet opgelost. Je resultaat vermeldt dat je de oplossing hebt gezien.
print-reveal-pack =
    { $count ->
        [one] Je bent aan één van deze puzzels begonnen. Het resultaat vermeldt dat je de oplossing hebt gezien.
       *[other] Je bent aan { $count } van deze puzzels begonnen. De resultaten vermelden dat je de oplossing hebt gezien.
    }
print-reveal = Toch tonen
print-save = Pdf opslaan
print-save-solutions = Oplossingen opslaan
print-saving = Opslaan…
print-making = Puzzel { $position } van { $count } maken…
print-laying-out = Pagina’s nakijken en opmaken…
print-saved = De pdf is klaar.
print-saved-puzzles = De pdf is klaar. De oplossingen sla je apart op.
print-saved-solutions = De oplossingen zijn klaar.
print-cancelled = Geannuleerd. Er is geen bestand gemaakt.
print-failed = Het bestand kon niet worden opgeslagen: { $reason }
print-puzzle_count = In een pdf passen 1 tot en met { $limit } puzzels.
print-no_solution = Puzzel { $position } heeft geen oplossing, dus er is niets afgedrukt.
print-several_solutions = Puzzel { $position } heeft meerdere oplossingen, dus er is niets afgedrukt.
print-undecided = De controle van puzzel { $position } was door zijn stappen heen, dus er is niets afgedrukt.
print-no-master = Meester vraagt minstens 6×6, of 7×7 met grotere blokken.
print-link_too_long = Het adres van deze site is te lang voor een QR-code.
print-title_too_long = Een titel heeft hoogstens { $limit } tekens.
print-missing_letters = Suguru kan { $letters } niet afdrukken. Pas de titel aan.
print-no_room = Puzzel { $position } past niet op een pagina van dit formaat.
picture-which = Welke puzzel
picture-shows = Plaatje van
picture-puzzle = Puzzel
picture-solution = Oplossing
picture-colour = Kleur
picture-black = Zwart op wit
picture-tinted = Gekleurd
picture-size-png = { $width } × { $height } mm bij { $dpi } dpi
picture-size-svg = { $width } × { $height } mm, scherp op elk formaat
picture-saved = Het plaatje is klaar.
pdf-title = Suguru (Tectonic)
pdf-count =
    { $count } { $count ->
        [one] puzzel
       *[other] puzzels
    }
pdf-notes = Notities
pdf-solutions = Oplossingen
pdf-scan =
    Zit je vast?
    Scan de code voor een hint.
