## Skill, and Next for you

standing-not_met = Pas rencontrée
standing-met = Rencontrée
standing-helped = Trouvée avec aide
standing-alone = Trouvée sans aide
standing-quicker = de plus en plus vite
stats-techniques = Vos techniques
stats-techniques-explanation = D’après vos leçons et vos dix dernières grilles de chaque niveau.
coach-for-you = Votre prochaine étape
coach-skip = Passer
coach-learn = Leçon : { $technique }
coach-lesson-hinted = Vous avez pris un indice dessus récemment.
coach-lesson-needed = Les grilles de votre niveau en ont besoin.
coach-lesson-unfound = Vos dernières grilles ne s’en servaient pas.
coach-puzzle = Une grille pour : { $technique }
coach-puzzle-why = La leçon est faite. Trouvez-la en jouant.
coach-moment = Rejouez un moment
coach-moment-stall = Vous avez bloqué ici il y a { $days } jours.
coach-moment-hint = Vous avez pris un indice ici il y a { $days } jours.
coach-moment-mistake = Une erreur s’est glissée ici il y a { $days } jours.
coach-level = Jouez : { $level }
coach-level-first = Une grille douce pour commencer.
coach-level-outgrown = Le niveau précédent vous est devenu facile.
coach-level-settle = Gardez la main à ce niveau.
coach-level-rest = Les plus dures ont demandé beaucoup d’indices.
