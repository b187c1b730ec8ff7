## Print

print-what = What to print
print-this = This puzzle
print-pack = New puzzles
print-count = Number of puzzles
print-per-page = Puzzles on a page
print-paper = Paper
paper-a4 = A4
paper-letter = Letter
print-explanation = Solutions come on their own pages at the end. Beside each puzzle is a QR code: scan it when you are stuck, and ask for a hint.
print-save = Save PDF
print-making = Making puzzle { $position } of { $count }…
print-laying-out = Checking and laying out the pages…
print-saved = The PDF is ready.
print-cancelled = Cancelled. No file was made.
print-failed = The PDF could not be saved: { $reason }
print-puzzle_count = A PDF holds 1 to { $limit } puzzles.
print-no_solution = Puzzle { $position } has no solution, so nothing was printed.
print-several_solutions = Puzzle { $position } has several solutions, so nothing was printed.
print-undecided = The check of puzzle { $position } ran out of steps, so nothing was printed.
print-link_too_long = The address of this site is too long for a QR code.
pdf-title = Suguru
pdf-solutions = Solutions
pdf-scan =
    Stuck?
    Scan the code for a hint.
counter-down = { $name }: one fewer
counter-up = { $name }: one more
