//! Boards with holes, in each solver and each format.

mod any_puzzle;

use any_puzzle::{any_puzzle, config};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use suguru_core::counter::{COUNT_BUDGET, Solutions, count};
use suguru_core::diagnosis::{SLIP_BUDGET, diagnose, find_slips};
use suguru_core::formats::link::Score;
use suguru_core::formats::{Message, Shared, link, puzz_link, puzzle_number, read, records, text};
use suguru_core::generator::{Completion, Recipe, Shape, Sketch, Wish, complete, generate};
use suguru_core::logic::{Candidates, Level, Techniques, next_hint};
use suguru_core::solvers::genetic::Options;
use suguru_core::solvers::{Outcome, Solver};
use suguru_core::{
    Budget, Cell, Layout, MAX_CELLS, Position, PositionDraft, Proper, Puzzle, PuzzleError,
};

/// Any puzzle with some of its cells cut out, solvable or not.
fn any_shaped() -> impl Strategy<Value = Puzzle> {
    let cut = |(puzzle, rolls, tenths): (Puzzle, Vec<u8>, u8)| {
        let whole = puzzle.layout();
        let labels =
            whole.labels().into_iter().zip(rolls).map(|(it, roll)| it.filter(|_| roll >= tenths));
        let layout =
            Layout::shaped_from_patches(whole.width(), whole.height(), &Vec::from_iter(labels));
        let layout = layout.ok().filter(Layout::has_holes)?;
        let givens = layout.grid(|cell| puzzle.givens()[cell]);
        Puzzle::new(layout, givens).ok()
    };
    (any_puzzle(), vec(0..10u8, MAX_CELLS), 1..7u8).prop_filter_map("no hole or no cell", cut)
}

fn gallery(levels: &[Level]) -> impl Iterator<Item = Proper> {
    Shape::ALL.into_iter().zip(levels.iter().cycle()).zip(0..).map(|((shape, &level), seed)| {
        let side = shape.sides()[0];
        let recipe = Recipe { width: side, height: side, level, bigger: false };
        generate(Wish { shape: Some(shape), ..recipe.into() }, seed).unwrap()
    })
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_shaped_puzzle_survives_each_format(puzzle in any_shaped(), seconds in 0..9999u32) {
        let code = link::encode(&puzzle);
        prop_assert!(code.starts_with('2'));
        for written in [link::app_link(&code), serde_json::to_string(&puzzle).unwrap(), puzz_link::write(&puzzle), text::write(&puzzle)] {
            let is_same = read(&written).map(|it| it == puzzle.clone().into());
            prop_assert_eq!(is_same, Ok(true), "\n{}", written);
        }
        let layout = puzzle.layout();
        let marks = layout.places().map(|place| (layout.digits_at(place), layout.contains(place).into()));
        let noted = Position::new(PositionDraft::of_numbers(puzzle.clone(), puzzle.givens()).with_marks(marks));
        for message in [Message::Ask(noted.unwrap()), Message::Challenge(Score::plain(seconds, 1).into())] {
            let shared = Shared { puzzle: puzzle.clone(), message: Some(message) };
            prop_assert_eq!(link::decode(&shared.code()), Ok(shared));
        }
        prop_assert_eq!(puzzle.turned().mirrored().turned().mirrored(), puzzle);
    }

    #[test]
    fn ragged_rows_with_holes_are_read_or_refused(
        rows in vec(vec(select(&["#", "-", "", "1", "2", "A", "B", "-1"][..]), 0..5), 1..9),
        separator in select(&["", " ", ";"][..]),
    ) {
        let text = Vec::from_iter(rows.iter().map(|row| row.join(separator))).join("\n");
        if let Ok(Shared { puzzle, .. }) = read(&text) {
            prop_assert!(puzzle.layout().height() <= rows.len(), "\n{}", text);
        }
    }

    #[test]
    fn a_rectangle_survives_puzz_link(puzzle in any_puzzle()) {
        prop_assert_eq!(read(&puzz_link::write(&puzzle)), Ok(puzzle.into()));
    }

    #[test]
    fn nothing_points_at_a_hole(puzzle in any_shaped(), seed: u64) {
        let layout = puzzle.layout();
        for hole in layout.places().filter(|&place| !layout.contains(place)) {
            prop_assert!(layout.digits_at(hole).is_empty() && layout.beside(hole).next().is_none());
            prop_assert!(layout.places().all(|it| !layout.sees(it, hole) && !layout.sees(hole, it)));
            prop_assert!(layout.places().all(|it| !layout.seen_by(it).contains(&hole)));
        }
        let bare = Puzzle::new(layout.clone(), layout.grid(|_| None)).unwrap();
        let verdict = diagnose(&bare, &mut Budget::new(200_000));
        prop_assert!(verdict.cells().into_iter().all(|cell| layout.contains(cell)));
        if layout.area() < 40 {
            let undrawn = layout.places().step_by(1 + seed as usize % 9).collect();
            let sketch = Sketch { undrawn, ..bare.into() };
            if let Completion::Done { proper } = complete(&sketch, Level::Easy, seed) {
                prop_assert_eq!(Proper::new(proper.puzzle().clone()), Ok(*proper));
            }
        }
    }
}

