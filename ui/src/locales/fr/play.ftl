## Play

number-pad = Chiffres
undo = Défaire
redo = Refaire
erase = Effacer
notes = Notes
auto-notes = Notes auto
check = Vérifier
hint = Indice
time = Temps
pause = Pause
paused = En pause
resume = Reprendre
more = Plus
restart = Réinitialiser
list-region = Énumérer la zone
watch-solved = Regarder les solveurs (compte comme un indice)
zoom = Zoom
zoom-fit = Ajuster
zoom-size = Taille de la grille
focus = Focus
checked =
    { $count ->
        [0] Aucun chiffre faux pour l’instant.
        [one] Un chiffre est faux.
       *[other] { $count } chiffres sont faux.
    }
full-but-wrong = La grille est pleine, mais quelque chose est faux.
