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
restarted = Back to the clues. Undo brings your work back.
position-replaced = The copied numbers replace those that you had here. Undo brings them back.
list-region = Read out this region
watch-solved = Watch the solvers (counts as a hint)
zoom = Zoom
zoom-fit = Fit
zoom-size = Board size
focus = Focus
focus-leave = Leave Focus
checked =
    { $count ->
        [0] No wrong numbers so far.
        [one] One number is wrong.
       *[other] { $count } numbers are wrong.
    }
full-but-wrong = The board is full, but something is wrong.
finish = Finish
finish-offer = The rest fills itself.
take-out = Take it out
picked-number = Each cell you tap gets a { $digit }.
picked-note = Each cell you tap gets the note { $digit }.
unfit = This region only goes up to { $size }, so it has no { $digit }.
picked-stop = Stop
hand-notes-kept =
    { $count ->
        [one] Your notes in one cell were kept.
       *[other] Your notes in { $count } cells were kept.
    }
hand-notes-fill = Fill those too
colours = Colours
keys = Keyboard
key-shift = Shift
key-control = Ctrl
key-delete = Delete
key-move = Move the selection
key-select = Select several cells
key-number = Write a number
key-note = Write a note
key-what-if = Start or discard a what-if
key-keep = Keep the what-if
key-apply = Apply the hint
key-escape = Close, or deselect
number-first = Number first
number-first-detail = Pick a number, then tap its cells
