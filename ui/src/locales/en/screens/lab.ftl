## The Solver lab

lab-views = Solver to watch
lab-backtracking = Backtracking
lab-coloring = Colouring
lab-genetic = Genetic
lab-race = Race
lab-about = How it works
lab-play = Play
lab-replay = Play again
lab-position = Progress
lab-speed = Speed: { $speed }×
lab-working = At work…
lab-solved = Solved
lab-unsolvable = No solution
lab-gave_up = Gave up
lab-move = Move { $number }
lab-fast-forward = Fast forward: { $count } moves at a time.
lab-steps-exact =
    { $count ->
        [one] { $count } search step
       *[other] { $count } search steps
    }
lab-steps-logic =
    { $count ->
        [one] { $count } deduction
       *[other] { $count } deductions
    }
lab-steps-backtracking =
    { $count ->
        [one] { $count } number tried
       *[other] { $count } numbers tried
    }
lab-steps-coloring =
    { $count ->
        [one] { $count } colour tried
       *[other] { $count } colours tried
    }
lab-steps-genetic =
    { $count ->
        [one] { $count } grid bred
       *[other] { $count } grids bred
    }
lab-begin-backtracking = Fill the first empty cell, and step back when nothing fits.
lab-wrote = { $digit } fits in { $cell } so far.
lab-wiped = A dead end, so { $cell } is wiped.
lab-filled = Cells filled
lab-begin-coloring = Each cell is a vertex. An edge will join any two that must differ.
lab-graph = Vertices of the graph
lab-tap-vertex = Tap a vertex to see its edges.
lab-palette-vertex = Palette { $number }
lab-vertex-colored = { $vertex }, colour { $color }
lab-vertex-edges =
    { $count ->
        [one] { $vertex }: { $count } edge
       *[other] { $vertex }: { $count } edges
    }
lab-layer-edges =
    { $count ->
        [one] { $layer }: { $count } edge
       *[other] { $layer }: { $count } edges
    }
lab-joined = { $layer }: { $vertices }.
lab-layer-side = Sides
lab-layer-corner = Corners
lab-layer-region = Regions
lab-layer-clue = Clues
lab-layer-size = Region sizes
lab-layer-palette = Palette
lab-why-side = Cells that share a side must differ.
lab-why-corner = Cells that touch at a corner must differ.
lab-why-region = All cells of a region must differ.
lab-why-clue = A clue is joined to every clue with another number.
lab-why-size = A cell is joined to every clue too large for its region.
lab-why-palette = Each number gets a vertex, which ties a colour to that number.
lab-painted = { $vertex } takes a colour that no neighbour has.
lab-unpainted = A dead end, so { $vertex } loses its colour.
lab-colored = Vertices coloured
lab-generation = Generation { $number }
lab-clashing =
    { $count ->
        [0] The best grid breaks no rule.
        [one] One cell of the best grid breaks a rule.
       *[other] { $count } cells of the best grid break a rule.
    }
lab-penalty-best = Best
lab-penalty-mean = Mean
lab-plain = Plain
lab-reseed = Start from another population
lab-name-exact = Exact counter
lab-name-logic = Hints
lab-name-backtracking = { lab-backtracking }
lab-name-coloring = Graph colouring
lab-name-genetic = { lab-genetic }
lab-name-plain_genetic = Genetic, plain
lab-winner = Fastest: { $solver }
lab-race-scale = Timed on this device. The bars are logarithmic: each equal stretch multiplies the time.
lab-timing = Timing { $position } of { $count }…
lab-timed = Timed
lab-about-backtracking = Take the first empty cell and try 1, 2, 3 and so on. If a number clashes with nothing in its region or around it, go on to the next cell. If none fits, go back and change the cell before.
lab-footnote-backtracking = It never misses a solution, but an early mistake on a large board can cost it millions of moves.
lab-about-coloring = The rules and the clues become edges between vertices that must differ. A method that knows nothing of Suguru (DSATUR) then colours the graph, always at the vertex with the fewest colours left. The palette below the board turns the colours back into numbers.
lab-footnote-coloring = After Alejandra Ortiz Duran’s post in the Wolfram Community.
lab-about-genetic = A hundred full grids get a penalty for each broken rule. The best become parents, whose children mix their rows or regions and mutate. The curve shows the best and the mean penalty; 0 is solved. Mutation aims at the clashes, unless you choose Plain, which mutates blindly and often gets stuck.
lab-footnote-genetic = After Luiz Cartolano’s suguru-ga.
lab-about-race = The classic solvers meet the game’s own two: the hints, which reason as a person does, and the exact counter, which also proves that there is no second solution.
lab-footnote-race = Each has a limited number of steps. Giving up says nothing about the puzzle.
