## Saves and backups

save-recovered = Ein Spielstand war beschädigt, daher gilt seine letzte gute Kopie. Der beschädigte wurde beiseitegelegt.
save-lost = Ein Teil deiner Daten war unrettbar beschädigt und wurde beiseitegelegt. Der Rest ist intakt.
save-newer = Deine Daten stammen von einer neueren Suguru-Version und bleiben unberührt. Aktualisiere die App: Bis dahin wird nichts gespeichert.
save-failed = Deine Züge werden nicht gespeichert. Ist der Speicher voll? Du kannst weiterspielen. ({ $reason })
backup = Sicherung
backup-explanation = Eine Datei enthält deine Rätsel, Statistik und Serie. Ein Import ergänzt, was schon da ist.
backup-export = Exportieren
backup-import = Importieren
backup-exported = Die Sicherung wurde exportiert.
backup-not-written = Die Sicherung ließ sich nicht schreiben: { $reason }
backup-imported =
    Hinzugefügt: { $games ->
        [one] ein laufendes Rätsel
       *[other] { $games } laufende Rätsel
    }, { $solves ->
        [one] eine Lösung
       *[other] { $solves } Lösungen
    } und { $days ->
        [one] ein Tagesrätsel
       *[other] { $days } Tagesrätsel
    }.
backup-too_large = Diese Datei hat über { $megabytes } MB, zu viel für eine Sicherung. Nichts wurde geändert.
backup-not_a_backup = Diese Datei ist keine Suguru-Sicherung. Nichts wurde geändert.
backup-newer = Diese Sicherung stammt von einer neueren Version. Aktualisiere Suguru und importiere sie dann. Nichts wurde geändert.
backup-damaged = Diese Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert.
