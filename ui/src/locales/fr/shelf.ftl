## My puzzles

shelf = Mes grilles
shelf-count =
    { $count ->
        [one] { $count } grille conservée
       *[other] { $count } grilles conservées
    }
shelf-detail = Celles que vous créez ou ajoutez
shelf-empty = Rien pour l’instant. Enregistrez une grille depuis l’éditeur, le menu Plus d’une partie ou son résultat.
shelf-keep = Ajouter à Mes grilles
shelf-kept = Enregistrée. Mes grilles se trouve dans Mes parties.
shelf-already = Cette grille est dans Mes grilles.
shelf-name = Nom
shelf-save = Enregistrer
shelf-rename = Renommer
shelf-edit = Modifier une copie
shelf-remove = Retirer
shelf-removed = Retirée : { $name }
shelf-booklet = Livret
shelf-choose = Touchez-les dans l’ordre du livret.
shelf-all = Toutes
shelf-none = Aucune
shelf-print = Imprimer ({ $count })
merge-new_kept =
    { $count ->
        [one] Une grille est ajoutée à Mes grilles.
       *[other] { $count } grilles sont ajoutées à Mes grilles.
    }
merge-renamed_kept =
    { $count ->
        [one] Une de vos grilles prend son nom le plus récent.
       *[other] { $count } de vos grilles prennent leur nom le plus récent.
    }
