## Saves and backups

backup = Back-up
backup-explanation = Eén bestand bevat je puzzels, statistieken en reeks. Importeren voegt het toe aan wat er al is.
backup-import = Importeren
backup-exported = De back-up is geëxporteerd.
backup-not-written = De back-up kon niet worden geschreven: { $reason }
backup-too_large = Dat bestand is groter dan { $megabytes } MB, te groot voor een back-up. Er is niets veranderd.
backup-not_a_backup = Dat bestand is geen back-up van Suguru. Er is niets veranderd.
backup-newer = Die back-up komt van een nieuwere versie. Werk Suguru bij en importeer hem dan. Er is niets veranderd.
backup-damaged = Die back-up is beschadigd of onvolledig. Er is niets veranderd.
backup-read_only = Je gegevens komen van een nieuwere versie, dus er kan niets worden geïmporteerd. Werk Suguru eerst bij.
import-title = Dit verandert er
merge-new_solve =
    { $count ->
        [one] Er komt één opgeloste puzzel bij.
       *[other] Er komen { $count } opgeloste puzzels bij.
    }
merge-earlier_solve =
    { $count ->
        [one] Eén puzzel is in de back-up eerder opgelost, en dat eerste resultaat telt.
       *[other] { $count } puzzels zijn in de back-up eerder opgelost, en die eerste resultaten tellen.
    }
merge-new_day =
    { $count ->
        [one] Eén dagpuzzel wordt afgevinkt in de kalender.
       *[other] { $count } dagpuzzels worden afgevinkt in de kalender.
    }
merge-timely_day =
    { $count ->
        [one] Eén te late dagpuzzel telt als op tijd.
       *[other] { $count } te late dagpuzzels tellen als op tijd.
    }
merge-new_game =
    { $count ->
        [one] Er komt één lopende puzzel bij.
       *[other] Er komen { $count } lopende puzzels bij.
    }
merge-second_game =
    { $count ->
        [one] Er komt één spel bij van een al opgeloste puzzel, om opnieuw te spelen.
       *[other] Er komen { $count } spellen bij van al opgeloste puzzels, om opnieuw te spelen.
    }
merge-further_game =
    { $count ->
        [one] Eén van je spellen is in de back-up verder gespeeld en schuift op.
       *[other] { $count } van je spellen zijn in de back-up verder gespeeld en schuiven op.
    }
merge-parted_game =
    { $count ->
        [one] Eén spel is in de back-up anders verlopen. Het jouwe blijft op het bord, en van daaruit open je het andere.
       *[other] { $count } spellen zijn in de back-up anders verlopen. De jouwe blijven op het bord, en van daaruit open je de andere.
    }
merge-solved_game =
    { $count ->
        [one] Eén van je spellen is in de back-up uitgespeeld en verdwijnt uit je lijst.
       *[other] { $count } van je spellen zijn in de back-up uitgespeeld en verdwijnen uit je lijst.
    }
merge-hinted_game =
    { $count ->
        [one] Bij één van je spellen telt ook de hulp uit de back-up mee.
       *[other] Bij { $count } van je spellen telt ook de hulp uit de back-up mee.
    }
merge-lesson =
    { $count ->
        [one] Eén les schiet op.
       *[other] { $count } lessen schieten op.
    }
merge-draft = De puzzel die je aan het tekenen was komt erbij.
merge-new_pack =
    { $count ->
        [one] Er komt één afgedrukte bundel bij.
       *[other] Er komen { $count } afgedrukte bundels bij.
    }
merge-later_pack =
    { $count ->
        [one] Eén afgedrukte bundel krijgt de keuzes van de latere afdruk.
       *[other] { $count } afgedrukte bundels krijgen de keuzes van de latere afdruk.
    }
merge-detail = Er komen details van eerdere puzzels bij, zoals tijden van vrienden.
import-only-settings = Je puzzels en resultaten bevatten al alles uit deze back-up.
import-settings = Ook de instellingen overnemen
import-settings-detail = In de back-up anders ingesteld: { $names }.
import-recipe = Formaat en niveau van nieuwe puzzels
import-undoable = Je kunt het importeren een week lang ongedaan maken.
import-confirm = Back-up importeren
import-nothing = Alles uit die back-up is er al. Er is niets veranderd.
import-busy = Bezig met importeren…
import-done = De back-up is geïmporteerd.
import-not-stored = De back-up kon niet worden opgeslagen en is dus niet geïmporteerd. Is de opslag vol?
import-undone =
    { $count ->
        [0] Het importeren is ongedaan gemaakt.
        [one] Het importeren is ongedaan gemaakt, op één spel na dat je daarna verder hebt gespeeld.
       *[other] Het importeren is ongedaan gemaakt, op { $count } spellen na die je daarna verder hebt gespeeld.
    }
import-not-undone = Het importeren kon in je opgeslagen gegevens niet ongedaan worden gemaakt. Is de opslag vol?
