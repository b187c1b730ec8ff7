## Results that stay, and sharing them

result = Resultado
result-best = Tu récord
result-solved-on = Resuelto el { $date }
result-no-board = Entonces aún no se guardaban los tableros. Abre el enlace del puzle para verlo aquí.
result-missing = Este resultado ya no está.
result-board = El puzle resuelto
play-again = Jugar de nuevo
play-again-resume = Seguir jugando de nuevo
playing-again = Jugando de nuevo
duel-won-by_copying = Ganas
duel-lost-by_copying = { $name } gana
duel-won-by_time = Ganas por { $time }
duel-lost-by_time = { $name } gana por { $time }
duel-won-by_hints =
    { $hints ->
        [one] Ganas con una pista menos
       *[other] Ganas con { $hints } pistas menos
    }
duel-lost-by_hints =
    { $hints ->
        [one] { $name } gana con una pista menos
       *[other] { $name } gana con { $hints } pistas menos
    }
duel-tie = Empate
duel-rule = Gana quien usa menos pistas. Si empatan, el mejor tiempo.
duel-rule-copied = Un puzle resuelto entero gana a uno empezado fuera.
duel-reply-message = Suguru n.º { $number }: he tardado { $time }, { $help }.
duel-reply-won = ¡Esta la gano yo!
duel-reply-lost = Esta la ganas tú.
duel-reply-tie = ¡Empate!
challenge-own = Ese enlace lleva tu propio resultado.
challenge-another = Otro reto: { $time }, { $help }. Se guardan todos, y hay que batir el mejor.
share-daily =
    { $kind ->
        [quick] Suguru rápido
        [tough] Suguru duro
       *[classic] Suguru
    } del día · { $date }
share-puzzle = Suguru n.º { $number }
share-copied = Copiado, listo para pegar.
share-picture = Imagen
share-picture-description = Una tarjeta con el puzle sin resolver y tu resultado
share-save-picture = Guardar imagen
share-text = Mensaje
share-as = Compartir como
history-more = Mostrar más
share-copy = Copiar
share-result = Compartir resultado
share-key = Tiempo: { $quick } poco, { $slow } mucho
duel-send = Responder al reto
