## The Daily, games in progress and stats

daily = Daily
daily-named =
    { $kind ->
        [quick] Quick Daily
        [tough] Tough Daily
       *[classic] Daily
    }
daily-of = { daily-named } of { $date }
daily-kinds = Three puzzles a day
kind-quick = Quick
kind-classic = Classic
kind-tough = Tough
calendar = Calendar
month-previous = Previous month
month-next = Next month
day-solved = solved
day-solved_late = solved late
day-started = started
day-unplayed = not played
day-unavailable = not available
calendar-explanation = Any of the three Dailies counts for your streak if you open it on its day and finish it by the end of the next. Any past day can still be played.
days-in-a-row = Dailies in a row
streak-current = Now
streak-best = Longest
delete-game = Delete this game
delete-game-warning = Its numbers and notes will be gone for good. Its time and hints still count if you play it again.
delete = Delete
stats-solved = Solved
stats-best = Best time
stats-average = Average
stats-recent = Recent times: { $times }
stats-explanation = The bars are your recent times. Hollow ones used hints, and set no best time. A puzzle that you began elsewhere has no time here.
delete-replay-warning = Its numbers and notes will be gone for good. Your first result stays.
delete-ends-streak = Finishing this Daily today keeps your streak. Deleting it ends the streak.
month-complete = A perfect month: every day is solved.
month-solved = { $solved } of { $days } solved
stats-unaided = Without hints
stats-weeks = The last twelve weeks
stats-weeks-chart = Puzzles solved each week: { $counts }
stats-this-week = This week
stats-trend = A typical time: { $first } at first, { $latest } now.
day-hinted = with hints, or begun elsewhere
day-other = another kind solved
stats-total = Puzzles solved
no-games = A puzzle that you leave unfinished waits for you here.
progress = { $percent }% filled
history = Latest solves
record-empty = Finish a puzzle, and its result and your times appear here.
