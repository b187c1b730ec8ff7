## Results that stay, and sharing them

result = Résultat
result-best = Votre record
result-solved-on = Résolue le { $date }
result-no-board = À l’époque, les grilles n’étaient pas conservées. Ouvrez son lien pour la voir ici.
result-missing = Ce résultat n’existe plus.
result-board = La grille résolue
play-again = Rejouer
play-again-resume = Continuer à rejouer
playing-again = Grille rejouée
duel-won-by_copying = Vous gagnez
duel-lost-by_copying = { $name } gagne
duel-won-by_time = Vous gagnez de { $time }
duel-lost-by_time = { $name } gagne de { $time }
duel-won-by_hints =
    { $hints ->
        [one] Vous gagnez avec un indice de moins
       *[other] Vous gagnez avec { $hints } indices de moins
    }
duel-lost-by_hints =
    { $hints ->
        [one] { $name } gagne avec un indice de moins
       *[other] { $name } gagne avec { $hints } indices de moins
    }
duel-tie = Égalité parfaite
duel-rule = Le moins d’indices gagne. À égalité, le meilleur temps.
duel-rule-copied = Une grille résolue en entier bat une grille commencée ailleurs.
duel-reply-message = Suguru nº { $number } : j’ai mis { $time }, { $help }.
duel-reply-won = Cette manche est pour moi !
duel-reply-lost = Cette manche est pour toi.
duel-reply-tie = Égalité parfaite !
challenge-own = Ce lien porte votre propre résultat.
challenge-another = Un autre défi : { $time }, { $help }. Tous sont gardés, et le meilleur est à battre.
share-daily =
    { $kind ->
        [quick] Suguru rapide
        [tough] Suguru corsé
       *[classic] Suguru
    } du jour · { $date }
share-puzzle = Suguru nº { $number }
share-copied = Copié, prêt à coller.
share-picture = Image
share-picture-description = Une carte avec la grille vierge et votre résultat
share-save-picture = Enregistrer l’image
share-text = Message
share-as = Partager comme
history-more = Afficher plus
share-copy = Copier
share-result = Partager le résultat
share-key = Réflexion : { $quick } courte, { $slow } longue
duel-send = Renvoyer le résultat
