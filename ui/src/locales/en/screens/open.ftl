## Open a puzzle

open-paste = Paste
open-file = Choose a file
open-text = Link, message or grid
open-submit = Open
open-reading = Reading…
open-clipboard-empty = The clipboard holds no text. Copy a link or a grid first.
open-clipboard-refused = The clipboard could not be read. Paste into the box instead.
open-formats = A whole chat message will do, if a Suguru link or code is in it. So will a puzz.link address, a file from janko.at, CSV or JSON.
open-typing = To type a puzzle, write its clues with a dot for each empty cell. Below them, write a letter for each cell’s region.
open-draw = Draw it from paper instead
open-choose = Which puzzle?
open-choice = Puzzle { $place } · { $size }
open-refused = Other puzzles in the text that could not be read: { $count }.
open-unlisted = Only the first { $count } are shown.
open-only-number = A number only names a puzzle, and does not hold it. Use its link or QR code, or scan or draw the grid.
