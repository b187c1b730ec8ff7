## Play

number-pad = Numbers
undo = Undo
redo = Redo
erase = Erase
notes = Notes
auto-notes = Auto-notes
check = Check
hint = Hint
time = Time
pause = Pause
paused = Paused
resume = Resume
more = More
restart = Restart
list-region = List this region
watch-solved = Watch the solvers (counts as a hint)
zoom = Zoom
zoom-fit = Fit
zoom-size = Board size
focus = Focus
checked =
    { $count ->
        [0] No wrong numbers so far.
        [one] One number is wrong.
       *[other] { $count } numbers are wrong.
    }
full-but-wrong = The board is full, but something is wrong.
