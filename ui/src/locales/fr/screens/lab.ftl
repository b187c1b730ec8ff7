## The Solver lab

lab-views = Solveur à regarder
lab-backtracking = Retour arrière
lab-coloring = Coloration
lab-genetic = Génétique
lab-race = Course
lab-about = Comment ça marche
lab-play = Lecture
lab-replay = Revoir
lab-position = Progression
lab-speed = Vitesse : { $speed }×
lab-working = Calcul en cours…
lab-solved = Résolu
lab-unsolvable = Aucune solution
lab-gave_up = Abandon
lab-move = Coup { $number }
lab-fast-forward = Avance rapide : { $count } coups à la fois.
lab-steps-exact =
    { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }
lab-steps-logic =
    { $count ->
        [one] { $count } déduction
       *[other] { $count } déductions
    }
lab-steps-backtracking =
    { $count ->
        [one] { $count } chiffre essayé
       *[other] { $count } chiffres essayés
    }
lab-steps-coloring =
    { $count ->
        [one] { $count } couleur essayée
       *[other] { $count } couleurs essayées
    }
lab-steps-genetic =
    { $count ->
        [one] { $count } grille engendrée
       *[other] { $count } grilles engendrées
    }
lab-begin-backtracking = Remplir la première case vide, et reculer si rien ne convient.
lab-wrote = Le { $digit } convient en { $cell } pour l’instant.
lab-wiped = C’est une impasse, donc { $cell } est effacée.
lab-filled = Cases remplies
lab-begin-coloring = Chaque case est un sommet. Une arête relie ceux qui doivent différer.
lab-graph = Sommets du graphe
lab-tap-vertex = Touchez un sommet pour voir ses arêtes.
lab-palette-vertex = Palette { $number }
lab-vertex-colored = { $vertex }, couleur { $color }
lab-vertex-edges =
    { $count ->
        [one] { $vertex } : { $count } arête
       *[other] { $vertex } : { $count } arêtes
    }
lab-layer-edges =
    { $count ->
        [one] { $layer } : { $count } arête
       *[other] { $layer } : { $count } arêtes
    }
lab-joined = { $layer } : { $vertices }.
lab-layer-side = Côtés
lab-layer-corner = Coins
lab-layer-region = Zones
lab-layer-clue = Chiffres donnés
lab-layer-size = Tailles des zones
lab-layer-palette = Palette
lab-why-side = Deux cases qui partagent un côté doivent différer.
lab-why-corner = Deux cases qui se touchent par un coin doivent différer.
lab-why-region = Toutes les cases d’une zone doivent différer.
lab-why-clue = Un chiffre donné est relié à ceux d’une autre valeur.
lab-why-size = Une case est reliée aux chiffres donnés trop grands pour sa zone.
lab-why-palette = Un sommet par chiffre lie chaque couleur à son chiffre.
lab-painted = { $vertex } prend une couleur qu’aucun voisin n’a.
lab-unpainted = C’est une impasse, donc { $vertex } perd sa couleur.
lab-colored = Sommets colorés
lab-generation = Génération { $number }
lab-clashing =
    { $count ->
        [0] La meilleure grille n’enfreint aucune règle.
        [one] Une case de la meilleure grille enfreint une règle.
       *[other] { $count } cases de la meilleure grille enfreignent une règle.
    }
lab-penalty-best = Min.
lab-penalty-mean = Moy.
lab-plain = Simple
lab-reseed = Partir d’une autre population
lab-name-exact = Compteur exact
lab-name-logic = Indices
lab-name-backtracking = { lab-backtracking }
lab-name-coloring = Coloration de graphe
lab-name-genetic = { lab-genetic }
lab-name-plain_genetic = Génétique simple
lab-winner = Le plus rapide : { $solver }
lab-race-scale = Chronométré sur cet appareil. Les barres sont logarithmiques : chaque longueur égale multiplie le temps.
lab-timing = Mesure { $position } sur { $count }…
lab-timed = Mesuré
lab-about-backtracking = Prenez la première case vide et essayez 1, 2, 3 et ainsi de suite. Si un chiffre ne gêne rien dans sa zone ni autour, passez à la case suivante. Si aucun ne convient, reculez et changez la case précédente.
lab-footnote-backtracking = Aucune solution ne lui échappe, mais une erreur précoce sur une grande grille peut coûter des millions de coups.
lab-about-coloring = Les règles et les chiffres donnés deviennent des arêtes entre les sommets qui doivent différer. Une méthode qui ignore tout du Suguru (DSATUR) colore ensuite le graphe, toujours au sommet auquel il reste le moins de couleurs. La palette sous la grille retraduit les couleurs en chiffres.
lab-footnote-coloring = D’après un article d’Alejandra Ortiz Duran dans la Wolfram Community.
lab-about-genetic = Cent grilles pleines reçoivent une pénalité par règle enfreinte. Les meilleures deviennent des parents, dont les enfants mêlent les lignes ou les zones, puis mutent. La courbe montre la pénalité minimale et la moyenne ; 0 signifie résolu. La mutation vise les conflits, sauf en mode Simple, qui mute à l’aveugle et se bloque souvent.
lab-footnote-genetic = D’après suguru-ga de Luiz Cartolano.
lab-about-race = Les solveurs classiques affrontent les deux du jeu : les indices, qui raisonnent comme une personne, et le compteur exact, qui prouve aussi qu’il n’y a pas de seconde solution.
lab-footnote-race = Chacun dispose d’un nombre limité d’étapes. Un abandon ne dit rien de la grille.
