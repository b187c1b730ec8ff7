## The finish

solved = Gelöst
hints-used =
    { $hints ->
        [0] ohne Tipps
        [one] mit einem Tipp
       *[other] mit { $hints } Tipps
    }
new-best = Neue Bestzeit
streak =
    { $days ->
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
streak-milestone = Meilenstein: { streak }
perfect-month = Ein perfekter Monat
finished-late = Zu spät für eine Serie
challenge = Herausfordern
challenge-message = Ich habe Suguru (Tectonic) Nr. { $number } ({ $kind }) in { $time } gelöst, { $help }. Schaffst du es schneller? { $link }
time-to-beat = Zu schlagen: { $time }, { $help }
result-you = Du
result-friend = Dein Gegenüber
review = Rückblick
replayed = Noch einmal gespielt. Dein erstes Ergebnis bleibt: { $time }, { $help }.
