## Why a link, a text or a file gave no puzzle

import-too_long = Dat is meer dan { $kilobytes } kB, te veel voor één puzzel.
import-not_text = Dat is geen platte tekst. Sla een spreadsheet op als CSV. Maak van een pdf een schermafbeelding en scan die.
import-no_puzzle = Er is geen puzzel gevonden. Er is een link nodig, of een rooster met cijfers en daaronder een met blokken.
import-unreadable = Dat kon niet worden gelezen: { $reason }
import-one_grid = Er is maar één rooster. Er zijn er twee nodig: de cijfers, en voor elk vakje de letter van zijn blok.
import-unequal_sides = De twee roosters staan naast elkaar, maar zijn niet even groot.
import-no_regions = De cijfers staan er met hun oplossing, maar de blokken ontbreken. Voeg een rooster toe met voor elk vakje de letter van zijn blok.
import-too_large = Het rooster is groter dan { $limit }×{ $limit }, en dat is de grens.
import-unclear_empty_row = Regel { $line } kan een rij zonder cijfers zijn, of alleen een witregel. Zet een - in elke rij zonder cijfers.
import-unclear_empty_column = Vanaf regel { $line } hoort een lege kolom misschien bij de cijfers, of is het alleen tussenruimte. Zet een - in elke kolom zonder cijfers.
import-ragged-clues =
    Rij { $row } van de cijfers heeft { $found ->
        [one] één vakje
       *[other] { $found } vakjes
    }, maar de andere rijen hebben er { $expected }.
import-ragged-regions =
    Rij { $row } van de blokken heeft { $found ->
        [one] één vakje
       *[other] { $found } vakjes
    }, maar de andere rijen hebben er { $expected }.
import-heights_differ =
    De cijfers hebben { $clues ->
        [one] één rij
       *[other] { $clues } rijen
    }, maar de blokken hebben er { $regions }.
import-widths_differ =
    De cijfers hebben { $clues ->
        [one] één kolom
       *[other] { $clues } kolommen
    }, maar de blokken hebben er { $regions }.
import-wrong_size = Als formaat staat er { $rows } bij { $columns } (rijen bij kolommen), maar de roosters zijn { $height } bij { $width }.
import-not_a_clue = In { $cell } staat ‘{ $text }’, en dat is geen cijfer en geen leeg vakje.
import-hole = { $cell } hoort bij geen enkel blok. Zet er # als het een gat is.
import-clue_in_hole = { $cell } is een gat, dus daar kan geen cijfer staan.
import-no_cells = Het rooster heeft alleen gaten.
import-bad_size = Het rooster is { $width }×{ $height }, maar elke zijde moet 1 tot en met { $maxSide } vakjes zijn.
import-region_count = De lijst met blokken heeft lengte { $found }, maar het rooster vraagt { $expected }.
import-clue_count = De lijst met cijfers heeft lengte { $found }, maar het rooster vraagt { $expected }.
import-region_too_large = Het blok van { $cell } heeft { $size } vakjes, maar de grens is { $maxRegion }.
import-region_in_pieces = Een blok ligt in stukken: { $cell } is niet via zijden verbonden met { $other }.
import-bad_clue = In { $cell } staat { $number }, maar cijfers lopen van 1 tot en met { $maxRegion }.
import-cut_off = De JSON is voor het einde afgebroken.
import-syntax = De JSON is ongeldig op regel { $line }, kolom { $column }.
import-missing_field = De JSON heeft geen veld ‘{ $field }’.
import-not_a_number = Het veld ‘{ $field }’ moet een geheel getal zijn.
import-not_a_list = Het veld ‘{ $field }’ moet één lijst van gehele getallen zijn, rij voor rij.
import-missing_section = Dit bestand van janko.at heeft geen sectie ‘{ $section }’.
import-damaged = Dit adres van puzz.link is afgebroken of beschadigd.
import-other_kind = Dit adres van puzz.link bevat een ander soort puzzel dan Suguru.
import-unknown_clue = In { $cell } staat een ‘?’. Roosters met zulke aanwijzingen zijn niet te openen.
import-unclear_title = Regel { $line } kan een titel zijn, of een rij van het rooster. Haal hem weg als het een titel is.
import-unclear_row_numbers = Vanaf regel { $line } staan in de eerste kolom misschien rijnummers. Haal ze dan weg.
import-unclear_capital = Vanaf regel { $line } kan een hoofdletter aan het begin van een rij een eigen blok zijn. Gebruik alleen hoofdletters of alleen kleine letters.
import-left_out = Regel { $line } is weggelaten, al kan het een rij zijn. Vergelijk het rooster met je origineel.
