## The editor

cell-label-undrawn = { $cell }, { $content }, aún sin región
editor-region = Región
editor-clear = Vaciar
editor-cleared = La cuadrícula está vacía. Deshacer la recupera.
editor-columns = Columnas
editor-rows = Filas
editor-size-detail = Las columnas se añaden o quitan por la derecha, y las filas por abajo.
editor-done = Listo
editor-play = Jugar
editor-show = Ver
editor-start = Elige el tamaño y arrastra por las casillas de cada región. Toca una casilla para darle un número.
editor-undrawn = { $count } casillas aún no tienen región.
editor-pick = Toca las casillas de una región y luego Listo.
editor-picked = Nueva región: { $cells }.
editor-too-large = Una región tiene como mucho { $limit } casillas.
editor-select-first = Toca primero una casilla y luego su número.
editor-no-clues = Las regiones están completas. Ahora toca una casilla y luego su número.
editor-checking = Revisando…
clash-too_large = El { $digit } de { $cell } es mayor que su región.
verdict-one_solution =
    Solución única.
    Nivel: { $level }.
verdict-several-named = Varias soluciones, que difieren en { $cells }. ¿Falta un número?
verdict-several-marked = Varias soluciones, que difieren en las { $count } casillas marcadas. ¿Falta un número?
verdict-wrong-clue-named = No hay solución. Sin el número de { $cells } sí la habría.
verdict-wrong-clue-marked = No hay solución. Sin uno de los números marcados sí la habría. Revisa primero { $cell }.
verdict-conflicting_clues = No hay solución. Los números marcados son incompatibles, y hay más de un error.
verdict-unfillable = No hay solución. Las casillas marcadas junto a { $cell } nunca se pueden rellenar. Revisa sus bordes.
verdict-unlocated = No hay solución. La búsqueda agotó sus pasos sin hallar dónde.
verdict-undecided = La búsqueda agotó sus pasos sin poder contar las soluciones. Más números ayudarán.
