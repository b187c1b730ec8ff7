## Print

print-what = What to print
print-this = This puzzle
print-these = These puzzles
print-pack = New puzzles
print-kept = Saved before
print-which = Which puzzles
print-format = File type
print-count = Number of puzzles
print-title = Title
print-levels = Levels
print-sizes = Sizes
print-several = one or more
print-easy-to-expert = Easy to Expert
print-others = Make other puzzles
print-large = Large print
print-large-detail = 16 points or more, black on white
print-folded = Folded booklet
print-folded-detail =
    { $paper ->
        [letter] Half-size pages
        [six_by_nine] 6×9 inch pages
       *[a4] A5 pages
    }, in the order for two-sided printing
print-cover = Cover
print-cover-detail = With the title, the rules and an example
print-qr = QR codes
print-qr-detail = Scan one when you are stuck, and ask for a hint
print-solutions-end = At the end
print-solutions-apart = Own file
print-solutions-none = Left out
print-per-page = Puzzles on a page
print-per-page-detail = Fewer where the cells would get too small.
print-paper = Paper
paper-a4 = A4
paper-letter = Letter
paper-a5 = A5
paper-six_by_nine = 6×9 in
print-paper-detail = A5 and 6×9 are book pages, with a wider margin at the spine.
print-preview = Preview
print-enlarge = Enlarge the pages
print-page = Page { $page }
print-solutions-page = Solutions, page { $page }
print-pages =
    { $pages } { $pages ->
        [one] page
       *[other] pages
    }
print-sheets =
    { $pages } pages on { $sheets } { $sheets ->
        [one] sheet
       *[other] sheets
    }.
print-two-sided = Print on both sides, flipped on the short edge.
print-solution-pages = Solutions: { print-pages }
print-puzzles-first = These puzzles are new: save their PDF first. Earlier ones are under “{ print-kept }”.
print-reveal-title = This counts as a hint
print-reveal-one = You have not solved this puzzle yet. Your result will say that you saw its solution.
print-reveal-pack =
    { $count ->
        [one] You have begun one of these puzzles. Its result will say that you saw the solution.
       *[other] You have begun { $count } of these puzzles. Their results will say that you saw the solution.
    }
print-reveal = Show it anyway
print-save = Save PDF
print-save-solutions = Save solutions
print-saving = Saving…
print-making = Making puzzle { $position } of { $count }…
print-laying-out = Checking and laying out the pages…
print-saved = The PDF is ready.
print-saved-puzzles = The PDF is ready, without the solutions.
print-saved-solutions = The solutions are ready.
print-cancelled = Cancelled. No file was made.
print-failed = The file could not be saved: { $reason }
print-puzzle_count = A PDF holds 1 to { $limit } puzzles.
print-no_solution = Puzzle { $position } has no solution, so nothing was printed.
print-several_solutions = Puzzle { $position } has several solutions, so nothing was printed.
print-undecided = The check of puzzle { $position } ran out of steps, so nothing was printed.
print-no-master = Master needs a size of 6×6 or more, or 7×7 with bigger regions.
print-link_too_long = The address of this site is too long for a QR code.
print-title_too_long = A title holds at most { $limit } characters.
print-missing_letters = Suguru cannot print { $letters }. Please change the title.
print-no_room = Puzzle { $position } does not fit on a page of this size.
picture-which = Which puzzle
picture-shows = Picture of
picture-puzzle = Puzzle
picture-solution = Solution
picture-colour = Colour
picture-black = Black on white
picture-tinted = Tinted
picture-size-png = { $width } × { $height } mm at { $dpi } dpi
picture-size-svg = { $width } × { $height } mm, sharp at any size
picture-saved = The picture is ready.
pdf-title = Suguru
pdf-count =
    { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
pdf-notes = Notes
pdf-solutions = Solutions
pdf-scan =
    Stuck?
    Scan the code for a hint.
