## The board, as a screen reader speaks it

board-label = Grille, { $width } colonnes sur { $height } lignes
board-label-shaped = Grille en forme de { $count } cases, sur { $width } colonnes et { $height } lignes
cell-label =
    { $cell }, { $content }, zone { $region } { $size ->
        [one] d’une case
       *[other] de { $size } cases
    }
cell-label-mistake =
    { $cell }, { $content }, erreur, zone { $region } { $size ->
        [one] d’une case
       *[other] de { $size } cases
    }
cell-label-clash =
    { $cell }, { $content }, en conflit, zone { $region } { $size ->
        [one] d’une case
       *[other] de { $size } cases
    }
cell-empty = vide
cell-clue = chiffre donné { $number }
cell-entry = { $number }
cell-supposed = supposé { $number }
cell-follows = à l’essai { $number }
cell-notes =
    { $count ->
        [one] note { $notes }
       *[other] notes { $notes }
    }
cell-with-number = { $cell } ({ $number })
region-cells =
    La zone { $region } compte { $size ->
        [one] une case
       *[other] { $size } cases
    } : { $cells }.
said-clash = Le { $number } en { $cell } enfreint une règle.
said-wrong = Le { $number } en { $cell } est faux.
cell-coloured = { $content }, { $colour }
colour-1 = orange, rayures obliques
colour-2 = bleu, rayures horizontales
colour-3 = rose, pois
colour-4 = vert, damier
colour-5 = violet, rayures verticales
cell-label-undrawn = { $cell }, { $content }, pas encore dans une zone
cell-label-hole = { $cell }, découpée
