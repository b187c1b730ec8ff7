## The Daily, games in progress and stats

daily = Puzle del día
daily-of = Puzle del { $date }
calendar = Calendario
month-previous = Mes anterior
month-next = Mes siguiente
day-solved = resuelto
day-solved_late = resuelto tarde
day-started = empezado
day-unplayed = sin jugar
day-unavailable = no disponible
calendar-explanation = Un puzle del día cuenta para tu racha si lo abres en su día y lo terminas, como tarde, al siguiente. Los días pasados se pueden seguir jugando.
days-in-a-row = Puzles del día seguidos
streak-current = Ahora
streak-best = Mejor racha
games = Partidas en curso
no-games = No hay partidas pendientes.
progress = { $percent } % relleno · { $time }
delete-game = Eliminar esta partida
delete-game-warning = Sus números, sus notas y su tiempo se perderán para siempre.
delete = Eliminar
stats-solved = Resueltos
stats-best = Récord
stats-average = Media
stats-recent = Tiempos recientes: { $times }
stats-explanation = Las barras son tus tiempos recientes. Las huecas usaron pistas y no marcan récord.
stats-empty = Termina un puzle y tus tiempos aparecerán aquí por tamaño y nivel.
