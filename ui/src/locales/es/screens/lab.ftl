## The Solver lab

lab-views = Algoritmo que ver
lab-backtracking = Vuelta atrás
lab-coloring = Coloración
lab-genetic = Genético
lab-race = Carrera
lab-about = Cómo funciona
lab-play = Reproducir
lab-replay = Volver a reproducir
lab-position = Progreso
lab-speed = Velocidad: { $speed }×
lab-working = Calculando…
lab-solved = Resuelto
lab-unsolvable = Sin solución
lab-gave_up = Se rindió
lab-move = Jugada { $number }
lab-fast-forward = Avance rápido: { $count } jugadas a la vez.
lab-steps-exact =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
lab-steps-logic =
    { $count ->
        [one] { $count } deducción
       *[other] { $count } deducciones
    }
lab-steps-backtracking =
    { $count ->
        [one] { $count } número probado
       *[other] { $count } números probados
    }
lab-steps-coloring =
    { $count ->
        [one] { $count } color probado
       *[other] { $count } colores probados
    }
lab-steps-genetic =
    { $count ->
        [one] { $count } tablero criado
       *[other] { $count } tableros criados
    }
lab-begin-backtracking = Rellena la primera casilla vacía y retrocede si nada encaja.
lab-wrote = El { $digit } encaja en { $cell } por ahora.
lab-wiped = No hay salida, así que se borra { $cell }.
lab-filled = Casillas rellenas
lab-begin-coloring = Cada casilla es un vértice. Una arista une los que deben diferir.
lab-graph = Vértices del grafo
lab-tap-vertex = Toca un vértice para ver sus aristas.
lab-palette-vertex = Paleta { $number }
lab-vertex-colored = { $vertex }, color { $color }
lab-vertex-edges =
    { $count ->
        [one] { $vertex }: { $count } arista
       *[other] { $vertex }: { $count } aristas
    }
lab-layer-edges =
    { $count ->
        [one] { $layer }: { $count } arista
       *[other] { $layer }: { $count } aristas
    }
lab-joined = { $layer }: { $vertices }.
lab-layer-side = Lados
lab-layer-corner = Esquinas
lab-layer-region = Regiones
lab-layer-clue = Números dados
lab-layer-size = Tamaños de región
lab-layer-palette = Paleta
lab-why-side = Las casillas que comparten un lado deben diferir.
lab-why-corner = Las casillas que se tocan por una esquina deben diferir.
lab-why-region = Todas las casillas de una región deben diferir.
lab-why-clue = Un número dado se une a los que tienen otro valor.
lab-why-size = Una casilla se une a los números dados que no caben en su región.
lab-why-palette = Un vértice por número liga cada color a su número.
lab-painted = { $vertex } toma un color que ningún vecino tiene.
lab-unpainted = No hay salida, así que { $vertex } pierde su color.
lab-colored = Vértices coloreados
lab-generation = Generación { $number }
lab-clashing =
    { $count ->
        [0] El mejor tablero no rompe ninguna regla.
        [one] Una casilla del mejor tablero rompe una regla.
       *[other] { $count } casillas del mejor tablero rompen una regla.
    }
lab-penalty-best = Mejor
lab-penalty-mean = Media
lab-plain = Simple
lab-reseed = Empezar con otra población
lab-name-exact = Contador exacto
lab-name-logic = Pistas
lab-name-backtracking = { lab-backtracking }
lab-name-coloring = Coloración de grafos
lab-name-genetic = { lab-genetic }
lab-name-plain_genetic = Genético simple
lab-winner = El más rápido: { $solver }
lab-race-scale = Medido en este dispositivo. Las barras son logarítmicas: cada tramo igual multiplica el tiempo.
lab-timing = Midiendo { $position } de { $count }…
lab-timed = Medido
lab-about-backtracking = Toma la primera casilla vacía y prueba 1, 2, 3 y así sucesivamente. Si un número no choca con nada en su región ni alrededor, pasa a la siguiente. Si ninguno encaja, retrocede y cambia la anterior.
lab-footnote-backtracking = Nunca pasa por alto una solución, pero un error temprano en un tablero grande puede costar millones de jugadas.
lab-about-coloring = Las reglas y los números dados se vuelven aristas entre vértices que deben diferir. Un método que nada sabe de Suguru (DSATUR) colorea el grafo, siempre por el vértice con menos colores libres. La paleta bajo el tablero convierte los colores de nuevo en números.
lab-footnote-coloring = Según una publicación de Alejandra Ortiz Duran en la Wolfram Community.
lab-about-genetic = Cien tableros llenos reciben una penalización por cada regla rota. Los mejores son padres, y sus hijos mezclan sus filas o regiones y mutan. La curva muestra la mejor penalización y la media; 0 es resuelto. La mutación apunta a los choques, salvo con Simple, que muta a ciegas y suele atascarse.
lab-footnote-genetic = Según suguru-ga, de Luiz Cartolano.
lab-about-race = Los algoritmos clásicos se miden con los dos del juego: las pistas, que razonan como una persona, y el contador exacto, que además prueba que no hay una segunda solución.
lab-footnote-race = Cada uno tiene un número limitado de pasos. Rendirse no dice nada del puzle.
