## Play

number-pad = Cijfers
undo = Ongedaan
redo = Opnieuw
erase = Wissen
notes = Notities
auto-notes = Auto-notities
check = Nakijken
hint = Hint
time = Tijd
pause = Pauze
paused = Gepauzeerd
resume = Hervatten
more = Meer
restart = Herstarten
list-region = Dit blok opsommen
watch-solved = Oplossers bekijken (telt als hint)
zoom = Zoomen
zoom-fit = Passend
zoom-size = Grootte van het bord
focus = Focus
checked =
    { $count ->
        [0] Tot nu toe geen foute cijfers.
        [one] Eén cijfer is fout.
       *[other] { $count } cijfers zijn fout.
    }
full-but-wrong = Het bord is vol, maar er klopt iets niet.
