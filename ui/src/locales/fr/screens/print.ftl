## Print

print-what = Quoi imprimer
print-this = Cette grille
print-these = Ces grilles
print-pack = Nouvelles grilles
print-kept = Déjà enregistrées
print-which = Quelles grilles
print-format = Type de fichier
print-count = Nombre de grilles
print-title = Titre
print-levels = Niveaux
print-sizes = Tailles
print-several = un choix ou plusieurs
print-easy-to-expert = De Facile à Expert
print-others = Créer d’autres grilles
print-large = Gros caractères
print-large-detail = 16 points ou plus, noir sur blanc
print-folded = Livret plié
print-folded-detail =
    { $paper ->
        [letter] Demi-pages
        [six_by_nine] Pages de 6×9 pouces
       *[a4] Pages A5
    }, dans l’ordre du recto verso
print-cover = Couverture
print-cover-detail = Avec le titre, les règles et un exemple
print-qr = Codes QR
print-qr-detail = Scannez-en un si vous bloquez, et demandez un indice
print-solutions-end = À la fin
print-solutions-apart = Fichier à part
print-solutions-none = Sans
print-per-page = Grilles par page
print-per-page-detail = Moins si les cases deviennent trop petites.
print-paper = Papier
paper-a4 = A4
paper-letter = Lettre US
paper-a5 = A5
paper-six_by_nine = 6×9 po
print-paper-detail = A5 et 6×9 sont des pages de livre, avec une marge plus large côté reliure.
print-preview = Aperçu
print-enlarge = Agrandir les pages
print-page = Page { $page }
print-solutions-page = Solutions, page { $page }
print-pages =
    { $pages } { $pages ->
        [one] page
       *[other] pages
    }
print-sheets =
    { $pages } pages sur { $sheets } { $sheets ->
        [one] feuille
       *[other] feuilles
    }.
print-two-sided = Imprimez en recto verso, sur le bord court.
print-solution-pages = Solutions : { print-pages }
print-puzzles-first = Ces grilles sont nouvelles : enregistrez d’abord leur PDF. Les précédentes sont sous « { print-kept } ».
print-reveal-title = Cela compte comme un indice
print-reveal-one = Vous n’avez pas encore résolu cette grille. Votre résultat indiquera que vous avez vu sa solution.
print-reveal-pack =
    { $count ->
        [one] Vous avez commencé une de ces grilles. Son résultat indiquera que vous avez vu la solution.
       *[other] Vous avez commencé { $count } de ces grilles. Leurs résultats indiqueront que vous avez vu la solution.
    }
print-reveal = Afficher quand même
print-save = Enregistrer le PDF
print-save-solutions = Enregistrer les solutions
print-saving = En cours…
print-making = Création de la grille { $position } sur { $count }…
print-laying-out = Vérification et mise en page…
print-saved = Le PDF est prêt.
print-saved-puzzles = Le PDF est prêt. Les solutions s’enregistrent à part.
print-saved-solutions = Les solutions sont prêtes.
print-cancelled = Annulé. Aucun fichier n’a été créé.
print-failed = Le fichier n’a pas pu être enregistré : { $reason }
print-puzzle_count = Un PDF contient de 1 à { $limit } grilles.
print-no_solution = La grille { $position } n’a pas de solution, donc rien n’a été imprimé.
print-several_solutions = La grille { $position } a plusieurs solutions, donc rien n’a été imprimé.
print-undecided = La vérification de la grille { $position } a épuisé ses étapes, donc rien n’a été imprimé.
print-no-master = Le niveau Maître demande au moins 6×6, ou 7×7 avec de grandes zones.
print-link_too_long = L’adresse de ce site est trop longue pour un code QR.
print-title_too_long = Un titre compte au plus { $limit } caractères.
print-missing_letters = Suguru ne peut pas imprimer { $letters }. Modifiez le titre.
print-no_room = La grille { $position } ne tient pas sur une page de ce format.
picture-which = Quelle grille
picture-shows = L’image montre
picture-puzzle = Grille
picture-solution = Solution
picture-colour = Couleur
picture-black = Noir et blanc
picture-tinted = En couleurs
picture-size-png = { $width } × { $height } mm à { $dpi } ppp
picture-size-svg = { $width } × { $height } mm, nette à toute taille
picture-saved = L’image est prête.
pdf-title = Suguru
pdf-count =
    { $count } { $count ->
        [one] grille
       *[other] grilles
    }
pdf-notes = Notes
pdf-solutions = Solutions
pdf-scan =
    Vous bloquez ?
    Scannez le code pour un indice.
