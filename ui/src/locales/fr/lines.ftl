## A game that went on in more than one place

lines-status = Cette partie a une autre version.
lines-compare = Comparer
lines-title = Versions de cette partie
lines-explanation = Elle a été poursuivie à plusieurs endroits. Chaque version est gardée jusqu’à ce que vous la supprimiez ou résolviez la grille.
line-here = Sur la grille
line-other = Autre version
line-open = Ouvrir celle-ci
line-remove = Supprimer
line-remove-sure = Supprimer pour de bon
line-numbers =
    { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }
