## A game on its way to another device

continue-elsewhere = Seguir en otro dispositivo
continue-game = Escanea esto en tu otro dispositivo o abre allí el enlace. Seguirás con tus números, tus notas y tu tiempo.
continue-result = Escanea esto en tu otro dispositivo o abre allí el enlace. El resultado contará también allí.
arrived-continued = Tu partida sigue aquí.
arrived-outdated = Has seguido jugando desde que se creó ese enlace.
arrived-parted = Esta partida siguió de forma distinta en los dos dispositivos. Se guardan ambas.
arrived-finished = Este resultado ya cuenta aquí. «{ import-undo }», en { settings }, lo retira.
cannot-play-bad_clock = Ese resultado tiene una fecha imposible. Revisa el reloj de ambos dispositivos.

## Asking a friend

ask-friend = Preguntar a un amigo
ask-explanation = Tu amigo ve el tablero tal como está, puede probar jugadas y devolvértelo.
ask-message = Me he atascado en este Suguru. ¿Ves el siguiente paso? { $link }
visit-title = Tablero de un amigo
visit-line = Prueba lo que quieras: tus partidas no cambian.
spoiler-warning = Este enlace muestra números de un puzle que aún no has resuelto. Mirar no cambia nada en tu partida.
spoiler-show = Ver los números
spoiler-own = Resolverlo antes
answer-send = Devolver
answer-explanation = Tu amigo ve lo que has cambiado y puede quedárselo.
answer-message = Aquí tienes tu Suguru, con mis jugadas. { $link }
answer-title = La respuesta
answer-changes =
    { $count ->
        [0] Es igual que tu tablero.
        [one] Cambia una casilla. Quedarte su tablero sustituye el tuyo y cuenta como una pista.
       *[other] Cambian { $count } casillas. Quedarte su tablero sustituye el tuyo y cuenta como una pista.
    }
answer-theirs = Su tablero
answer-own = Tu tablero
answer-take = Quedármelo
answer-keep = Dejar el mío

## What a link is for

purpose-ask = Tablero de un amigo
purpose-answer = Una respuesta
purpose-continue = Una partida en curso
purpose-finished = Una partida terminada
purpose-challenge = Reto
purpose-reply = Respuesta
purpose-from = { $kind } de { $name }

## Friends

own-name = Tu nombre
own-name-detail = Opcional. Viaja en tus retos y respuestas.
time-to-beat-named = A batir: { $name }, { $time }, { $help }
duel-replied = { $name } ha respondido a tu reto.
duel-beat-by_copying = Ganas a { $name }
duel-beat-by_time = Ganas a { $name } por { $time }
duel-beat-by_hints =
    { $hints ->
        [one] Ganas a { $name } con una pista menos
       *[other] Ganas a { $name } con { $hints } pistas menos
    }
help-also =
    { $hints ->
        [0] { hints-used } (usado: { $others })
       *[other] { hints-used } (además: { $others })
    }
help-copied = { $help }, empezado fuera
helped-usedCheck = comprobación
helped-sawWrong = errores a la vista
helped-sawSolution = la solución
friends = Amigos
friend-unnamed = Un amigo sin nombre
tally-won =
    { $count ->
        [one] { $count } ganado
       *[other] { $count } ganados
    }
tally-lost =
    { $count ->
        [one] { $count } perdido
       *[other] { $count } perdidos
    }
tally-tied =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
tally-open = { $count } por jugar
rematch = Revancha
rematch-detail = Un puzle nuevo: { $kind }. Resuélvelo y envía el reto.
friend-name = Nombre
friend-merge = Unir
friend-merge-with = Es la misma persona que
friend-is-me = Yo, en otro dispositivo
friend-remove = Eliminar
friend-remove-warning = El nombre y los resultados de este amigo se borran para siempre. Los tuyos se quedan.
