## Why a link, a text or a file gave no puzzle

import-too_long = Das sind über { $kilobytes } KB, zu viel für ein Rätsel.
import-not_text = Das ist kein reiner Text. Speichere eine Tabelle als CSV. Mach von einem PDF ein Bildschirmfoto und scanne es.
import-no_puzzle = Es wurde kein Rätsel gefunden. Nötig ist ein Link oder ein Raster mit Vorgaben und darunter eines mit Gebieten.
import-unreadable = Das ließ sich nicht lesen: { $reason }
import-one_grid = Es gibt nur ein Raster. Nötig sind zwei: die Vorgaben und für jedes Feld der Buchstabe seines Gebiets.
import-unequal_sides = Die beiden Raster stehen nebeneinander, sind aber nicht gleich groß.
import-no_regions = Die Vorgaben stehen hier mit ihrer Lösung, aber die Gebiete fehlen. Ergänze ein Raster, das für jedes Feld den Buchstaben seines Gebiets nennt.
import-too_large = Das Raster ist größer als die erlaubten { $limit }×{ $limit }.
import-unclear_empty_row = Textzeile { $line } kann eine Zeile ohne Vorgaben sein oder nur ein Abstand. Setze ein - in jede Zeile ohne Vorgaben.
import-unclear_empty_column = Ab Textzeile { $line } gehört eine leere Spalte vielleicht zu den Vorgaben, oder sie ist nur ein Abstand. Setze ein - in jede Spalte ohne Vorgaben.
import-ragged-clues =
    Zeile { $row } der Vorgaben hat { $found ->
        [one] ein Feld
       *[other] { $found } Felder
    }, die anderen Zeilen haben aber { $expected }.
import-ragged-regions =
    Zeile { $row } der Gebiete hat { $found ->
        [one] ein Feld
       *[other] { $found } Felder
    }, die anderen Zeilen haben aber { $expected }.
import-heights_differ =
    Die Vorgaben haben { $clues ->
        [one] eine Zeile
       *[other] { $clues } Zeilen
    }, die Gebiete aber { $regions }.
import-widths_differ =
    Die Vorgaben haben { $clues ->
        [one] eine Spalte
       *[other] { $clues } Spalten
    }, die Gebiete aber { $regions }.
import-wrong_size = Als Größe ist { $rows } mal { $columns } (Zeilen mal Spalten) angegeben, die Raster sind aber { $height } mal { $width } groß.
import-not_a_clue = In { $cell } steht „{ $text }“, und das ist weder eine Zahl noch ein leeres Feld.
import-hole = { $cell } gehört zu keinem Gebiet. Ein Loch wird mit # markiert.
import-clue_in_hole = { $cell } ist ein Loch und kann keine Vorgabe haben.
import-no_cells = Das Raster hat nur Löcher.
import-bad_size = Das Raster ist { $width }×{ $height } groß, jede Seite muss aber 1 bis { $maxSide } Felder haben.
import-region_count = Die Liste der Gebiete hat die Länge { $found }, das Raster braucht aber { $expected }.
import-clue_count = Die Liste der Vorgaben hat die Länge { $found }, das Raster braucht aber { $expected }.
import-region_too_large = Das Gebiet von { $cell } hat { $size } Felder, erlaubt sind aber höchstens { $maxRegion }.
import-region_in_pieces = Ein Gebiet ist zerteilt: { $cell } hängt nicht über Kanten mit { $other } zusammen.
import-bad_clue = Die Vorgabe in { $cell } ist { $number }, Vorgaben reichen aber von 1 bis { $maxRegion }.
import-cut_off = Das JSON bricht vor seinem Ende ab.
import-syntax = Das JSON ist in Zeile { $line }, Spalte { $column } ungültig.
import-missing_field = Im JSON fehlt der Eintrag „{ $field }“.
import-not_a_number = Der Eintrag „{ $field }“ muss eine ganze Zahl sein.
import-not_a_list = Der Eintrag „{ $field }“ muss eine einzige Liste ganzer Zahlen sein, Zeile für Zeile.
import-missing_section = In dieser Datei von janko.at fehlt der Abschnitt „{ $section }“.
import-damaged = Diese Adresse von puzz.link ist gekürzt oder beschädigt.
import-other_kind = Diese Adresse von puzz.link enthält eine andere Rätselart als Suguru.
import-unknown_clue = In { $cell } steht ein „?“. Raster mit solchen Vorgaben lassen sich nicht öffnen.
import-unclear_title = Textzeile { $line } kann ein Titel sein oder zum Raster gehören. Entferne sie, wenn sie ein Titel ist.
import-unclear_row_numbers = Ab Textzeile { $line } stehen in der ersten Spalte vielleicht Zeilennummern. Entferne sie dann.
import-unclear_capital = Ab Textzeile { $line } kann ein Großbuchstabe am Zeilenanfang ein eigenes Gebiet sein. Schreibe alles groß oder alles klein.
import-left_out = Textzeile { $line } wurde ausgelassen, könnte aber zum Raster gehören. Vergleiche es mit deiner Vorlage.
