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
restarted = Retour au début. Défaire rétablit tout.
position-replaced = Les chiffres recopiés remplacent ceux que vous aviez ici. Défaire les rétablit.
list-region = Lire la zone
watch-solved = Regarder les solveurs (compte comme un indice)
zoom = Zoom
zoom-fit = Ajuster
zoom-size = Taille de la grille
focus = Focus
focus-leave = Quitter Focus
checked =
    { $count ->
        [0] Aucun chiffre faux pour l’instant.
        [one] Un chiffre est faux.
       *[other] { $count } chiffres sont faux.
    }
full-but-wrong = La grille est pleine, mais quelque chose est faux.
finish = Terminer
finish-offer = Le reste va de soi.
take-out = Le retirer
picked-number = Chaque case touchée reçoit un { $digit }.
picked-note = Chaque case touchée reçoit la note { $digit }.
unfit = Cette zone s’arrête à { $size } : elle n’a pas de { $digit }.
picked-stop = Arrêter
hand-notes-kept =
    { $count ->
        [one] Vos notes sont gardées dans une case.
       *[other] Vos notes sont gardées dans { $count } cases.
    }
hand-notes-fill = Les compléter
colours = Couleurs
keys = Clavier
key-shift = Maj
key-control = Ctrl
key-delete = Suppr
key-move = Déplacer la sélection
key-select = Sélectionner plusieurs cases
key-number = Écrire un chiffre
key-note = Écrire une note
key-what-if = Commencer ou abandonner une hypothèse
key-keep = Garder l’hypothèse
key-apply = Appliquer l’indice
key-escape = Fermer ou désélectionner
number-first = Chiffre d’abord
number-first-detail = Choisissez un chiffre, puis touchez ses cases
