## Saves and backups

save-recovered = A save was damaged, so its last good copy is in use. The damaged one has been set aside.
save-lost = Part of your saved data was damaged beyond repair, and has been set aside. The rest is intact.
save-newer = Your data comes from a newer version of Suguru and is left untouched. Update the app: until then, nothing you play is saved.
save-failed = Your moves are not being saved. Is the storage full? You can play on. ({ $reason })
backup = Backup
backup-explanation = One file holds your games, stats and streak. Importing adds it to what is here.
backup-export = Export
backup-import = Import
backup-exported = The backup has been exported.
backup-not-written = The backup could not be written: { $reason }
backup-imported =
    Added { $games ->
        [one] one game
       *[other] { $games } games
    }, { $solves ->
        [one] one solve
       *[other] { $solves } solves
    } and { $days ->
        [one] one Daily
       *[other] { $days } Dailies
    }.
backup-too_large = That file is over { $megabytes } MB, too large for a backup. Nothing has changed.
backup-not_a_backup = That file is not a Suguru backup. Nothing has changed.
backup-newer = That backup comes from a newer version. Update Suguru, then import it. Nothing has changed.
backup-damaged = That backup is damaged or cut short. Nothing has changed.
