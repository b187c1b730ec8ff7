## The board, as a screen reader speaks it

board-label = Tablero, { $width } columnas por { $height } filas
board-label-shaped = Tablero con forma de { $count } casillas, en { $width } columnas y { $height } filas
cell-label =
    { $cell }, { $content }, región { $region } de { $size ->
        [one] una casilla
       *[other] { $size } casillas
    }
cell-label-mistake =
    { $cell }, { $content }, error, región { $region } de { $size ->
        [one] una casilla
       *[other] { $size } casillas
    }
cell-label-clash =
    { $cell }, { $content }, en conflicto, región { $region } de { $size ->
        [one] una casilla
       *[other] { $size } casillas
    }
cell-empty = vacía
cell-clue = número dado { $number }
cell-entry = { $number }
cell-supposed = supuesto { $number }
cell-follows = a prueba { $number }
cell-notes =
    { $count ->
        [one] nota { $notes }
       *[other] notas { $notes }
    }
cell-with-number = { $cell } ({ $number })
region-cells =
    La región { $region } tiene { $size ->
        [one] una casilla
       *[other] { $size } casillas
    }: { $cells }.
said-clash = El { $number } de { $cell } rompe una regla.
said-wrong = El { $number } de { $cell } está mal.
cell-coloured = { $content }, { $colour }
colour-1 = naranja, rayas inclinadas
colour-2 = azul, rayas horizontales
colour-3 = rosa, lunares
colour-4 = verde, cuadros
colour-5 = violeta, rayas verticales
cell-label-undrawn = { $cell }, { $content }, aún sin región
cell-label-hole = { $cell }, recortada
