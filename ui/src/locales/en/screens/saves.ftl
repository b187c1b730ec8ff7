## Saves and backups

backup = Backup
backup-explanation = One file holds your games, stats and streak. Importing adds it to what is here.
backup-import = Import
backup-exported = The backup has been exported.
backup-not-written = The backup could not be written: { $reason }
backup-too_large = That file is over { $megabytes } MB, too large for a backup. Nothing has changed.
backup-not_a_backup = That file is not a Suguru backup. Nothing has changed.
backup-newer = That backup comes from a newer version. Update Suguru, then import it. Nothing has changed.
backup-damaged = That backup is damaged or cut short. Nothing has changed.
backup-read_only = Your data comes from a newer version, so nothing can be imported. Update Suguru first.
import-title = What will change
merge-new_solve =
    { $count ->
        [one] One solved puzzle is added.
       *[other] { $count } solved puzzles are added.
    }
merge-earlier_solve =
    { $count ->
        [one] One puzzle was solved earlier in the backup, and that first result will count.
       *[other] { $count } puzzles were solved earlier in the backup, and those first results will count.
    }
merge-new_day =
    { $count ->
        [one] One Daily is ticked in the calendar.
       *[other] { $count } Dailies are ticked in the calendar.
    }
merge-timely_day =
    { $count ->
        [one] One late Daily will count as on time.
       *[other] { $count } late Dailies will count as on time.
    }
merge-new_game =
    { $count ->
        [one] One game in progress is added.
       *[other] { $count } games in progress are added.
    }
merge-second_game =
    { $count ->
        [one] One game of a puzzle that is solved is added, to play again.
       *[other] { $count } games of puzzles that are solved are added, to play again.
    }
merge-further_game =
    { $count ->
        [one] One of your games was played on in the backup, and moves ahead.
       *[other] { $count } of your games were played on in the backup, and move ahead.
    }
merge-parted_game =
    { $count ->
        [one] One game went another way in the backup. Yours stays on the board, and you can open the other from it.
       *[other] { $count } games went another way in the backup. Yours stay on the board, and you can open the others from there.
    }
merge-solved_game =
    { $count ->
        [one] One of your games was played to its end in the backup, and leaves your list.
       *[other] { $count } of your games were played to their end in the backup, and leave your list.
    }
merge-hinted_game =
    { $count ->
        [one] One of your games will also count the help taken in the backup.
       *[other] { $count } of your games will also count the help taken in the backup.
    }
merge-lesson =
    { $count ->
        [one] One lesson moves ahead.
       *[other] { $count } lessons move ahead.
    }
merge-draft = The puzzle that you were drawing is added.
merge-new_pack =
    { $count ->
        [one] One printed pack is added.
       *[other] { $count } printed packs are added.
    }
merge-later_pack =
    { $count ->
        [one] One printed pack takes the choices of its later copy.
       *[other] { $count } printed packs take the choices of their later copies.
    }
merge-detail = Details of earlier games are added, such as friends’ times.
import-only-settings = Your games and results already hold all that is in this backup.
import-settings = Take its settings too
import-settings-detail = Set differently in the backup: { $names }.
import-recipe = Size and level of new puzzles
import-undoable = You can undo the import for a week.
import-confirm = Import the backup
import-nothing = Everything in that backup is here already. Nothing has changed.
import-busy = Importing…
import-done = The backup has been imported.
import-not-stored = The backup could not be stored, so it was not imported. Is the storage full?
import-undone =
    { $count ->
        [0] The import has been undone.
        [one] The import has been undone, except for one game that you have played on since.
       *[other] The import has been undone, except for { $count } games that you have played on since.
    }
import-not-undone = The import could not be undone in your saved data. Is the storage full?
