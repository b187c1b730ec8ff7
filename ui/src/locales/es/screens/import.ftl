## Why a link, a text or a file gave no puzzle

import-too_long = Eso supera los { $kilobytes } KB, demasiado para un puzle.
import-not_text = Eso no es texto sin formato. Guarda una hoja de cálculo como CSV. Si es un PDF, haz una captura del puzle y escanéala.
import-no_puzzle = No se encontró ningún puzle. Hace falta un enlace, o una cuadrícula de números seguida de otra de regiones.
import-unreadable = No se pudo leer: { $reason }
import-one_grid = Solo hay una cuadrícula. Hacen falta dos: los números, y la letra de la región de cada casilla.
import-unequal_sides = Las dos cuadrículas están una junto a otra, pero no tienen el mismo tamaño.
import-no_regions = Están los números con su solución, pero faltan las regiones. Añade una cuadrícula con la letra de la región de cada casilla.
import-too_large = La cuadrícula supera el límite de { $limit }×{ $limit }.
import-unclear_empty_row = La línea { $line } puede ser una fila sin números o solo un espacio. Pon un - en cada fila sin números.
import-unclear_empty_column = Desde la línea { $line }, una columna vacía puede ser parte de los números o solo un hueco. Pon un - en cada columna sin números.
import-ragged-clues =
    La fila { $row } de los números tiene { $found ->
        [one] una casilla
       *[other] { $found } casillas
    }, pero las demás tienen { $expected }.
import-ragged-regions =
    La fila { $row } de las regiones tiene { $found ->
        [one] una casilla
       *[other] { $found } casillas
    }, pero las demás tienen { $expected }.
import-heights_differ =
    Los números ocupan { $clues ->
        [one] una fila
       *[other] { $clues } filas
    }, pero las regiones ocupan { $regions }.
import-widths_differ =
    Los números ocupan { $clues ->
        [one] una columna
       *[other] { $clues } columnas
    }, pero las regiones ocupan { $regions }.
import-wrong_size = El tamaño indicado es { $rows } por { $columns } (filas por columnas), pero las cuadrículas son de { $height } por { $width }.
import-not_a_clue = En { $cell } pone «{ $text }», que no es un número ni una casilla vacía.
import-hole = { $cell } no está en ninguna región. Un hueco se marca con #.
import-clue_in_hole = { $cell } es un hueco, así que no puede llevar un número.
import-no_cells = La cuadrícula solo tiene huecos.
import-bad_size = La cuadrícula es de { $width }×{ $height }, pero cada lado debe tener de 1 a { $maxSide } casillas.
import-region_count = La lista de regiones tiene una longitud de { $found }, pero la cuadrícula pide { $expected }.
import-clue_count = La lista de números tiene una longitud de { $found }, pero la cuadrícula pide { $expected }.
import-region_too_large = La región de { $cell } tiene { $size } casillas, pero el límite es { $maxRegion }.
import-region_in_pieces = Una región está partida: { $cell } no se une con { $other } por los lados.
import-bad_clue = En { $cell } pone { $number }, pero los números van del 1 al { $maxRegion }.
import-cut_off = El JSON se corta antes de su final.
import-syntax = El JSON no es válido en la línea { $line }, columna { $column }.
import-missing_field = El JSON no tiene el campo «{ $field }».
import-not_a_number = El campo «{ $field }» debe ser un número entero.
import-not_a_list = El campo «{ $field }» debe ser una sola lista de números enteros, fila por fila.
import-missing_section = Este archivo de janko.at no tiene la sección «{ $section }».
import-damaged = Esta dirección de puzz.link está cortada o dañada.
import-other_kind = Esta dirección de puzz.link contiene un tipo de puzle distinto del Suguru.
import-unknown_clue = En { $cell } hay un «?». Las cuadrículas que los llevan no se pueden abrir.
import-unclear_title = La línea { $line } puede ser un título o una fila de la cuadrícula. Quítala si es un título.
import-unclear_row_numbers = Desde la línea { $line }, la primera columna quizá tenga números de fila. Si es así, quítalos.
import-unclear_capital = Desde la línea { $line }, una mayúscula al inicio de la fila puede ser otra región. Escribe todo en mayúsculas o todo en minúsculas.
import-left_out = La línea { $line } se ha omitido, aunque podría ser una fila. Compara la cuadrícula con tu original.
