## Home and new puzzles

tagline = Also known as Tectonic
welcome = New to Suguru?
welcome-detail = Pick up the two rules in a minute.
continue = Continue
all-games = Games in progress ({ $count })
menu-learn = Learn
menu-open = Open a puzzle
menu-editor = Draw a puzzle
menu-print = Print
menu-lab = Solver lab
new-puzzle = New puzzle
choose-kind = Size and level:
start = Start
size = Size
level = Level
needs-easy = Every number can be found directly.
needs-medium = Takes ruling numbers out, region by region.
needs-hard = Takes pairs that touch across a wall.
needs-expert = Takes a short “what if” now and then.
bigger-regions-detail = Up to seven cells instead of five
cannot-play = That puzzle cannot be opened.
cannot-play-improper = That puzzle does not have exactly one solution.
cannot-play-nothing_to_fill = That puzzle has no empty cell.
cannot-play-no_such_daily = That date has no Daily yet.
cannot-play-no_such_game = That game has been deleted.
cannot-generate = That size and level cannot be made. Choose another.
home-play = Play
home-solved-in = Solved in { $time }
home-tomorrow = Tomorrow: { $level }
home-no-streak = A new one every day
home-rescue = Finish yesterday’s Daily
home-rescue-detail =
    { $days ->
        [one] Solve it today to keep your streak.
       *[other] Solve it today to keep your streak of { $days } days.
    }
menu-home = Today
menu-games = My games
menu-record = My record
add-puzzle = Add a puzzle
add-scan = From a newspaper, a book or a screenshot
add-open = From a link, a file or text
add-editor = Copy one by hand, or make your own
learn-lab = Watch three programs solve a puzzle.
not-saved = Not being saved
shape = Shape
shape-rectangle = Rectangle
shape-ring = Ring
shape-diamond = Diamond
shape-heart = Heart
shape-cross = Cross
shape-frame = Frame
shape-pyramid = Pyramid
shape-hourglass = Hourglass
shape-clover = Clover
size-other = Another size
size-too-small = Too small for this level, so it will be { $size }.
size-shaped = { $size } ({ $count } cells)
editor-columns = Columns
editor-rows = Rows
menu-scan = Scan a puzzle
