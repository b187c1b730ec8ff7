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
restarted = Terug bij het begin. Met Ongedaan krijg je alles terug.
position-replaced = De overgenomen cijfers vervangen wat je hier had. Met Ongedaan krijg je dat terug.
list-region = Dit blok voorlezen
watch-solved = Oplossers bekijken (telt als hint)
zoom = Zoomen
zoom-fit = Passend
zoom-size = Grootte van het bord
focus = Focus
focus-leave = Focus verlaten
checked =
    { $count ->
        [0] Tot nu toe geen foute cijfers.
        [one] Eén cijfer is fout.
       *[other] { $count } cijfers zijn fout.
    }
full-but-wrong = Het bord is vol, maar er klopt iets niet.
finish = Afmaken
finish-offer = De rest volgt vanzelf.
take-out = Weghalen
picked-number = Elk vakje dat je aantikt krijgt een { $digit }.
picked-note = Elk vakje dat je aantikt krijgt notitie { $digit }.
unfit = Dit blok gaat maar tot { $size } en heeft dus geen { $digit }.
picked-stop = Stop
hand-notes-kept =
    { $count ->
        [one] Je notities in één vakje zijn behouden.
       *[other] Je notities in { $count } vakjes zijn behouden.
    }
hand-notes-fill = Ook aanvullen
colours = Kleuren
keys = Toetsenbord
key-shift = Shift
key-control = Ctrl
key-delete = Delete
key-move = De selectie verplaatsen
key-select = Meer vakjes selecteren
key-number = Een cijfer invullen
key-note = Een notitie maken
key-what-if = Een aanname beginnen of verwerpen
key-keep = De aanname houden
key-apply = De hint toepassen
key-escape = Sluiten of deselecteren
number-first = Cijfer eerst
number-first-detail = Kies een cijfer en tik dan op de vakjes
