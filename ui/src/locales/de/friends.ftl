## A game on its way to another device

continue-elsewhere = Auf anderem Gerät fortsetzen
continue-game = Scanne das auf deinem anderen Gerät oder öffne dort den Link. Es geht mit deinen Zahlen, Notizen und deiner Zeit weiter.
continue-result = Scanne das auf deinem anderen Gerät oder öffne dort den Link. Das Ergebnis zählt dann auch dort.
arrived-continued = Dein Spiel geht hier weiter.
arrived-outdated = Du hast weitergespielt, seit dieser Link erstellt wurde.
arrived-parted = Dieses Spiel ging auf den beiden Geräten verschieden weiter. Beide bleiben erhalten.
arrived-finished = Dieses Ergebnis zählt jetzt auch hier. „{ import-undo }“ unter { settings } nimmt es zurück.
cannot-play-bad_clock = Dieses Ergebnis hat ein Datum, das nicht stimmen kann. Prüfe die Uhren beider Geräte.

## Asking a friend

ask-friend = Jemanden fragen
ask-explanation = Dein Gegenüber sieht das Brett, wie es ist, kann Züge ausprobieren und es zurückschicken.
ask-message = Ich komme bei diesem Suguru nicht weiter. Siehst du den nächsten Schritt? { $link }
visit-title = Geteiltes Brett
visit-line = Probiere frei: Deine Spiele bleiben, wie sie sind.
spoiler-warning = Dieser Link zeigt Zahlen eines Rätsels, das du noch nicht gelöst hast. Das Ansehen ändert nichts an deinem Spiel.
spoiler-show = Zahlen zeigen
spoiler-own = Erst selbst lösen
answer-send = Zurückschicken
answer-explanation = Dein Gegenüber sieht, was du geändert hast, und kann es übernehmen.
answer-message = Hier ist dein Suguru zurück, mit meinen Zügen. { $link }
answer-title = Die Antwort
answer-changes =
    { $count ->
        [0] Es ist gleich wie dein Brett.
        [one] Ein Feld ist anders. Übernehmen ersetzt dein Brett und zählt als Tipp.
       *[other] { $count } Felder sind anders. Übernehmen ersetzt dein Brett und zählt als Tipp.
    }
answer-theirs = Zurückgeschickt
answer-own = Dein Brett
answer-take = Übernehmen
answer-keep = Meins behalten

## What a link is for

purpose-ask = Geteiltes Brett
purpose-answer = Eine Antwort
purpose-continue = Ein laufendes Spiel
purpose-finished = Ein beendetes Spiel
purpose-challenge = Duell
purpose-reply = Antwort
purpose-from = { $kind } von { $name }

## Friends

own-name = Dein Name
own-name-detail = Freiwillig. Er steht in deinen Herausforderungen und Antworten.
time-to-beat-named = Zu schlagen: { $name }, { $time }, { $help }
duel-replied = { $name } hat auf deine Herausforderung geantwortet.
duel-beat-by_copying = Du schlägst { $name }
duel-beat-by_time = Du schlägst { $name } mit { $time } Vorsprung
duel-beat-by_hints =
    { $hints ->
        [one] Du schlägst { $name } mit einem Tipp weniger
       *[other] Du schlägst { $name } mit { $hints } Tipps weniger
    }
help-also =
    { $hints ->
        [0] { hints-used } (genutzt: { $others })
       *[other] { hints-used } (dazu: { $others })
    }
help-copied = { $help }, anderswo begonnen
helped-usedCheck = Prüfen
helped-sawWrong = falsche Zahlen
helped-sawSolution = die Lösung
friends = Freunde
friend-unnamed = Jemand ohne Namen
tally-won = { $count } gewonnen
tally-lost = { $count } verloren
tally-tied = { $count } unentschieden
tally-open = { $count } offen
rematch = Revanche
rematch-detail = Ein neues Rätsel: { $kind }. Löse es und schicke dann die Herausforderung.
friend-name = Name
friend-merge = Vereinen
friend-merge-with = Das ist dieselbe Person wie
friend-is-me = Ich, auf einem anderen Gerät
friend-remove = Entfernen
friend-remove-warning = Name und Ergebnisse dieser Person werden endgültig gelöscht. Deine eigenen Ergebnisse bleiben.
