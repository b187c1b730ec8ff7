## The Daily, games in progress and stats

daily = Daily
daily-of = Daily of { $date }
calendar = Calendar
month-previous = Previous month
month-next = Next month
day-solved = solved
day-solved_late = solved late
day-started = started
day-unplayed = not played
day-unavailable = not available
calendar-explanation = A Daily counts for your streak if you open it on its day and finish it by the end of the next. Any past day can still be played.
days-in-a-row = Dailies in a row
streak-current = Now
streak-best = Longest
games = Games in progress
no-games = No game is waiting.
progress = { $percent }% filled · { $time }
delete-game = Delete this game
delete-game-warning = Its numbers, notes and time will be gone for good.
delete = Delete
stats-solved = Solved
stats-best = Best time
stats-average = Average
stats-recent = Recent times: { $times }
stats-explanation = The bars are your recent times. Hollow ones used hints, and set no best time.
stats-empty = Finish a puzzle, and your times appear here for each size and level.
