## The editor

cell-label-undrawn = { $cell }, { $content }, in no region yet
editor-region = Region
editor-clear = Clear
editor-cleared = The grid is empty. Undo brings it back.
editor-columns = Columns
editor-rows = Rows
editor-size-detail = Columns come and go on the right, and rows at the bottom.
editor-done = Done
editor-play = Play
editor-show = Show
editor-start = Set the size, then drag across the cells of each region. Tap a cell to give it a clue.
editor-undrawn = { $count } cells are in no region yet.
editor-pick = Tap the cells of one region, then Done.
editor-picked = New region: { $cells }.
editor-too-large = A region has at most { $limit } cells.
editor-select-first = Tap a cell first, then its clue.
editor-no-clues = The regions are complete. Now tap a cell, then its clue.
editor-checking = Checking…
clash-too_large = The { $digit } in { $cell } is larger than its region.
verdict-one_solution =
    One solution.
    Level: { $level }.
verdict-several-named = Several solutions, which differ in { $cells }. Is a clue missing?
verdict-several-marked = Several solutions, which differ in the { $count } marked cells. Is a clue missing?
verdict-wrong-clue-named = No solution. Removing the clue in { $cells } would mend that.
verdict-wrong-clue-marked = No solution. Removing any one marked clue would mend that. Check { $cell } first.
verdict-conflicting_clues = No solution. The marked clues cannot all be right, and the grid has more than one mistake.
verdict-unfillable = No solution. The marked cells around { $cell } can never be filled. Check their walls.
verdict-unlocated = No solution. The search ran out of steps before it found where.
verdict-undecided = The search ran out of steps before it could count the solutions. More clues will help.
