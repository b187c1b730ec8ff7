## Settings

show-mistakes = Mostrar los errores al momento
mistakes-off = No
mistakes-off-detail = No se marca nada hasta que pulses Revisar.
mistakes-clashes = Choques con las reglas
mistakes-clashes-detail = Marca los números que rompen una regla. Un número sin marcar aún puede estar mal.
mistakes-wrong = Números equivocados
mistakes-wrong-detail = Marca todo número que difiera de la solución.
quick-fill = Relleno rápido
quick-fill-detail = Un toque rellena la casilla a la que solo le queda un número
show-timer = Mostrar el reloj
show-timer-detail = Tu tiempo se registra igualmente
keep-awake = Pantalla encendida al jugar
pad-on-left = Teclado a la izquierda
pad-on-left-detail = Con la pantalla en horizontal
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
language = Idioma
language-system = Sistema
tint-regions = Colorear todas las regiones
tint-regions-detail = Desde el principio, como en las revistas
sounds = Sonidos suaves
reminder-detail = Sin aviso si ya lo has resuelto
reminder-hour = Hora del aviso
reminder-refused = Las notificaciones de Suguru están desactivadas. Permítelas en los ajustes del teléfono y vuelve a intentarlo.
