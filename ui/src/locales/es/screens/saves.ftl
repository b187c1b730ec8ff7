## Saves and backups

backup = Copia de seguridad
backup-explanation = Un solo archivo guarda tus partidas, estadísticas y racha. Al importarlo se suma a lo que ya hay.
backup-import = Importar
backup-exported = La copia se ha exportado.
backup-not-written = No se pudo escribir la copia: { $reason }
backup-too_large = Ese archivo supera los { $megabytes } MB, demasiado para una copia. No ha cambiado nada.
backup-not_a_backup = Ese archivo no es una copia de Suguru. No ha cambiado nada.
backup-newer = Esa copia es de una versión más reciente. Actualiza Suguru y luego impórtala. No ha cambiado nada.
backup-damaged = Esa copia está dañada o incompleta. No ha cambiado nada.
backup-read_only = Tus datos son de una versión más reciente, así que no se puede importar nada. Actualiza primero Suguru.
import-title = Qué va a cambiar
merge-new_solve =
    { $count ->
        [one] Se añade un puzle resuelto.
       *[other] Se añaden { $count } puzles resueltos.
    }
merge-earlier_solve =
    { $count ->
        [one] Un puzle se resolvió antes en la copia, y contará ese primer resultado.
       *[other] { $count } puzles se resolvieron antes en la copia, y contarán esos primeros resultados.
    }
merge-new_day =
    { $count ->
        [one] Se marca un puzle del día en el calendario.
       *[other] Se marcan { $count } puzles del día en el calendario.
    }
merge-timely_day =
    { $count ->
        [one] Un puzle del día atrasado contará como resuelto a tiempo.
       *[other] { $count } puzles del día atrasados contarán como resueltos a tiempo.
    }
merge-new_game =
    { $count ->
        [one] Se añade una partida en curso.
       *[other] Se añaden { $count } partidas en curso.
    }
merge-second_game =
    { $count ->
        [one] Se añade una partida de un puzle ya resuelto, para volver a jugarla.
       *[other] Se añaden { $count } partidas de puzles ya resueltos, para volver a jugarlas.
    }
merge-further_game =
    { $count ->
        [one] Una de tus partidas se continuó en la copia y avanza.
       *[other] { $count } de tus partidas se continuaron en la copia y avanzan.
    }
merge-parted_game =
    { $count ->
        [one] Una partida siguió otro camino en la copia. La tuya se queda en el tablero, y desde ahí puedes abrir la otra.
       *[other] { $count } partidas siguieron otro camino en la copia. Las tuyas se quedan en el tablero, y desde ahí puedes abrir las otras.
    }
merge-solved_game =
    { $count ->
        [one] Una de tus partidas se terminó en la copia y sale de tu lista.
       *[other] { $count } de tus partidas se terminaron en la copia y salen de tu lista.
    }
merge-hinted_game =
    { $count ->
        [one] Una de tus partidas contará también la ayuda recibida en la copia.
       *[other] { $count } de tus partidas contarán también la ayuda recibida en la copia.
    }
merge-lesson =
    { $count ->
        [one] Avanza una lección.
       *[other] Avanzan { $count } lecciones.
    }
merge-draft = Se añade el puzle que estabas dibujando.
merge-new_pack =
    { $count ->
        [one] Se añade un cuaderno impreso.
       *[other] Se añaden { $count } cuadernos impresos.
    }
merge-later_pack =
    { $count ->
        [one] Un cuaderno impreso toma las opciones de su copia más reciente.
       *[other] { $count } cuadernos impresos toman las opciones de su copia más reciente.
    }
merge-detail = Se añaden detalles de partidas anteriores, como los tiempos de tus amigos.
import-only-settings = Tus partidas y resultados ya incluyen todo lo que hay en esta copia.
import-settings = Usar también sus ajustes
import-settings-detail = Ajustes distintos en la copia: { $names }.
import-recipe = Tamaño y nivel de los puzles nuevos
import-undoable = Puedes deshacer la importación durante una semana.
import-confirm = Importar la copia
import-nothing = Todo lo de esa copia ya está aquí. No ha cambiado nada.
import-busy = Importando…
import-done = La copia se ha importado.
import-not-stored = La copia no se pudo guardar, así que no se ha importado. ¿Está lleno el almacenamiento?
import-undone =
    { $count ->
        [0] La importación se ha deshecho.
        [one] La importación se ha deshecho, salvo una partida que has continuado desde entonces.
       *[other] La importación se ha deshecho, salvo { $count } partidas que has continuado desde entonces.
    }
import-not-undone = No se pudo deshacer la importación en tus datos guardados. ¿Está lleno el almacenamiento?
