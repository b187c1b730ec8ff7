## A game that went on in more than one place

lines-status = Esta partida tiene otra versión.
lines-compare = Comparar
lines-title = Versiones de esta partida
lines-explanation = Se continuó en más de un sitio. Cada versión se conserva hasta que la elimines o resuelvas el puzle.
line-here = En el tablero
line-other = Otra versión
line-open = Abrir esta
line-remove = Eliminar
line-remove-sure = Eliminar del todo
line-numbers =
    { $count ->
        [one] Un número
       *[other] { $count } números
    }