#[test]
fn the_hints_and_the_counter_agree_on_shaped_boards() {
    for made in gallery(&Level::ALL) {
        let solution = made.solution();
        assert_eq!(
            count(made.puzzle(), &mut { COUNT_BUDGET }),
            Ok(Solutions::One(solution.clone()))
        );
        let mut position = Candidates::new(made.layout(), made.puzzle().givens());
        while let Some(hint) =
            next_hint(&position, &[], Techniques::ALL, &mut { Budget::UNLIMITED }).unwrap()
        {
            assert!(hint.removals().into_iter().all(|removed| !made.is_right(removed)));
            assert!(hint.cells().into_iter().all(|cell| made.layout().contains(cell)));
            hint.apply(&mut position);
        }
        assert_eq!(&position.to_grid(), solution);
    }
}

#[test]
fn each_solver_solves_shaped_boards() {
    for made in gallery(&[Level::Easy, Level::Medium]) {
        let genetic = Solver::Genetic(Options::default());
        for solver in
            [Solver::Exact, Solver::Logic, Solver::Backtracking, Solver::Coloring, genetic]
        {
            let report = solver.solve(made.puzzle(), COUNT_BUDGET, &mut ());
            assert_eq!(report.outcome, Outcome::Solved(made.solution().clone()));
        }
    }
}

#[test]
fn a_lost_clue_is_found_on_a_shaped_board() {
    for made in gallery(&[Level::Expert]).take(3) {
        let without = |cell| {
            let mut copy = made.puzzle().clone();
            copy.set_given(cell, None);
            Proper::new(copy.clone()).is_err().then_some(copy)
        };
        let copy = made.layout().cells().find_map(without).unwrap();
        let slips = find_slips(&copy, &mut { SLIP_BUDGET }).found;
        assert!(slips.iter().any(|slip| slip.mended == *made.puzzle()));
        assert!(slips.iter().all(|slip| slip.mended.layout().cells().eq(made.layout().cells())));
    }
}

