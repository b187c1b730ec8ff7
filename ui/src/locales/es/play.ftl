## Play

number-pad = Números
undo = Deshacer
redo = Rehacer
erase = Borrar
notes = Notas
auto-notes = Autonotas
check = Revisar
hint = Pista
time = Tiempo
pause = Pausa
paused = En pausa
resume = Reanudar
more = Más
restart = Reiniciar
restarted = De vuelta al inicio. Deshacer lo recupera todo.
position-replaced = Los números copiados sustituyen a los que tenías aquí. Deshacer los recupera.
list-region = Leer la región
watch-solved = Ver los algoritmos (cuenta como pista)
zoom = Zoom
zoom-fit = Ajustar
zoom-size = Tamaño del tablero
focus = Enfoque
focus-leave = Salir de Enfoque
checked =
    { $count ->
        [0] De momento no hay números mal.
        [one] Hay un número mal.
       *[other] Hay { $count } números mal.
    }
full-but-wrong = El tablero está lleno, pero algo está mal.
finish = Terminar
finish-offer = El resto sale solo.
take-out = Quitarlo
picked-number = Cada casilla que toques recibe un { $digit }.
picked-note = Cada casilla que toques recibe la nota { $digit }.
unfit = Esta región solo llega al { $size }, así que no tiene { $digit }.
picked-stop = Parar
hand-notes-kept =
    { $count ->
        [one] Se conservan tus notas en una casilla.
       *[other] Se conservan tus notas en { $count } casillas.
    }
hand-notes-fill = Completarlas
colours = Colores
keys = Teclado
key-shift = Mayús
key-control = Ctrl
key-delete = Supr
key-move = Mover la selección
key-select = Seleccionar varias casillas
key-number = Escribir un número
key-note = Escribir una nota
key-what-if = Empezar o descartar una suposición
key-keep = Conservar la suposición
key-apply = Aplicar la pista
key-escape = Cerrar o deseleccionar
number-first = Primero el número
number-first-detail = Elige un número y toca sus casillas
