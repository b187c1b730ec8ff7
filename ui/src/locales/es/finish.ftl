## The finish

solved = Resuelto
hints-used =
    { $hints ->
        [0] sin pistas
        [one] con una pista
       *[other] con { $hints } pistas
    }
new-best = Nuevo récord
streak =
    { $days ->
        [one] 1 día seguido
       *[other] { $days } días seguidos
    }
streak-milestone = Hito: { streak }
perfect-month = Un mes perfecto
finished-late = Tarde para la racha
challenge = Retar a alguien
challenge-message = He resuelto el Suguru n.º { $number } ({ $kind }) en { $time }, { $help }. ¿Lo superas? { $link }
time-to-beat = A batir: { $time }, { $help }
result-you = Tú
result-friend = Tu rival
review = Repaso
replayed = Jugado de nuevo. Vale tu primer resultado: { $time }, { $help }.
