## The Daily, games in progress and stats

daily = Puzle del día
daily-named =
    { $kind ->
        [quick] Rápido del día
        [tough] Duro del día
       *[classic] Puzle del día
    }
daily-of =
    { $kind ->
        [quick] Rápido
        [tough] Duro
       *[classic] Puzle
    } del { $date }
daily-kinds = Tres puzles al día
kind-quick = Rápido
kind-classic = Clásico
kind-tough = Duro
calendar = Calendario
month-previous = Mes anterior
month-next = Mes siguiente
day-solved = resuelto
day-solved_late = resuelto tarde
day-started = empezado
day-unplayed = sin jugar
day-unavailable = no disponible
calendar-explanation = Cualquiera de los tres puzles cuenta para tu racha si lo abres en su día y lo terminas, como tarde, al siguiente. Los días pasados se pueden seguir jugando.
days-in-a-row = Puzles del día seguidos
streak-current = Ahora
streak-best = Mejor racha
delete-game = Eliminar esta partida
delete-game-warning = Sus números y sus notas se perderán para siempre. Su tiempo y sus pistas contarán si vuelves a jugarlo.
delete = Eliminar
stats-solved = Resueltos
stats-best = Récord
stats-average = Media
stats-recent = Tiempos recientes: { $times }
stats-explanation = Las barras son tus tiempos recientes. Las huecas usaron pistas y no marcan récord. Un puzle empezado fuera no cuenta para los tiempos.
delete-replay-warning = Sus números y sus notas se perderán para siempre. Tu primer resultado se conserva.
delete-ends-streak = Si terminas hoy este puzle, conservas tu racha. Si lo eliminas, la pierdes.
month-complete = Un mes perfecto: todos los días resueltos.
month-solved = { $solved } de { $days } resueltos
stats-unaided = Sin pistas
stats-weeks = Las últimas doce semanas
stats-weeks-chart = Puzles resueltos por semana: { $counts }
stats-this-week = Esta semana
stats-trend = Un tiempo normal: { $first } al principio, { $latest } ahora.
day-hinted = con pistas o empezado fuera
day-other = otro tipo resuelto
stats-total = Puzles resueltos
no-games = Un puzle que dejes a medias te espera aquí.
progress = { $percent } % relleno
history = Últimos resueltos
record-empty = Termina un puzle y aquí aparecerán su resultado y tus tiempos.
