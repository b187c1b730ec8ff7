## Results that stay, and sharing them

result = Resultaat
result-best = Je beste tijd
result-solved-on = Opgelost op { $date }
result-no-board = Toen je deze oploste, werd de puzzel zelf nog niet bewaard. Open de link om hem hier te zien.
result-missing = Dit resultaat is er niet meer.
result-board = De opgeloste puzzel
play-again = Opnieuw spelen
play-again-resume = Verder met opnieuw spelen
playing-again = Opnieuw aan het spelen
duel-won-by_copying = Je wint
duel-lost-by_copying = { $name } wint
duel-won-by_time = Je wint met { $time } voorsprong
duel-lost-by_time = { $name } wint met { $time } voorsprong
duel-won-by_hints =
    { $hints ->
        [one] Je wint met één hint minder
       *[other] Je wint met { $hints } hints minder
    }
duel-lost-by_hints =
    { $hints ->
        [one] { $name } wint met één hint minder
       *[other] { $name } wint met { $hints } hints minder
    }
duel-tie = Gelijkspel
duel-rule = Minder hints wint. Bij evenveel hints de snelste tijd.
duel-rule-copied = Helemaal hier opgelost wint van elders begonnen.
duel-reply-message = Suguru nr. { $number }: ik deed er { $time } over, { $help }.
duel-reply-won = Deze win ik!
duel-reply-lost = Deze win jij.
duel-reply-tie = Gelijkspel!
challenge-own = In die link staat je eigen resultaat.
challenge-another = Nog een uitdaging: { $time }, { $help }. Ze blijven allemaal staan; de beste moet je verslaan.
share-daily =
    { $kind ->
        [quick] Snelle Suguru-dagpuzzel
        [tough] Pittige Suguru-dagpuzzel
       *[classic] Suguru-dagpuzzel
    } · { $date }
share-puzzle = Suguru nr. { $number }
share-copied = Gekopieerd, klaar om te plakken.
share-picture = Plaatje
share-picture-description = Een kaart met de lege puzzel en je resultaat
share-save-picture = Plaatje bewaren
share-text = Bericht
share-as = Delen als
history-more = Meer tonen
share-copy = Kopiëren
share-result = Resultaat delen
share-key = Denktijd: { $quick } kort, { $slow } lang
duel-send = Uitslag terugsturen
