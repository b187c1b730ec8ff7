## My puzzles

shelf = Mijn verzameling
shelf-count =
    { $count ->
        [one] Eén puzzel bewaard
       *[other] { $count } puzzels bewaard
    }
shelf-detail = Bewaar wat je maakt of meebrengt
shelf-empty = Nog leeg. Bewaar een puzzel die je tekent, via Meer in een spel, of vanuit het resultaat.
shelf-keep = In mijn verzameling
shelf-kept = Bewaard. Je verzameling staat onder Mijn puzzels.
shelf-already = Deze puzzel zit in je verzameling.
shelf-name = Naam
shelf-save = Bewaren
shelf-rename = Naam wijzigen
shelf-edit = Kopie bewerken
shelf-remove = Verwijderen
shelf-removed = Verwijderd: { $name }
shelf-booklet = Boekje
shelf-choose = Tik ze aan in de volgorde van het boekje.
shelf-all = Alle
shelf-none = Geen
shelf-print = Afdrukken ({ $count })
merge-new_kept =
    { $count ->
        [one] Er komt één puzzel bij in je verzameling.
       *[other] Er komen { $count } puzzels bij in je verzameling.
    }
merge-renamed_kept =
    { $count ->
        [one] Eén puzzel in je verzameling krijgt zijn latere naam.
       *[other] { $count } puzzels in je verzameling krijgen hun latere naam.
    }
