## Print

print-what = Qué imprimir
print-this = Este puzle
print-these = Estos puzles
print-pack = Puzles nuevos
print-kept = Ya guardados
print-which = Qué puzles
print-format = Tipo de archivo
print-count = Número de puzles
print-title = Título
print-levels = Niveles
print-sizes = Tamaños
print-several = uno o varios
print-easy-to-expert = De Fácil a Experto
print-others = Crear otros puzles
print-large = Letra grande
print-large-detail = 16 puntos o más, negro sobre blanco
print-folded = Cuadernillo plegado
print-folded-detail =
    { $paper ->
        [letter] Medias páginas
        [six_by_nine] Páginas de 6×9 pulgadas
       *[a4] Páginas A5
    }, ordenadas para imprimir a doble cara
print-cover = Portada
print-cover-detail = Con el título, las reglas y un ejemplo
print-qr = Códigos QR
print-qr-detail = Escanea uno si te atascas y pide una pista
print-solutions-end = Al final
print-solutions-apart = Archivo aparte
print-solutions-none = Sin ellas
print-per-page = Puzles por página
print-per-page-detail = Menos si las casillas quedan demasiado pequeñas.
print-paper = Papel
paper-a4 = A4
paper-letter = Carta
paper-a5 = A5
paper-six_by_nine = 6×9 pulg.
print-paper-detail = A5 y 6×9 son páginas de libro, con un margen más ancho junto al lomo.
print-preview = Vista previa
print-enlarge = Ampliar las páginas
print-page = Página { $page }
print-solutions-page = Soluciones, página { $page }
print-pages =
    { $pages } { $pages ->
        [one] página
       *[other] páginas
    }
print-sheets =
    { $pages } páginas en { $sheets } { $sheets ->
        [one] hoja
       *[other] hojas
    }.
print-two-sided = Imprime a doble cara, girando por el borde corto.
print-solution-pages = Soluciones: { print-pages }
print-puzzles-first = Estos puzles son nuevos: guarda primero su PDF. Los anteriores están en «{ print-kept }».
print-reveal-title = Esto cuenta como pista
print-reveal-one = Aún no has resuelto este puzle. Tu resultado dirá que viste la solución.
print-reveal-pack =
    { $count ->
        [one] Has empezado uno de estos puzles. Su resultado dirá que viste la solución.
       *[other] Has empezado { $count } de estos puzles. Sus resultados dirán que viste la solución.
    }
print-reveal = Mostrar de todos modos
print-save = Guardar PDF
print-save-solutions = Guardar soluciones
print-saving = Guardando…
print-making = Creando el puzle { $position } de { $count }…
print-laying-out = Revisando y maquetando las páginas…
print-saved = El PDF está listo.
print-saved-puzzles = El PDF está listo. Las soluciones se guardan aparte.
print-saved-solutions = Las soluciones están listas.
print-cancelled = Cancelado. No se creó ningún archivo.
print-failed = No se pudo guardar el archivo: { $reason }
print-puzzle_count = Un PDF admite de 1 a { $limit } puzles.
print-no_solution = El puzle { $position } no tiene solución, así que no se imprimió nada.
print-several_solutions = El puzle { $position } tiene varias soluciones, así que no se imprimió nada.
print-undecided = La revisión del puzle { $position } agotó sus pasos, así que no se imprimió nada.
print-no-master = El nivel Maestro necesita al menos 6×6, o 7×7 con regiones grandes.
print-link_too_long = La dirección de este sitio es demasiado larga para un código QR.
print-title_too_long = Un título admite como máximo { $limit } caracteres.
print-missing_letters = Suguru no puede imprimir { $letters }. Cambia el título.
print-no_room = El puzle { $position } no cabe en una página de este tamaño.
picture-which = Qué puzle
picture-shows = La imagen muestra
picture-puzzle = Puzle
picture-solution = Solución
picture-colour = Color
picture-black = Blanco y negro
picture-tinted = En color
picture-size-png = { $width } × { $height } mm a { $dpi } ppp
picture-size-svg = { $width } × { $height } mm, nítida a cualquier tamaño
picture-saved = La imagen está lista.
pdf-title = Suguru
pdf-count =
    { $count } { $count ->
        [one] puzle
       *[other] puzles
    }
pdf-notes = Notas
pdf-solutions = Soluciones
pdf-scan =
    ¿Te atascas?
    Escanea el código y pide una pista.
