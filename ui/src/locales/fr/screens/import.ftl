## Why a link, a text or a file gave no puzzle

import-too_long = Cela dépasse { $kilobytes } Ko, trop pour une seule grille.
import-not_text = Ce n’est pas du texte brut. Enregistrez un tableur en CSV. Pour un PDF, faites une capture d’écran et scannez-la.
import-no_puzzle = Aucune grille n’a été trouvée. Il faut un lien, ou un tableau des chiffres suivi d’un tableau des zones.
import-unreadable = La lecture a échoué : { $reason }
import-one_grid = Il n’y a qu’un tableau. Il en faut deux : les chiffres, et pour chaque case la lettre de sa zone.
import-unequal_sides = Les deux tableaux sont côte à côte, mais n’ont pas la même taille.
import-no_regions = Les chiffres sont là avec leur solution, mais les zones manquent. Ajoutez un tableau qui donne à chaque case la lettre de sa zone.
import-too_large = La grille dépasse la limite de { $limit }×{ $limit }.
import-unclear_empty_row = La ligne { $line } du texte peut être une ligne sans chiffres ou un simple blanc. Mettez un - dans chaque ligne sans chiffres.
import-unclear_empty_column = À partir de la ligne { $line }, une colonne vide fait peut-être partie des chiffres, ou n’est qu’un espace. Mettez un - dans chaque colonne sans chiffre.
import-ragged-clues =
    La ligne { $row } des chiffres a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, mais les autres lignes en ont { $expected }.
import-ragged-regions =
    La ligne { $row } des zones a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }, mais les autres lignes en ont { $expected }.
import-heights_differ =
    Les chiffres occupent { $clues ->
        [one] { $clues } ligne
       *[other] { $clues } lignes
    }, mais les zones en occupent { $regions }.
import-widths_differ =
    Les chiffres occupent { $clues ->
        [one] { $clues } colonne
       *[other] { $clues } colonnes
    }, mais les zones en occupent { $regions }.
import-wrong_size = La taille annoncée est { $rows } sur { $columns } (lignes sur colonnes), mais les tableaux font { $height } sur { $width }.
import-not_a_clue = En { $cell } figure « { $text } », qui n’est ni un chiffre ni une case vide.
import-hole = { $cell } n’est dans aucune zone. Un trou se note avec #.
import-clue_in_hole = { $cell } est un trou et ne peut pas porter de chiffre.
import-no_cells = La grille n’a que des trous.
import-bad_size = La grille fait { $width }×{ $height }, mais chaque côté doit compter de 1 à { $maxSide } cases.
import-region_count = La liste des zones a une longueur de { $found }, mais la grille en demande { $expected }.
import-clue_count = La liste des chiffres a une longueur de { $found }, mais la grille en demande { $expected }.
import-region_too_large = La zone de { $cell } a { $size } cases, mais la limite est de { $maxRegion }.
import-region_in_pieces = Une zone est en morceaux : { $cell } n’est pas reliée à { $other } par les côtés.
import-bad_clue = En { $cell } figure { $number }, mais les chiffres vont de 1 à { $maxRegion }.
import-cut_off = Le JSON est coupé avant sa fin.
import-syntax = Le JSON n’est pas valide à la ligne { $line }, colonne { $column }.
import-missing_field = Le JSON n’a pas de champ « { $field } ».
import-not_a_number = Le champ « { $field } » doit être un nombre entier.
import-not_a_list = Le champ « { $field } » doit être une seule liste de nombres entiers, ligne par ligne.
import-missing_section = Ce fichier de janko.at n’a pas de section « { $section } ».
import-damaged = Cette adresse puzz.link est coupée ou abîmée.
import-other_kind = Cette adresse puzz.link contient un autre jeu que le Suguru.
import-unknown_clue = En { $cell } figure un « ? ». Les grilles qui en contiennent ne peuvent pas être ouvertes.
import-unclear_title = La ligne { $line } du texte peut être un titre ou une ligne de la grille. Supprimez-la si c’est un titre.
import-unclear_row_numbers = À partir de la ligne { $line }, la première colonne contient peut-être des numéros de ligne. Si oui, supprimez-les.
import-unclear_capital = À partir de la ligne { $line }, une majuscule en début de ligne peut être une zone à part. Écrivez tout en majuscules ou tout en minuscules.
import-left_out = La ligne { $line } du texte a été laissée de côté, mais pourrait faire partie de la grille. Comparez avec votre original.
