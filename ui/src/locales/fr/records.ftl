## The Daily, games in progress and stats

daily = Grille du jour
daily-named =
    { $kind ->
        [quick] Rapide du jour
        [tough] Corsée du jour
       *[classic] Grille du jour
    }
daily-of =
    { $kind ->
        [quick] Rapide
        [tough] Corsée
       *[classic] Grille
    } du { $date }
daily-kinds = Trois grilles par jour
kind-quick = Rapide
kind-classic = Classique
kind-tough = Corsée
calendar = Calendrier
month-previous = Mois précédent
month-next = Mois suivant
day-solved = résolue
day-solved_late = résolue en retard
day-started = commencée
day-unplayed = non jouée
day-unavailable = indisponible
calendar-explanation = Chacune des trois grilles compte pour votre série si vous l’ouvrez le jour même et la finissez au plus tard le lendemain. Les jours passés restent jouables.
days-in-a-row = Grilles du jour à la suite
streak-current = En cours
streak-best = Record
delete-game = Supprimer cette partie
delete-game-warning = Ses chiffres et ses notes seront perdus pour de bon. Son temps et ses indices compteront si vous la reprenez.
delete = Supprimer
stats-solved = Résolues
stats-best = Record
stats-average = Moyenne
stats-recent = Temps récents : { $times }
stats-explanation = Les barres sont vos temps récents. Les creuses ont pris des indices et ne font pas de record. Une grille commencée ailleurs ne compte pas dans les temps.
delete-replay-warning = Ses chiffres et ses notes seront perdus pour de bon. Votre premier résultat reste.
delete-ends-streak = Finir cette grille aujourd’hui garde votre série. La supprimer y met fin.
month-complete = Un mois parfait : chaque jour est résolu.
month-solved = { $solved } sur { $days }
stats-unaided = Sans indice
stats-weeks = Les douze dernières semaines
stats-weeks-chart = Grilles résolues par semaine : { $counts }
stats-this-week = Cette semaine
stats-trend = Temps habituel : { $first } au début, { $latest } maintenant.
day-hinted = avec indices ou commencée ailleurs
day-other = autre grille résolue
stats-total = Grilles résolues
no-games = Une grille que vous laissez inachevée vous attend ici.
progress = Remplie à { $percent } %
history = Dernières grilles résolues
record-empty = Terminez une grille : son résultat et vos temps apparaîtront ici.
