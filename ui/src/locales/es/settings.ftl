## Settings

settings = Ajustes
show-mistakes = Mostrar los errores al momento
mistakes-off = No
mistakes-off-detail = No se marca nada hasta que pulses Revisar.
mistakes-clashes = Choques con las reglas
mistakes-clashes-detail = Marca los números que rompen una regla. Un número sin marcar aún puede estar mal.
mistakes-wrong = Números equivocados
mistakes-wrong-detail = Marca todo número que difiera de la solución.
number-first = Primero el número
number-first-detail = Elige un número y toca sus casillas
show-timer = Mostrar el reloj
show-timer-detail = Tu tiempo se registra igualmente
haptics = Vibrar al tocar
keep-awake = Pantalla encendida al jugar
pad-on-left = Teclado a la izquierda
pad-on-left-detail = Con la pantalla en horizontal
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
language = Idioma
language-system = Sistema
about = Suguru es gratis y funciona sin conexión. Sin cuenta, sin anuncios y sin rastreo.
