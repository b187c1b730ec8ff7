## Home and new puzzles

tagline = Auch bekannt als Tectonic
welcome = Noch nie ein Suguru gelöst?
welcome-detail = Lerne die zwei Regeln in einer Minute.
continue = Weiterspielen
all-games = Laufende Rätsel ({ $count })
menu-learn = Lernen
menu-open = Rätsel öffnen
menu-editor = Rätsel zeichnen
menu-print = Drucken
menu-lab = Löser-Labor
new-puzzle = Neues Rätsel
choose-kind = Größe und Stufe:
start = Starten
size = Größe
level = Stufe
needs-easy = Jede Zahl lässt sich direkt finden.
needs-medium = Verlangt, Zahlen Gebiet für Gebiet auszuschließen.
needs-hard = Verlangt Paare, die sich über eine Grenze hinweg berühren.
needs-expert = Verlangt ab und zu eine kurze Annahme.
bigger-regions-detail = Bis zu sieben Felder statt fünf
cannot-play = Dieses Rätsel lässt sich nicht öffnen.
cannot-play-improper = Dieses Rätsel hat nicht genau eine Lösung.
cannot-play-nothing_to_fill = Dieses Rätsel hat kein leeres Feld.
cannot-play-no_such_daily = Für dieses Datum gibt es noch kein Tagesrätsel.
cannot-play-no_such_game = Dieses Rätsel wurde gelöscht.
cannot-generate = Diese Größe und Stufe lassen sich nicht erzeugen. Wähle andere.
home-play = Spielen
home-solved-in = Gelöst in { $time }
home-tomorrow = Morgen: { $level }
home-no-streak = Jeden Tag ein neues
home-rescue = Löse das Tagesrätsel von gestern
home-rescue-detail =
    { $days ->
        [one] Löse es heute, dann bleibt deine Serie.
       *[other] Löse es heute, dann bleibt deine Serie von { $days } Tagen.
    }
menu-home = Heute
menu-games = Meine Rätsel
menu-record = Meine Bilanz
add-puzzle = Rätsel hinzufügen
add-scan = Aus einer Zeitung, einem Heft oder einem Bildschirmfoto
add-open = Aus einem Link, einer Datei oder Text
add-editor = Zeichne eines ab oder erfinde dein eigenes
learn-lab = Sieh zu, wie drei Programme ein Rätsel lösen.
not-saved = Wird nicht gespeichert
shape = Form
shape-rectangle = Rechteck
shape-ring = Ring
shape-diamond = Raute
shape-heart = Herz
shape-cross = Kreuz
shape-frame = Rahmen
shape-pyramid = Pyramide
shape-hourglass = Sanduhr
shape-clover = Kleeblatt
size-other = Andere Größe
size-too-small = Zu klein für diese Stufe, darum wird es { $size }.
size-shaped = { $size } ({ $count } Felder)
editor-columns = Spalten
editor-rows = Zeilen
menu-scan = Rätsel scannen