#[test]
fn a_hole_is_no_region_of_one_cell_and_takes_nothing() {
    let of =
        |last: i32| format!(r#"{{"width":3,"height":1,"regions":[0,0,{last}],"givens":[1,0,0]}}"#);
    let [shaped, whole] = [-1, 1].map(|last| read(&of(last)).unwrap().puzzle);
    assert_ne!(puzzle_number(&shaped), puzzle_number(&whole));
    assert_eq!(Layout::shaped::<u8>(2, 1, &[None, None]), Err(PuzzleError::NoCells));
    assert!(!shaped.layout().contains(Cell::new(2)));
    let draft =
        PositionDraft { puzzle: shaped, entries: vec![0, 0, 1], notes: vec![], colours: vec![] };
    assert_eq!(
        Position::new(draft).unwrap_err().to_string(),
        "C1 is a hole, so nothing can be written in it"
    );
}

/// The two grids with these signs for an empty cell, and for a hole among the clues and the regions.
fn typed(
    puzzle: &Puzzle,
    separator: &str,
    [empty, in_clues, in_regions]: [&str; 3],
) -> [Vec<String>; 2] {
    let (layout, labels) = (puzzle.layout(), puzzle.layout().labels());
    let clue = |cell: Cell| match (labels[cell], puzzle.givens()[cell]) {
        (None, _) => in_clues.into(),
        (_, clue) => clue.map_or(empty.into(), |it| it.to_string()),
    };
    let label = |cell: Cell| {
        labels[cell].map_or(in_regions.into(), |it| char::from(b'A' + it.index() as u8).into())
    };
    let rows =
        |cells: Vec<String>| cells.chunks(layout.width()).map(|row| row.join(separator)).collect();
    [layout.places().map(clue).collect(), layout.places().map(label).collect()].map(rows)
}

#[test]
fn holes_are_read_as_people_type_them() {
    let signs = [
        ["-", "#", "#"],
        [".", "#", "#"],
        [".", ".", "."],
        ["-", "-", "#"],
        ["0", "0", "-1"],
        ["-", "x", "."],
        ["", "", ""],
        ["", "#", ""],
        ["", "", "#"],
    ];
    for made in gallery(&[Level::Easy, Level::Expert]) {
        for (signs, separator) in
            signs.into_iter().flat_map(|it| ["", " ", ";", "\t"].map(|gap| (it, gap)))
        {
            let is_sheet = !matches!(separator, "" | " ");
            if signs.contains(&"") && !is_sheet || signs.contains(&"-1") && separator.is_empty() {
                continue;
            }
            let [clues, regions] =
                typed(made.puzzle(), separator, signs).map(|rows| rows.join("\n"));
            let commented = clues.lines().next().unwrap();
            for text in [
                format!("{clues}\n\n{regions}\n"),
                format!("# My shape\n# {commented}{separator}1\n\n{regions}\n\n{clues}\n"),
            ] {
                let found = Vec::from_iter(
                    records(text.as_bytes()).map(|it| it.map(|it| it.puzzle == *made.puzzle())),
                );
                assert_eq!(found, [Ok(true)], "\n{text}");
            }
        }
    }
}

#[test]
fn a_forgotten_label_is_not_taken_for_a_hole() {
    for (text, message) in [
        (
            "1;;3\n3;;1\n1;;5\n\nA;A;A\nB;;C\nB;B;B",
            "B2 is in no region: if it is a hole, write # there",
        ),
        ("1 . 3\n3 . 1\n1 . 5\n\nA A A\nB . C\nB B B", "B2 is in no region"),
        ("1 - 3\n3 - 1\n1 - 5\n\nA A A\nB B #\nB B B", "C2 is a hole, so it cannot have a clue"),
        ("1 - 3\n3 # 1\n1 - 5\n\nA A A\nB B C\nB B B", "the clue at B2 is \"#\""),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}\ngave: {error}");
    }
}

#[test]
fn regions_that_lack_a_column_beside_their_clues_are_refused_as_that() {
    // Empty cells have a sign here. Without one, a column of clues may be a part of the gap.
    let mut wrong = Vec::new();
    for (seed, side) in (0..12).zip([5, 6, 8].into_iter().cycle()) {
        let made =
            generate(Recipe { width: side, height: side, level: Level::Hard, bigger: false }, seed);
        for (separator, empty, gap) in [
            (" ", "-", "   "),
            (" ", "0", "   "),
            ("", ".", " "),
            (";", "-", ";;"),
            ("\t", ".", "\t\t"),
            (",", "0", ","),
        ] {
            let [clues, regions] =
                typed(made.as_ref().unwrap().puzzle(), separator, [empty, "", ""]);
            let short = regions.iter().map(|row| &row[..row.len() - 1 - separator.len()]);
            let rows = clues.iter().zip(short);
            let after: String = rows.clone().map(|(a, b)| format!("{a}{gap}{b}\n")).collect();
            let before: String = rows.map(|(a, b)| format!("{b}{gap}{a}\n")).collect();
            for text in [after, before] {
                let answer =
                    read(&text).map_or_else(|error| error.to_string(), |_| "a puzzle".into());
                if !answer.contains("side by side, but differ in size") {
                    wrong.push(format!("{text}gave: {answer}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}\n{}", wrong.len(), wrong.join("\n"));
}
