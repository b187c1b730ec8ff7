## The finish

solved = Solved
hints-used =
    { $hints ->
        [0] without hints
        [one] with one hint
       *[other] with { $hints } hints
    }
new-best = New best time
streak =
    { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
streak-milestone = Milestone: { streak }
perfect-month = A perfect month
finished-late = Late: not part of a streak
challenge = Challenge a friend
challenge-message = I finished Suguru no. { $number } ({ $kind }) in { $time }, { $help }. Can you beat that? { $link }
time-to-beat = To beat: { $time }, { $help }
result-you = You
result-friend = Your friend
review = Review
replayed = Played again. Your first result stands: { $time }, { $help }.
