## The finish

solved = Résolu
hints-used =
    { $hints ->
        [0] sans indice
        [one] avec un indice
       *[other] avec { $hints } indices
    }
new-best = Nouveau record
streak =
    { $days ->
        [one] 1 jour de suite
       *[other] { $days } jours de suite
    }
streak-milestone = Cap franchi : { streak }
perfect-month = Un mois parfait
finished-late = Trop tard pour une série
challenge = Lancer un défi
challenge-message = J’ai résolu le Suguru nº { $number } ({ $kind }) en { $time }, { $help }. Tu fais mieux ? { $link }
time-to-beat = À battre : { $time }, { $help }
result-you = Vous
result-friend = Votre adversaire
review = Bilan
replayed = Grille rejouée. Votre premier résultat reste : { $time }, { $help }.
