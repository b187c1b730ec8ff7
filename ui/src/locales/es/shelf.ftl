## My puzzles

shelf = Mis puzles
shelf-count =
    { $count ->
        [one] Un puzle guardado
       *[other] { $count } puzles guardados
    }
shelf-detail = Los que creas o traes
shelf-empty = Aún no hay nada. Guarda un puzle desde el editor, desde Más en una partida o desde su resultado.
shelf-keep = Guardar en Mis puzles
shelf-kept = Guardado. Mis puzles está en Mis partidas.
shelf-already = Este puzle está en Mis puzles.
shelf-name = Nombre
shelf-save = Guardar
shelf-rename = Cambiar nombre
shelf-edit = Editar una copia
shelf-remove = Quitar
shelf-removed = Quitado: { $name }
shelf-booklet = Cuadernillo
shelf-choose = Tócalos en el orden del cuadernillo.
shelf-all = Todos
shelf-none = Ninguno
shelf-print = Imprimir ({ $count })
merge-new_kept =
    { $count ->
        [one] Se añade un puzle a Mis puzles.
       *[other] Se añaden { $count } puzles a Mis puzles.
    }
merge-renamed_kept =
    { $count ->
        [one] Uno de tus puzles toma su nombre más reciente.
       *[other] { $count } de tus puzles toman su nombre más reciente.
    }
