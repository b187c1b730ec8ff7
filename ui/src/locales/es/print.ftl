## Print

print-what = Qué imprimir
print-this = Este puzle
print-pack = Puzles nuevos
print-count = Número de puzles
print-per-page = Puzles por página
print-paper = Papel
paper-a4 = A4
paper-letter = Carta
print-explanation = Las soluciones van al final, en sus propias páginas. Cada puzle lleva un código QR: escanéalo si te atascas y pide una pista.
print-save = Guardar PDF
print-making = Creando el puzle { $position } de { $count }…
print-laying-out = Revisando y maquetando las páginas…
print-saved = El PDF está listo.
print-cancelled = Cancelado. No se creó ningún archivo.
print-failed = No se pudo guardar el PDF: { $reason }
print-puzzle_count = Un PDF admite de 1 a { $limit } puzles.
print-no_solution = El puzle { $position } no tiene solución, así que no se imprimió nada.
print-several_solutions = El puzle { $position } tiene varias soluciones, así que no se imprimió nada.
print-undecided = La revisión del puzle { $position } agotó sus pasos, así que no se imprimió nada.
print-link_too_long = La dirección de este sitio es demasiado larga para un código QR.
pdf-title = Suguru
pdf-solutions = Soluciones
pdf-scan =
    ¿Te atascas?
    Escanea el código y pide una pista.
counter-down = { $name }: restar uno
counter-up = { $name }: sumar uno
