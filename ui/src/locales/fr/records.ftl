## The Daily, games in progress and stats

daily = Grille du jour
daily-of = Grille du { $date }
calendar = Calendrier
month-previous = Mois précédent
month-next = Mois suivant
day-solved = résolue
day-solved_late = résolue en retard
day-started = commencée
day-unplayed = non jouée
day-unavailable = indisponible
calendar-explanation = Une grille du jour compte pour votre série si vous l’ouvrez le jour même et la finissez au plus tard le lendemain. Les jours passés restent jouables.
days-in-a-row = Grilles du jour à la suite
streak-current = En cours
streak-best = Record
games = Parties en cours
no-games = Aucune partie n’attend.
progress = Remplie à { $percent } % · { $time }
delete-game = Supprimer cette partie
delete-game-warning = Ses chiffres, ses notes et son temps seront perdus pour de bon.
delete = Supprimer
stats-solved = Résolues
stats-best = Record
stats-average = Moyenne
stats-recent = Temps récents : { $times }
stats-explanation = Les barres sont vos temps récents. Les creuses ont pris des indices et ne font pas de record.
stats-empty = Finissez une grille, et vos temps s’afficheront ici par taille et par niveau.
