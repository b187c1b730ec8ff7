## The finish

solved = Opgelost
hints-used =
    { $hints ->
        [0] zonder hints
        [one] met één hint
       *[other] met { $hints } hints
    }
new-best = Nieuwe beste tijd
streak =
    { $days ->
        [one] 1 dag op rij
       *[other] { $days } dagen op rij
    }
streak-milestone = Mijlpaal: { streak }
perfect-month = Een perfecte maand
finished-late = Te laat voor een reeks
challenge = Daag iemand uit
challenge-message = Ik heb Suguru (Tectonic) nr. { $number } ({ $kind }) opgelost in { $time }, { $help }. Kun jij het sneller? { $link }
time-to-beat = Te verslaan: { $time }, { $help }
result-you = Jij
result-friend = Je uitdager
review = Terugblik
replayed = Opnieuw gespeeld. Je eerste resultaat blijft staan: { $time }, { $help }.
