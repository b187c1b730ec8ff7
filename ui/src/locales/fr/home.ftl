## Home and new puzzles

tagline = Aussi appelé Tectonic
welcome = Vous découvrez le Suguru ?
welcome-detail = Apprenez les deux règles en une minute.
continue = Continuer
all-games = Parties en cours ({ $count })
menu-learn = Apprendre
menu-open = Ouvrir une grille
menu-editor = Dessiner une grille
menu-print = Imprimer
menu-lab = Labo des solveurs
new-puzzle = Nouvelle grille
choose-kind = Taille et niveau :
start = Commencer
size = Taille
level = Niveau
needs-easy = Chaque chiffre se trouve directement.
needs-medium = Demande d’éliminer des chiffres, zone par zone.
needs-hard = Demande des paires qui se touchent d’une zone à l’autre.
needs-expert = Demande de temps en temps un court « et si ».
bigger-regions-detail = Jusqu’à sept cases au lieu de cinq
cannot-play = Cette grille ne peut pas être ouverte.
cannot-play-improper = Cette grille n’a pas exactement une solution.
cannot-play-nothing_to_fill = Cette grille n’a aucune case vide.
cannot-play-no_such_daily = Cette date n’a pas encore de grille du jour.
cannot-play-no_such_game = Cette partie a été supprimée.
cannot-generate = Cette taille et ce niveau sont impossibles à créer. Choisissez-en d’autres.
home-play = Jouer
home-solved-in = Résolue en { $time }
home-tomorrow = Demain : { $level }
home-no-streak = Une nouvelle chaque jour
home-rescue = Finissez la grille d’hier
home-rescue-detail =
    { $days ->
        [one] Résolvez-la aujourd’hui pour garder votre série.
       *[other] Résolvez-la aujourd’hui pour garder votre série de { $days } jours.
    }
menu-home = Aujourd’hui
menu-games = Mes parties
menu-record = Mon bilan
add-puzzle = Ajouter une grille
add-scan = D’un journal, d’un livre ou d’une capture d’écran
add-open = D’un lien, d’un fichier ou d’un texte
add-editor = Recopiez-en une, ou créez la vôtre
learn-lab = Regardez trois programmes résoudre une grille.
not-saved = Non enregistré
shape = Forme
shape-rectangle = Rectangle
shape-ring = Anneau
shape-diamond = Losange
shape-heart = Cœur
shape-cross = Croix
shape-frame = Cadre
shape-pyramid = Pyramide
shape-hourglass = Sablier
shape-clover = Trèfle
size-other = Autre taille
size-too-small = Trop petit pour ce niveau : ce sera { $size }.
size-shaped = { $size } ({ $count } cases)
editor-columns = Colonnes
editor-rows = Lignes
menu-scan = Scanner une grille
