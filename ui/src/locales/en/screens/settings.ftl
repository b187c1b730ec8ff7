## Settings

show-mistakes = Show mistakes right away
mistakes-off = Off
mistakes-off-detail = Nothing is marked until you press Check.
mistakes-clashes = Rule clashes
mistakes-clashes-detail = Marks numbers that break a rule. An unmarked number may still be wrong.
mistakes-wrong = Wrong numbers
mistakes-wrong-detail = Marks every number that differs from the solution.
quick-fill = Quick fill
quick-fill-detail = One tap fills a cell that has one number left
show-timer = Show the timer
show-timer-detail = Your time is recorded either way
keep-awake = Keep the screen on in play
pad-on-left = Pad on the left
pad-on-left-detail = When the screen is sideways
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
language = Language
language-system = System
tint-regions = Colour all regions
tint-regions-detail = From the start, as magazines do
sounds = Soft sounds
reminder-detail = Silent on a day that you have solved
reminder-hour = Hour of the reminder
reminder-refused = Notifications are off for Suguru. Allow them in your phone’s settings, then try again.
