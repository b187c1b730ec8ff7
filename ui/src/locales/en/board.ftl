## The board, as a screen reader speaks it

board-label = Board, { $width } columns by { $height } rows
board-label-shaped = Shaped board of { $count } cells, within { $width } columns and { $height } rows
cell-label =
    { $cell }, { $content }, region { $region } of { $size ->
        [one] one cell
       *[other] { $size } cells
    }
cell-label-mistake =
    { $cell }, { $content }, mistake, region { $region } of { $size ->
        [one] one cell
       *[other] { $size } cells
    }
cell-label-clash =
    { $cell }, { $content }, in a clash, region { $region } of { $size ->
        [one] one cell
       *[other] { $size } cells
    }
cell-empty = empty
cell-clue = clue { $number }
cell-entry = { $number }
cell-supposed = supposed { $number }
cell-follows = trial { $number }
cell-notes =
    { $count ->
        [one] note { $notes }
       *[other] notes { $notes }
    }
cell-with-number = { $cell } ({ $number })
region-cells =
    Region { $region } has { $size ->
        [one] one cell
       *[other] { $size } cells
    }: { $cells }.
said-clash = The { $number } in { $cell } breaks a rule.
said-wrong = The { $number } in { $cell } is wrong.
cell-coloured = { $content }, { $colour }
colour-1 = orange, slanted stripes
colour-2 = blue, level stripes
colour-3 = pink, dots
colour-4 = green, checks
colour-5 = violet, upright stripes
cell-label-undrawn = { $cell }, { $content }, in no region yet
cell-label-hole = { $cell }, cut out
