## Saves and backups

save-recovered = Een opgeslagen bestand was beschadigd, dus de laatste goede kopie is in gebruik. Het beschadigde is apart gezet.
save-lost = Een deel van je gegevens was onherstelbaar beschadigd en is apart gezet. De rest is intact.
save-newer = Je gegevens komen van een nieuwere versie van Suguru en blijven onaangeroerd. Werk de app bij: tot dan wordt niets opgeslagen.
save-failed = Je zetten worden niet opgeslagen. Is de opslag vol? Je kunt doorspelen. ({ $reason })
backup = Back-up
backup-explanation = Eén bestand bevat je puzzels, statistieken en reeks. Importeren voegt het toe aan wat er al is.
backup-export = Exporteren
backup-import = Importeren
backup-exported = De back-up is geëxporteerd.
backup-not-written = De back-up kon niet worden geschreven: { $reason }
backup-imported =
    Toegevoegd: { $games ->
        [one] één lopende puzzel
       *[other] { $games } lopende puzzels
    }, { $solves ->
        [one] één oplossing
       *[other] { $solves } oplossingen
    } en { $days ->
        [one] één dagpuzzel
       *[other] { $days } dagpuzzels
    }.
backup-too_large = Dat bestand is groter dan { $megabytes } MB, te groot voor een back-up. Er is niets veranderd.
backup-not_a_backup = Dat bestand is geen back-up van Suguru. Er is niets veranderd.
backup-newer = Die back-up komt van een nieuwere versie. Werk Suguru bij en importeer hem dan. Er is niets veranderd.
backup-damaged = Die back-up is beschadigd of onvolledig. Er is niets veranderd.
