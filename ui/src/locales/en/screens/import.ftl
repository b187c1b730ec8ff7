## Why a link, a text or a file gave no puzzle

import-too_long = That is over { $kilobytes } KB, too much for one puzzle.
import-not_text = That is not plain text. Save a spreadsheet as CSV. For a PDF, take a screenshot of the puzzle and scan that.
import-no_puzzle = No puzzle was found. It takes a link, or a grid of clues followed by a grid of regions.
import-unreadable = That could not be read: { $reason }
import-one_grid = There is only one grid. It takes two: the clues, and a letter for each cell’s region.
import-unequal_sides = The two grids stand side by side, but differ in size.
import-no_regions = The clues are here with their solution, but the regions are missing. Add a grid with a letter for each cell’s region.
import-too_large = The grid is larger than { $limit }×{ $limit }, which is the limit.
import-unclear_empty_row = Line { $line } may be a row without clues, or only a gap. Put a - in each row that has no clues.
import-unclear_empty_column = From line { $line } on, an empty column may belong to the clues, or only be a gap. Put a - in each column that has no clues.
import-ragged-clues =
    Row { $row } of the clues has { $found ->
        [one] one cell
       *[other] { $found } cells
    }, but the other rows have { $expected }.
import-ragged-regions =
    Row { $row } of the regions has { $found ->
        [one] one cell
       *[other] { $found } cells
    }, but the other rows have { $expected }.
import-heights_differ =
    The clues have { $clues ->
        [one] one row
       *[other] { $clues } rows
    }, but the regions have { $regions }.
import-widths_differ =
    The clues have { $clues ->
        [one] one column
       *[other] { $clues } columns
    }, but the regions have { $regions }.
import-wrong_size = The size is given as { $rows } by { $columns } (rows by columns), but the grids are { $height } by { $width }.
import-not_a_clue = The clue in { $cell } is “{ $text }”, which is neither a number nor an empty cell.
import-hole = { $cell } is in no region. If it is a hole, write # there.
import-clue_in_hole = { $cell } is a hole, so it cannot have a clue.
import-no_cells = The grid has only holes.
import-bad_size = The grid is { $width }×{ $height }, but each side must be 1 to { $maxSide } cells.
import-region_count = The list of regions has a length of { $found }, but the grid needs { $expected }.
import-clue_count = The list of clues has a length of { $found }, but the grid needs { $expected }.
import-region_too_large = The region of { $cell } has { $size } cells, but the limit is { $maxRegion }.
import-region_in_pieces = A region is in pieces: { $cell } is not joined side to side with { $other }.
import-bad_clue = The clue in { $cell } is { $number }, but clues run from 1 to { $maxRegion }.
import-cut_off = The JSON is cut off before its end.
import-syntax = The JSON is not valid at line { $line }, column { $column }.
import-missing_field = The JSON has no field “{ $field }”.
import-not_a_number = The field “{ $field }” must be a whole number.
import-not_a_list = The field “{ $field }” must be one list of whole numbers, row by row.
import-missing_section = This janko.at file has no “{ $section }” section.
import-damaged = This puzz.link address is cut off or damaged.
import-other_kind = This puzz.link address holds another kind of puzzle than Suguru.
import-unknown_clue = { $cell } has a “?” clue. Grids with such clues cannot be opened.
import-unclear_title = Line { $line } may be a title, or a row of the grid. Remove it if it is a title.
import-unclear_row_numbers = From line { $line } on, the first column may hold row numbers. Remove them if it does.
import-unclear_capital = From line { $line } on, a capital at the start of a row may be a region of its own. Write all letters in one case.
import-left_out = Line { $line } was left out, though it could be a row. Check the grid against your copy.
