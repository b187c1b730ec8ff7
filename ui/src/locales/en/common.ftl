## Everywhere

back = Back
close = Close
cancel = Cancel
dismiss = Dismiss
unexpected = Something went wrong: { $reason }
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-beyond = Master
bigger-regions = Bigger regions
puzzle-number = No. { $number }
counter-down = { $name }: one fewer
counter-up = { $name }: one more
settings = Settings
haptics = Vibrate on taps
about = Suguru is free and works offline. It has no account, no ads and no tracking.
reminder = Remind me of the Daily
reminder-title = Today’s Suguru is waiting
backup-export = Export
import-undo = Undo the import
