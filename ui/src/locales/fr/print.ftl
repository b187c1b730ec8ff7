## Print

print-what = Quoi imprimer
print-this = Cette grille
print-pack = Nouvelles grilles
print-count = Nombre de grilles
print-per-page = Grilles par page
print-paper = Papier
paper-a4 = A4
paper-letter = Lettre US
print-explanation = Les solutions sont à la fin, sur leurs propres pages. Chaque grille a son code QR : scannez-le si vous bloquez, et demandez un indice.
print-save = Enregistrer le PDF
print-making = Création de la grille { $position } sur { $count }…
print-laying-out = Vérification et mise en page…
print-saved = Le PDF est prêt.
print-cancelled = Annulé. Aucun fichier n’a été créé.
print-failed = Le PDF n’a pas pu être enregistré : { $reason }
print-puzzle_count = Un PDF contient de 1 à { $limit } grilles.
print-no_solution = La grille { $position } n’a pas de solution, donc rien n’a été imprimé.
print-several_solutions = La grille { $position } a plusieurs solutions, donc rien n’a été imprimé.
print-undecided = La vérification de la grille { $position } a épuisé ses étapes, donc rien n’a été imprimé.
print-link_too_long = L’adresse de ce site est trop longue pour un code QR.
pdf-title = Suguru
pdf-solutions = Solutions
pdf-scan =
    Vous bloquez ?
    Scannez le code pour un indice.
counter-down = { $name } : une de moins
counter-up = { $name } : une de plus
