## The rules

rules = Cómo se juega
rule-regions = Rellena cada región con los números del 1 a su tamaño, una vez cada uno.
rule-touching = Dos números iguales nunca se tocan, ni siquiera por una esquina.
rules-footnote = No hay reglas de filas ni de columnas. Cada puzle tiene una sola solución, y basta la lógica para hallarla.
try-lesson = Pruébalo en una lección corta
