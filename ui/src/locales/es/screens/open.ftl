## Open a puzzle

open-paste = Pegar
open-file = Elegir un archivo
open-text = Enlace, mensaje o cuadrícula
open-submit = Abrir
open-reading = Leyendo…
open-clipboard-empty = El portapapeles no contiene texto. Copia antes un enlace o una cuadrícula.
open-clipboard-refused = No se pudo leer el portapapeles. Pega el texto en el recuadro.
open-formats = Vale un mensaje de chat entero, si contiene un enlace o código de Suguru. También una dirección de puzz.link, un archivo de janko.at, CSV o JSON.
open-typing = Para teclear un puzle, escribe sus números con un punto por cada casilla vacía. Debajo, escribe la letra de la región de cada casilla.
open-draw = Mejor copiarlo del papel
open-choose = ¿Qué puzle?
open-choice = Puzle { $place } · { $size }
open-refused = Otros puzles del texto que no se pudieron leer: { $count }.
open-unlisted = Solo se muestran los { $count } primeros.
open-only-number = Un número solo da nombre a un puzle, no lo contiene. Usa su enlace o su código QR, o escanea o dibuja la cuadrícula.
