## Saves and backups

save-recovered = Un archivo guardado estaba dañado, así que se usa su última copia buena. El dañado se ha apartado.
save-lost = Parte de tus datos tenía daños irreparables y se ha apartado. El resto está intacto.
save-newer = Tus datos son de una versión más reciente de Suguru y no se tocan. Actualiza la app: hasta entonces no se guarda nada.
save-failed = Tus jugadas no se están guardando. ¿Está lleno el almacenamiento? Puedes seguir jugando. ({ $reason })
backup = Copia de seguridad
backup-explanation = Un solo archivo guarda tus partidas, estadísticas y racha. Al importarlo se suma a lo que ya hay.
backup-export = Exportar
backup-import = Importar
backup-exported = La copia se ha exportado.
backup-not-written = No se pudo escribir la copia: { $reason }
backup-imported =
    Añadido: { $games ->
        [one] una partida
       *[other] { $games } partidas
    }, { $solves ->
        [one] un puzle resuelto
       *[other] { $solves } puzles resueltos
    } y { $days ->
        [one] un puzle del día
       *[other] { $days } puzles del día
    }.
backup-too_large = Ese archivo supera los { $megabytes } MB, demasiado para una copia. No ha cambiado nada.
backup-not_a_backup = Ese archivo no es una copia de Suguru. No ha cambiado nada.
backup-newer = Esa copia es de una versión más reciente. Actualiza Suguru y luego impórtala. No ha cambiado nada.
backup-damaged = Esa copia está dañada o incompleta. No ha cambiado nada.
