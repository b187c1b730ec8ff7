use serde::Deserialize;
use suguru_core::counter::{COUNT_BUDGET, Solutions, count};
use suguru_core::diagnosis::{Fault, Verdict, diagnose};
use suguru_core::formats::read;
use suguru_core::logic::{Level, grade};
use suguru_core::{Budget, Cell, Digit, Grid, Placement, Puzzle, clashes};

#[derive(Deserialize)]
struct Known {
    id: String,
    solutions: u8,
    solution: Option<Grid>,
    #[serde(flatten)]
    puzzle: Puzzle,
}

fn known(lines: &str) -> impl Iterator<Item = Known> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn made() -> impl Iterator<Item = Known> {
    known(include_str!("../../tests/puzzles/made.jsonl")).step_by(7)
}

fn check(puzzle: &Puzzle) -> Verdict {
    diagnose(puzzle, &mut { COUNT_BUDGET })
}

fn with(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) -> Puzzle {
    let mut changed = puzzle.clone();
    changed.set_given(cell, digit);
    changed
}

fn is_solvable(puzzle: &Puzzle) -> bool {
    count(puzzle, &mut { Budget::UNLIMITED }) != Ok(Solutions::None)
}

/// Plain backtracking over just these cells.
fn can_fill(puzzle: &Puzzle, grid: &mut Grid, cells: &[Cell]) -> bool {
    let Some((&cell, rest)) = cells.split_first() else { return true };
    let layout = puzzle.layout();
    let found = layout.digits_at(cell).iter().any(|digit| {
        grid[cell] = Some(digit);
        layout.seen_by(cell).iter().all(|&other| grid[other] != Some(digit))
            && can_fill(puzzle, grid, rest)
    });
    grid[cell] = None;
    found
}

#[test]
fn awkward_grids_get_the_right_verdict_and_a_place_to_look() {
    for Known { id, solutions, puzzle, .. } in
        known(include_str!("../../tests/puzzles/awkward.jsonl"))
    {
        match (solutions, check(&puzzle)) {
            (1, Verdict::OneSolution { .. }) => {}
            (2, Verdict::SeveralSolutions { cells }) => assert!(cells.len() > 1, "{id}"),
            (0, Verdict::NoSolution { fault: Fault::Clashes { .. } }) => {}
            (0, Verdict::NoSolution { fault: Fault::WrongClue { cells } }) => {
                assert!(cells.iter().all(|&cell| is_solvable(&with(&puzzle, cell, None))), "{id}");
            }
            (0, Verdict::NoSolution { fault: Fault::Unfillable { cells } }) => {
                assert!(cells.len() <= puzzle.layout().cell_count() / 2, "{id}");
                let mut grid = Grid::empty(puzzle.layout().cell_count());
                assert!(cells.len() > 25 || !can_fill(&puzzle, &mut grid, &cells), "{id}");
            }
            (_, verdict) => panic!("{id} has {solutions} solutions, but got {verdict:?}"),
        }
    }
}

#[test]
fn a_proper_puzzle_gets_its_solution_and_level() {
    for Known { puzzle, solution, .. } in made() {
        let level = grade(&puzzle).unwrap_or(Level::Master);
        let Verdict::OneSolution { proper } = check(&puzzle) else { panic!("{puzzle:?}") };
        assert_eq!(proper.into_parts(), (puzzle, solution.unwrap(), level));
    }
}

#[test]
fn a_mistyped_clue_is_among_the_suspects() {
    let mut tried = 0;
    for Known { id, puzzle, .. } in made() {
        let slips = puzzle.givens().placements().flat_map(|Placement { cell, .. }| {
            puzzle.layout().digits_at(cell).iter().map(move |digit| (cell, Some(digit)))
        });
        let mut slips = slips.map(|(cell, digit)| (cell, with(&puzzle, cell, digit)));
        let is_hidden =
            |slip: &Puzzle| clashes(slip.layout(), slip.givens()).is_empty() && !is_solvable(slip);
        let Some((cell, slip)) = slips.find(|(_, slip)| is_hidden(slip)) else { continue };
        let Verdict::NoSolution { fault: Fault::WrongClue { cells } } = check(&slip) else {
            panic!("{id}")
        };
        assert!(cells.contains(&cell), "{id}");
        tried += 1;
    }
    assert!(tried > 15);
}

#[test]
fn a_forgotten_clue_belongs_in_one_of_the_marked_cells() {
    let mut tried = 0;
    for Known { id, puzzle, .. } in made() {
        for clue in puzzle.givens().placements().take(2) {
            if let Verdict::SeveralSolutions { cells } = check(&with(&puzzle, clue.cell, None)) {
                assert!(cells.contains(&clue.cell), "{id}");
                assert!(
                    cells.iter().all(|&cell| cell == clue.cell || puzzle.givens()[cell].is_none())
                );
                tried += 1;
            }
        }
    }
    assert!(tried > 15);
}

#[test]
fn each_kind_of_fault_marks_only_its_own_cells() {
    let fault = |text| match check(&read(text).unwrap().puzzle) {
        Verdict::NoSolution { fault } => fault,
        verdict => panic!("{verdict:?}"),
    };
    let cells = |indices: &[usize]| indices.iter().copied().map(Cell::new).collect::<Vec<_>>();
    assert!(matches!(fault("3....\nAABBB"), Fault::Clashes { clashes } if clashes.len() == 1));
    assert_eq!(fault("2....\nAAABC"), Fault::Unfillable { cells: cells(&[3, 4]) });
    assert_eq!(fault("..23..\nABBCCC"), Fault::WrongClue { cells: cells(&[2]) });
    let two_slips = "..2.3.2..\nABBCCCDDE";
    assert_eq!(fault(two_slips), Fault::ConflictingClues { cells: cells(&[6]) });
}

#[test]
fn a_search_that_runs_out_of_steps_says_so() {
    let puzzle = made().last().unwrap().puzzle;
    assert_eq!(diagnose(&puzzle, &mut Budget::new(10)), Verdict::Undecided);
}
