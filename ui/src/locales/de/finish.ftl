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
finished-late = Zu spät für eine Serie
challenge = Herausfordern
challenge-message = Ich habe Suguru (Tectonic) Nr. { $number } ({ $kind }) in { $time } gelöst, { hints-used }. Schaffst du es schneller? { $link }
time-to-beat = Zu schlagen: { $time }, { hints-used }
result-you = Du
result-friend = Dein Gegenüber
review = Rückblick
review-time = Wo die Zeit blieb
review-longest = Je kräftiger die Farbe, desto länger hast du überlegt. Am längsten: { $time } für { $cell }.
review-techniques = Was dieses Rätsel verlangte
review-hinted = Die schwerste Technik, für die du einen Tipp genommen hast:
review-stalled = Was als Nächstes kam, als du am längsten überlegt hast:
practise = Üben: { $technique }
replayed = Noch einmal gespielt. Dein erstes Ergebnis bleibt: { $time }, { hints-used }.
