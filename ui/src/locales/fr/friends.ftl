## A game on its way to another device

continue-elsewhere = Continuer sur un autre appareil
continue-game = Scannez ceci sur votre autre appareil, ou ouvrez-y le lien. La partie reprend avec vos chiffres, vos notes et votre temps.
continue-result = Scannez ceci sur votre autre appareil, ou ouvrez-y le lien. Le résultat y comptera aussi.
arrived-continued = Votre partie continue ici.
arrived-outdated = Vous avez avancé depuis la création de ce lien.
arrived-parted = Cette partie a continué différemment sur les deux appareils. Les deux sont gardées.
arrived-finished = Ce résultat compte désormais ici. « { import-undo } », dans { settings }, le retire.
cannot-play-bad_clock = Ce résultat porte une date impossible. Vérifiez l’horloge des deux appareils.

## Asking a friend

ask-friend = Demander à un ami
ask-explanation = Votre ami voit la grille telle quelle, peut essayer des coups et vous la renvoyer.
ask-message = Je bloque sur ce Suguru. Tu vois la suite ? { $link }
visit-title = La grille d’un ami
visit-line = Essayez : vos propres parties ne changent pas.
spoiler-warning = Ce lien montre des chiffres d’une grille que vous n’avez pas encore résolue. Regarder ne change rien à votre partie.
spoiler-show = Voir les chiffres
spoiler-own = La résoudre d’abord
answer-send = Renvoyer
answer-explanation = Votre ami voit ce que vous avez changé, et peut le reprendre.
answer-message = Voici ton Suguru, avec mes coups. { $link }
answer-title = La réponse de votre ami
answer-changes =
    { $count ->
        [0] Elle est identique à votre grille.
        [one] Une case diffère. Reprendre sa grille remplace la vôtre et compte comme un indice.
       *[other] { $count } cases diffèrent. Reprendre sa grille remplace la vôtre et compte comme un indice.
    }
answer-theirs = Sa grille
answer-own = Votre grille
answer-take = Reprendre
answer-keep = Garder la mienne

## What a link is for

purpose-ask = La grille d’un ami
purpose-answer = Une réponse
purpose-continue = Une partie en cours
purpose-finished = Une partie terminée
purpose-challenge = Défi
purpose-reply = Réponse
purpose-from = { $kind } de { $name }

## Friends

own-name = Votre nom
own-name-detail = Facultatif. Il accompagne vos défis et vos réponses.
time-to-beat-named = À battre : { $name }, { $time }, { $help }
duel-replied = { $name } a répondu à votre défi.
duel-beat-by_copying = Vous battez { $name }
duel-beat-by_time = Vous battez { $name } de { $time }
duel-beat-by_hints =
    { $hints ->
        [one] Vous battez { $name } avec un indice de moins
       *[other] Vous battez { $name } avec { $hints } indices de moins
    }
help-also =
    { $hints ->
        [0] { hints-used } (utilisé : { $others })
       *[other] { hints-used } (et aussi : { $others })
    }
help-copied = { $help }, commencée ailleurs
helped-usedCheck = vérification
helped-sawWrong = erreurs affichées
helped-sawSolution = la solution
friends = Amis
friend-unnamed = Un ami sans nom
tally-won =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
tally-lost =
    { $count ->
        [one] { $count } défaite
       *[other] { $count } défaites
    }
tally-tied =
    { $count ->
        [one] { $count } égalité
       *[other] { $count } égalités
    }
tally-open = { $count } à jouer
rematch = Revanche
rematch-detail = Une nouvelle grille : { $kind }. Résolvez-la, puis envoyez le défi.
friend-name = Nom
friend-merge = Fusionner
friend-merge-with = C’est la même personne que
friend-is-me = Moi, sur un autre appareil
friend-remove = Supprimer
friend-remove-warning = Le nom et les résultats de cet ami disparaissent pour de bon. Les vôtres restent.
