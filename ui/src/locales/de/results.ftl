## Results that stay, and sharing them

result = Ergebnis
result-best = Deine Bestzeit
result-solved-on = Gelöst am { $date }
result-no-board = Damals wurde das Rätsel selbst noch nicht gespeichert. Öffne seinen Link, um es hier zu sehen.
result-missing = Dieses Ergebnis gibt es nicht mehr.
result-board = Das gelöste Rätsel
play-again = Noch einmal
play-again-resume = Wiederholung fortsetzen
playing-again = Wiederholung
duel-won-by_copying = Du gewinnst
duel-lost-by_copying = { $name } gewinnt
duel-won-by_time = Du gewinnst mit { $time } Vorsprung
duel-lost-by_time = { $name } gewinnt mit { $time } Vorsprung
duel-won-by_hints =
    { $hints ->
        [one] Du gewinnst mit einem Tipp weniger
       *[other] Du gewinnst mit { $hints } Tipps weniger
    }
duel-lost-by_hints =
    { $hints ->
        [one] { $name } gewinnt mit einem Tipp weniger
       *[other] { $name } gewinnt mit { $hints } Tipps weniger
    }
duel-tie = Unentschieden
duel-rule = Weniger Tipps gewinnt, bei Gleichstand die schnellere Zeit.
duel-rule-copied = Ganz hier gelöst schlägt anderswo begonnen.
duel-reply-message = Suguru Nr. { $number }: Ich habe { $time } gebraucht, { $help }.
duel-reply-won = Diese Runde geht an mich!
duel-reply-lost = Diese Runde geht an dich.
duel-reply-tie = Unentschieden!
challenge-own = Dieser Link enthält dein eigenes Ergebnis.
challenge-another = Noch eine Herausforderung: { $time }, { $help }. Alle bleiben, die beste gilt es zu schlagen.
share-daily =
    { $kind ->
        [quick] Kurzes Suguru-Tagesrätsel
        [tough] Hartes Suguru-Tagesrätsel
       *[classic] Suguru-Tagesrätsel
    } · { $date }
share-puzzle = Suguru Nr. { $number }
share-copied = Kopiert, bereit zum Einfügen.
share-picture = Bild
share-picture-description = Eine Karte mit dem ungelösten Rätsel und deinem Ergebnis
share-save-picture = Bild speichern
share-text = Nachricht
share-as = Teilen als
history-more = Mehr anzeigen
share-copy = Kopieren
share-result = Ergebnis teilen
share-key = Denkzeit: { $quick } kurz, { $slow } lang
duel-send = Antwort senden
