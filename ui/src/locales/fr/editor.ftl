## The editor

cell-label-undrawn = { $cell }, { $content }, pas encore dans une zone
editor-region = Zone
editor-clear = Vider
editor-cleared = La grille est vide. Défaire la rétablit.
editor-columns = Colonnes
editor-rows = Lignes
editor-size-detail = Les colonnes s’ajoutent ou s’ôtent à droite, les lignes en bas.
editor-done = Terminé
editor-play = Jouer
editor-show = Voir
editor-start = Réglez la taille, puis glissez sur les cases de chaque zone. Touchez une case pour y mettre un chiffre.
editor-undrawn = { $count } cases ne sont encore dans aucune zone.
editor-pick = Touchez les cases d’une zone, puis Terminé.
editor-picked = Nouvelle zone : { $cells }.
editor-too-large = Une zone a au plus { $limit } cases.
editor-select-first = Touchez d’abord une case, puis son chiffre.
editor-no-clues = Les zones sont complètes. Touchez maintenant une case, puis son chiffre.
editor-checking = Vérification…
clash-too_large = Le { $digit } en { $cell } dépasse la taille de sa zone.
verdict-one_solution =
    Solution unique.
    Niveau : { $level }.
verdict-several-named = Plusieurs solutions, qui diffèrent en { $cells }. Manque-t-il un chiffre ?
verdict-several-marked = Plusieurs solutions, qui diffèrent aux { $count } cases marquées. Manque-t-il un chiffre ?
verdict-wrong-clue-named = Aucune solution. Sans le chiffre en { $cells }, il y en aurait une.
verdict-wrong-clue-marked = Aucune solution. Sans l’un des chiffres marqués, il y en aurait une. Vérifiez d’abord { $cell }.
verdict-conflicting_clues = Aucune solution. Les chiffres marqués sont incompatibles, et il y a plus d’une erreur.
verdict-unfillable = Aucune solution. Les cases marquées autour de { $cell } sont impossibles à remplir. Vérifiez leurs bords.
verdict-unlocated = Aucune solution. La recherche a épuisé ses étapes sans trouver l’endroit.
verdict-undecided = La recherche a épuisé ses étapes sans pouvoir compter les solutions. D’autres chiffres aideront.
