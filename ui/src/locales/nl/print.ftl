## Print

print-what = Wat wil je afdrukken?
print-this = Deze puzzel
print-pack = Nieuwe puzzels
print-count = Aantal puzzels
print-per-page = Puzzels per pagina
print-paper = Papier
paper-a4 = A4
paper-letter = Letter
print-explanation = De oplossingen staan achteraan op eigen pagina’s. Bij elke puzzel staat een QR-code: scan die als je vastzit, en vraag een hint.
print-save = Pdf opslaan
print-making = Puzzel { $position } van { $count } maken…
print-laying-out = Pagina’s nakijken en opmaken…
print-saved = De pdf is klaar.
print-cancelled = Geannuleerd. Er is geen bestand gemaakt.
print-failed = De pdf kon niet worden opgeslagen: { $reason }
print-puzzle_count = In een pdf passen 1 tot en met { $limit } puzzels.
print-no_solution = Puzzel { $position } heeft geen oplossing, dus er is niets afgedrukt.
print-several_solutions = Puzzel { $position } heeft meerdere oplossingen, dus er is niets afgedrukt.
print-undecided = De controle van puzzel { $position } was door zijn stappen heen, dus er is niets afgedrukt.
print-link_too_long = Het adres van deze site is te lang voor een QR-code.
pdf-title = Suguru · Tectonic
pdf-solutions = Oplossingen
pdf-scan =
    Zit je vast?
    Scan de code voor een hint.
counter-down = { $name }: één minder
counter-up = { $name }: één meer
