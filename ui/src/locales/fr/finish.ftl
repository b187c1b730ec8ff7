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
finished-late = Trop tard pour une série
challenge = Lancer un défi
challenge-message = J’ai résolu le Suguru nº { $number } ({ $kind }) en { $time }, { hints-used }. Tu fais mieux ? { $link }
time-to-beat = À battre : { $time }, { hints-used }
result-you = Vous
result-friend = Votre adversaire
review = Bilan
review-time = Où est passé le temps
review-longest = Plus la couleur est vive, plus la réflexion fut longue. La plus longue : { $time }, pour { $cell }.
review-techniques = Ce que demandait cette grille
review-hinted = La technique la plus dure parmi vos indices :
review-stalled = Ce qui venait quand vous avez le plus réfléchi :
practise = S’exercer : { $technique }
replayed = Grille rejouée. Votre premier résultat reste : { $time }, { hints-used }.
