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
list-region = Enumerar la región
watch-solved = Ver los algoritmos (cuenta como pista)
zoom = Zoom
zoom-fit = Ajustar
zoom-size = Tamaño del tablero
focus = Enfoque
checked =
    { $count ->
        [0] De momento no hay números mal.
        [one] Hay un número mal.
       *[other] Hay { $count } números mal.
    }
full-but-wrong = El tablero está lleno, pero algo está mal.
