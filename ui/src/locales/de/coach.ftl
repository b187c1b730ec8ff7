## Skill, and Next for you

standing-not_met = Noch neu
standing-met = Begegnet
standing-helped = Mit Hilfe gefunden
standing-alone = Selbst gefunden
standing-quicker = immer schneller
stats-techniques = Deine Techniken
stats-techniques-explanation = Das beruht auf deinen Lektionen und deinen letzten zehn Rätseln jeder Stufe.
coach-for-you = Dein nächster Schritt
coach-skip = Überspringen
coach-learn = Lektion: { $technique }
coach-lesson-hinted = Dafür hast du kürzlich einen Tipp genommen.
coach-lesson-needed = Rätsel deiner Stufe brauchen das.
coach-lesson-unfound = In deinen letzten Rätseln kam das nicht vor.
coach-puzzle = Ein Rätsel für: { $technique }
coach-puzzle-why = Die Lektion sitzt. Finde es jetzt im Spiel.
coach-moment = Eine Stelle noch einmal
coach-moment-stall = Hier stecktest du vor { $days } Tagen fest.
coach-moment-hint = Hier hast du vor { $days } Tagen einen Tipp genommen.
coach-moment-mistake = Hier ging es vor { $days } Tagen schief.
coach-level = Spiele: { $level }
coach-level-first = Ein leichtes für den Anfang.
coach-level-outgrown = Die Stufe darunter fällt dir jetzt leicht.
coach-level-settle = Bleib auf dieser Stufe in Übung.
coach-level-rest = Die schwereren brauchten viele Tipps.
