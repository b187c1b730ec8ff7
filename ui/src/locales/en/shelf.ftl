## My puzzles

shelf = My puzzles
shelf-count =
    { $count ->
        [one] One kept by name
       *[other] { $count } kept by name
    }
shelf-detail = Keep those that you make or bring
shelf-empty = Nothing here yet. Save a puzzle from the editor, from More in a game, or from its result.
shelf-keep = Save to My puzzles
shelf-kept = Saved. My puzzles is under My games.
shelf-already = This puzzle is in My puzzles.
shelf-name = Name
shelf-save = Save
shelf-rename = Rename
shelf-edit = Edit a copy
shelf-remove = Remove
shelf-removed = Removed: { $name }
shelf-booklet = Booklet
shelf-choose = Tap them in the booklet’s order.
shelf-all = All
shelf-none = None
shelf-print = Print ({ $count })
merge-new_kept =
    { $count ->
        [one] One puzzle is added to My puzzles.
       *[other] { $count } puzzles are added to My puzzles.
    }
merge-renamed_kept =
    { $count ->
        [one] One of My puzzles takes its later name.
       *[other] { $count } of My puzzles take their later names.
    }
