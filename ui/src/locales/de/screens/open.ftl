## Open a puzzle

open-paste = Einfügen
open-file = Datei wählen
open-text = Link, Nachricht oder Raster
open-submit = Öffnen
open-reading = Wird gelesen…
open-clipboard-empty = In der Zwischenablage ist kein Text. Kopiere zuerst einen Link oder ein Raster.
open-clipboard-refused = Die Zwischenablage ließ sich nicht lesen. Füge den Text selbst in das Textfeld ein.
open-formats = Auch eine ganze Chatnachricht geht, wenn ein Suguru-Link oder -Code darin steht. Ebenso eine Adresse von puzz.link, eine Datei von janko.at, CSV oder JSON.
open-typing = Zum Abtippen schreibe die Vorgaben mit einem Punkt für jedes leere Feld. Darunter schreibe für jedes Feld den Buchstaben seines Gebiets.
open-draw = Lieber vom Papier abzeichnen
open-choose = Welches Rätsel?
open-choice = Rätsel { $place } · { $size }
open-refused = Weitere Rätsel im Text, die nicht lesbar waren: { $count }.
open-unlisted = Nur die ersten { $count } werden gezeigt.
open-only-number = Eine Nummer benennt ein Rätsel nur und enthält es nicht. Nimm seinen Link oder QR-Code, oder scanne oder zeichne das Raster.
