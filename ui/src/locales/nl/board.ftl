## The board, as a screen reader speaks it

board-label = Bord, { $width } kolommen bij { $height } rijen
board-label-shaped = Bord in een vorm van { $count } vakjes, binnen { $width } kolommen en { $height } rijen
cell-label =
    { $cell }, { $content }, blok { $region } van { $size ->
        [one] één vakje
       *[other] { $size } vakjes
    }
cell-label-mistake =
    { $cell }, { $content }, fout, blok { $region } van { $size ->
        [one] één vakje
       *[other] { $size } vakjes
    }
cell-label-clash =
    { $cell }, { $content }, in conflict, blok { $region } van { $size ->
        [one] één vakje
       *[other] { $size } vakjes
    }
cell-empty = leeg
cell-clue = gegeven { $number }
cell-entry = { $number }
cell-supposed = aangenomen { $number }
cell-follows = op proef { $number }
cell-notes =
    { $count ->
        [one] notitie { $notes }
       *[other] notities { $notes }
    }
cell-with-number = { $cell } ({ $number })
region-cells =
    Blok { $region } heeft { $size ->
        [one] één vakje
       *[other] { $size } vakjes
    }: { $cells }.
said-clash = De { $number } in { $cell } breekt een regel.
said-wrong = De { $number } in { $cell } is fout.
cell-coloured = { $content }, { $colour }
colour-1 = oranje, schuine strepen
colour-2 = blauw, liggende strepen
colour-3 = roze, stippen
colour-4 = groen, ruitjes
colour-5 = paars, staande strepen
cell-label-undrawn = { $cell }, { $content }, nog in geen blok
cell-label-hole = { $cell }, weggeknipt
