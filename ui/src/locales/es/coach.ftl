## Skill, and Next for you

standing-not_met = Sin encontrar
standing-met = Ya apareció
standing-helped = Hallada con ayuda
standing-alone = Hallada sin ayuda
standing-quicker = cada vez más rápido
stats-techniques = Tus técnicas
stats-techniques-explanation = Según tus lecciones y tus diez últimos puzles de cada nivel.
coach-for-you = Tu siguiente paso
coach-skip = Omitir
coach-learn = Lección: { $technique }
coach-lesson-hinted = Hace poco pediste una pista sobre esto.
coach-lesson-needed = Los puzles de tu nivel lo necesitan.
coach-lesson-unfound = No lo usaste en tus últimos puzles.
coach-puzzle = Un puzle para: { $technique }
coach-puzzle-why = Ya hiciste la lección. Ahora hállalo jugando.
coach-moment = Repite un momento
coach-moment-stall = Aquí te atascaste hace { $days } días.
coach-moment-hint = Aquí pediste una pista hace { $days } días.
coach-moment-mistake = Aquí fallaste hace { $days } días.
coach-level = Juega: { $level }
coach-level-first = Uno suave para empezar.
coach-level-outgrown = El nivel anterior ya te resulta fácil.
coach-level-settle = Sigue practicando en este nivel.
coach-level-rest = Los más difíciles pidieron muchas pistas.
