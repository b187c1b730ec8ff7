## Settings

settings = Settings
show-mistakes = Show mistakes right away
mistakes-off = Off
mistakes-off-detail = Nothing is marked until you press Check.
mistakes-clashes = Rule clashes
mistakes-clashes-detail = Marks numbers that break a rule. An unmarked number may still be wrong.
mistakes-wrong = Wrong numbers
mistakes-wrong-detail = Marks every number that differs from the solution.
number-first = Number first
number-first-detail = Pick a number, then tap its cells
show-timer = Show the timer
show-timer-detail = Your time is recorded either way
haptics = Vibrate on taps
keep-awake = Keep the screen on in play
pad-on-left = Pad on the left
pad-on-left-detail = When the screen is sideways
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
language = Language
language-system = System
about = Suguru is free and works offline. It has no account, no ads and no tracking.
