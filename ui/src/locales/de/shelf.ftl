## My puzzles

shelf = Meine Sammlung
shelf-count =
    { $count ->
        [one] Ein Rätsel aufbewahrt
       *[other] { $count } Rätsel aufbewahrt
    }
shelf-detail = Eigene und mitgebrachte Rätsel
shelf-empty = Noch leer. Speichere ein Rätsel beim Zeichnen, im Spiel unter Mehr oder aus seinem Ergebnis.
shelf-keep = In meine Sammlung
shelf-kept = Gespeichert. Deine Sammlung steht unter Meine Rätsel.
shelf-already = Dieses Rätsel ist in deiner Sammlung.
shelf-name = Name
shelf-save = Speichern
shelf-rename = Name ändern
shelf-edit = Kopie bearbeiten
shelf-remove = Entfernen
shelf-removed = Entfernt: { $name }
shelf-booklet = Heft
shelf-choose = Tippe sie in der Reihenfolge des Hefts an.
shelf-all = Alle
shelf-none = Keine
shelf-print = Drucken ({ $count })
merge-new_kept =
    { $count ->
        [one] Ein Rätsel kommt in deine Sammlung.
       *[other] { $count } Rätsel kommen in deine Sammlung.
    }
merge-renamed_kept =
    { $count ->
        [one] Ein Rätsel deiner Sammlung erhält seinen neueren Namen.
       *[other] { $count } Rätsel deiner Sammlung erhalten ihren neueren Namen.
    }
