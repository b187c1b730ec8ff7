## Home and new puzzles

tagline = También llamado Tectonic
welcome = ¿Es tu primer Suguru?
welcome-detail = Aprende las dos reglas en un minuto.
continue = Continuar
all-games = Partidas en curso ({ $count })
menu-learn = Aprender
menu-open = Abrir un puzle
menu-editor = Dibujar un puzle
menu-print = Imprimir
menu-lab = Laboratorio
new-puzzle = Nuevo puzle
choose-kind = Tamaño y nivel:
start = Empezar
size = Tamaño
level = Nivel
needs-easy = Cada número se encuentra directamente.
needs-medium = Exige descartar números, región por región.
needs-hard = Exige parejas que se tocan de una región a otra.
needs-expert = Exige de vez en cuando un breve «¿y si…?».
bigger-regions-detail = Hasta siete casillas en vez de cinco
cannot-play = Ese puzle no se puede abrir.
cannot-play-improper = Ese puzle no tiene exactamente una solución.
cannot-play-nothing_to_fill = Ese puzle no tiene casillas vacías.
cannot-play-no_such_daily = Esa fecha aún no tiene puzle del día.
cannot-play-no_such_game = Esa partida se ha borrado.
cannot-generate = No se puede crear ese tamaño y nivel. Elige otros.
home-play = Jugar
home-solved-in = Resuelto en { $time }
home-tomorrow = Mañana: { $level }
home-no-streak = Uno nuevo cada día
home-rescue = Termina el puzle de ayer
home-rescue-detail =
    { $days ->
        [one] Resuélvelo hoy para conservar tu racha.
       *[other] Resuélvelo hoy para conservar tu racha de { $days } días.
    }
menu-home = Hoy
menu-games = Mis partidas
menu-record = Mi historial
add-puzzle = Añadir un puzle
add-scan = De un periódico, un libro o una captura de pantalla
add-open = De un enlace, un archivo o un texto
add-editor = Copia uno a mano o crea el tuyo
learn-lab = Mira cómo tres programas resuelven un puzle.
not-saved = No se está guardando
shape = Forma
shape-rectangle = Rectángulo
shape-ring = Anillo
shape-diamond = Rombo
shape-heart = Corazón
shape-cross = Cruz
shape-frame = Marco
shape-pyramid = Pirámide
shape-hourglass = Reloj de arena
shape-clover = Trébol
size-other = Otro tamaño
size-too-small = Demasiado pequeño para este nivel, así que será { $size }.
size-shaped = { $size } ({ $count } casillas)
editor-columns = Columnas
editor-rows = Filas
menu-scan = Escanear un puzle
