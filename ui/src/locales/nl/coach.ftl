## Skill, and Next for you

standing-not_met = Niet tegengekomen
standing-met = Tegengekomen
standing-helped = Gevonden met hulp
standing-alone = Zelf gevonden
standing-quicker = steeds sneller
stats-techniques = Je technieken
stats-techniques-explanation = Dit gaat uit van je lessen en je laatste tien puzzels van elk niveau.
coach-for-you = Je volgende stap
coach-skip = Overslaan
coach-learn = Les: { $technique }
coach-lesson-hinted = Je nam er laatst een hint voor.
coach-lesson-needed = Puzzels van jouw niveau vragen erom.
coach-lesson-unfound = In je laatste puzzels gebruikte je dit niet.
coach-puzzle = Een puzzel voor: { $technique }
coach-puzzle-why = De les heb je gedaan. Vind het nu in een puzzel.
coach-moment = Probeer een moment opnieuw
coach-moment-stall = Hier zat je { $days } dagen geleden vast.
coach-moment-hint = Hier nam je { $days } dagen geleden een hint.
coach-moment-mistake = Hier ging het { $days } dagen geleden mis.
coach-level = Speel: { $level }
coach-level-first = Een rustige om mee te beginnen.
coach-level-outgrown = Het niveau eronder gaat je nu makkelijk af.
coach-level-settle = Blijf oefenen op dit niveau.
coach-level-rest = De moeilijkere kostten veel hints.
