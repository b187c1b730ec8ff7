## Home and new puzzles

tagline = Ook bekend als Tectonic
welcome = Nog nooit een Tectonic gemaakt?
welcome-detail = Leer de twee regels in een minuut.
continue = Verdergaan
all-games = Lopende puzzels ({ $count })
menu-learn = Leren
menu-open = Puzzel openen
menu-editor = Puzzel tekenen
menu-print = Afdrukken
menu-lab = Oploslab
new-puzzle = Nieuwe puzzel
choose-kind = Formaat en niveau:
start = Beginnen
size = Formaat
level = Niveau
needs-easy = Elk cijfer is direct te vinden.
needs-medium = Vraagt om cijfers uitsluiten, blok voor blok.
needs-hard = Vraagt om paren die elkaar over een rand heen raken.
needs-expert = Vraagt af en toe om een kort ‘stel dat’.
bigger-regions-detail = Tot zeven vakjes in plaats van vijf
cannot-play = Die puzzel kan niet worden geopend.
cannot-play-improper = Die puzzel heeft niet precies één oplossing.
cannot-play-nothing_to_fill = Die puzzel heeft geen leeg vakje.
cannot-play-no_such_daily = Die datum heeft nog geen dagpuzzel.
cannot-play-no_such_game = Die puzzel is verwijderd.
cannot-generate = Dat formaat en niveau zijn niet te maken. Kies iets anders.
home-play = Spelen
home-solved-in = Opgelost in { $time }
home-tomorrow = Morgen: { $level }
home-no-streak = Elke dag een nieuwe
home-rescue = Maak de dagpuzzel van gisteren af
home-rescue-detail =
    { $days ->
        [one] Los hem vandaag op en je houdt je reeks.
       *[other] Los hem vandaag op en je houdt je reeks van { $days } dagen.
    }
menu-home = Vandaag
menu-games = Mijn puzzels
menu-record = Resultaten
add-puzzle = Puzzel toevoegen
add-scan = Uit een krant, een boekje of een schermafbeelding
add-open = Uit een link, een bestand of tekst
add-editor = Neem er een over, of maak er zelf een
learn-lab = Kijk hoe drie programma’s een puzzel oplossen.
not-saved = Wordt niet bewaard
shape = Vorm
shape-rectangle = Rechthoek
shape-ring = Ring
shape-diamond = Ruit
shape-heart = Hart
shape-cross = Kruis
shape-frame = Lijst
shape-pyramid = Piramide
shape-hourglass = Zandloper
shape-clover = Klaver
size-other = Ander formaat
size-too-small = Te klein voor dit niveau, dus het wordt { $size }.
size-shaped = { $size } ({ $count } vakjes)
editor-columns = Kolommen
editor-rows = Rijen
menu-scan = Puzzel scannen
