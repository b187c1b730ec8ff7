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
