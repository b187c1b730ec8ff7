## Saves and backups

backup = Sicherung
backup-explanation = Eine Datei enthält deine Rätsel, Statistik und Serie. Ein Import ergänzt, was schon da ist.
backup-import = Importieren
backup-exported = Die Sicherung wurde exportiert.
backup-not-written = Die Sicherung ließ sich nicht schreiben: { $reason }
backup-too_large = Diese Datei hat über { $megabytes } MB, zu viel für eine Sicherung. Nichts wurde geändert.
backup-not_a_backup = Diese Datei ist keine Suguru-Sicherung. Nichts wurde geändert.
backup-newer = Diese Sicherung stammt von einer neueren Version. Aktualisiere Suguru und importiere sie dann. Nichts wurde geändert.
backup-damaged = Diese Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert.
backup-read_only = Deine Daten stammen von einer neueren Version, daher lässt sich nichts importieren. Aktualisiere zuerst Suguru.
import-title = Das ändert sich
merge-new_solve =
    { $count ->
        [one] Ein gelöstes Rätsel kommt hinzu.
       *[other] { $count } gelöste Rätsel kommen hinzu.
    }
merge-earlier_solve =
    { $count ->
        [one] Ein Rätsel wurde in der Sicherung früher gelöst, und dieses erste Ergebnis zählt.
       *[other] { $count } Rätsel wurden in der Sicherung früher gelöst, und diese ersten Ergebnisse zählen.
    }
merge-new_day =
    { $count ->
        [one] Ein Tagesrätsel wird im Kalender abgehakt.
       *[other] { $count } Tagesrätsel werden im Kalender abgehakt.
    }
merge-timely_day =
    { $count ->
        [one] Ein verspätetes Tagesrätsel zählt als pünktlich.
       *[other] { $count } verspätete Tagesrätsel zählen als pünktlich.
    }
merge-new_game =
    { $count ->
        [one] Ein laufendes Rätsel kommt hinzu.
       *[other] { $count } laufende Rätsel kommen hinzu.
    }
merge-second_game =
    { $count ->
        [one] Ein Spiel zu einem schon gelösten Rätsel kommt hinzu, zum erneuten Spielen.
       *[other] { $count } Spiele zu schon gelösten Rätseln kommen hinzu, zum erneuten Spielen.
    }
merge-further_game =
    { $count ->
        [one] Eines deiner Spiele wurde in der Sicherung weitergespielt und rückt vor.
       *[other] { $count } deiner Spiele wurden in der Sicherung weitergespielt und rücken vor.
    }
merge-parted_game =
    { $count ->
        [one] Ein Spiel ist in der Sicherung anders verlaufen. Deines bleibt auf dem Brett, und von dort kannst du das andere öffnen.
       *[other] { $count } Spiele sind in der Sicherung anders verlaufen. Deine bleiben auf dem Brett, und von dort kannst du die anderen öffnen.
    }
merge-solved_game =
    { $count ->
        [one] Eines deiner Spiele wurde in der Sicherung zu Ende gespielt und verlässt deine Liste.
       *[other] { $count } deiner Spiele wurden in der Sicherung zu Ende gespielt und verlassen deine Liste.
    }
merge-hinted_game =
    { $count ->
        [one] Bei einem deiner Spiele zählt auch die Hilfe aus der Sicherung.
       *[other] Bei { $count } deiner Spiele zählt auch die Hilfe aus der Sicherung.
    }
merge-lesson =
    { $count ->
        [one] Eine Lektion rückt vor.
       *[other] { $count } Lektionen rücken vor.
    }
merge-draft = Das Rätsel, das du gezeichnet hast, kommt hinzu.
merge-new_pack =
    { $count ->
        [one] Ein gedrucktes Heft kommt hinzu.
       *[other] { $count } gedruckte Hefte kommen hinzu.
    }
merge-later_pack =
    { $count ->
        [one] Ein gedrucktes Heft übernimmt die Optionen seines späteren Drucks.
       *[other] { $count } gedruckte Hefte übernehmen die Optionen ihres späteren Drucks.
    }
merge-detail = Details früherer Rätsel kommen hinzu, etwa die Zeiten von Freunden.
import-only-settings = Deine Rätsel und Ergebnisse enthalten schon alles aus dieser Sicherung.
import-settings = Auch die Einstellungen übernehmen
import-settings-detail = In der Sicherung anders eingestellt: { $names }.
import-recipe = Größe und Stufe neuer Rätsel
import-undoable = Du kannst den Import eine Woche lang rückgängig machen.
import-confirm = Sicherung importieren
import-nothing = Alles aus dieser Sicherung ist schon da. Nichts wurde geändert.
import-busy = Wird importiert …
import-done = Die Sicherung wurde importiert.
import-not-stored = Die Sicherung ließ sich nicht speichern und wurde nicht importiert. Ist der Speicher voll?
import-undone =
    { $count ->
        [0] Der Import wurde rückgängig gemacht.
        [one] Der Import wurde rückgängig gemacht, bis auf ein Spiel, das du seitdem weitergespielt hast.
       *[other] Der Import wurde rückgängig gemacht, bis auf { $count } Spiele, die du seitdem weitergespielt hast.
    }
import-not-undone = Der Import ließ sich in deinen gespeicherten Daten nicht rückgängig machen. Ist der Speicher voll?
