//! Finding wrong and missing clues, by changing one clue at a time and counting again.

use crate::counter::{Solutions, count};
use crate::{Budget, Cell, Digit, DigitSet, Grid, OutOfBudget, Puzzle};

fn count_with(
    puzzle: &Puzzle,
    cell: Cell,
    clue: Option<Digit>,
    budget: &mut Budget,
) -> Result<Solutions, OutOfBudget> {
    budget.spend(puzzle.layout().cell_count() as u64)?;
    let mut changed = puzzle.clone();
    changed.set_given(cell, clue);
    count(&changed, budget)
}

/// The numbers that no clue rules out at `cell`.
pub(super) fn fitting(puzzle: &Puzzle, cell: Cell) -> DigitSet {
    let seen = puzzle.layout().seen_by(cell).iter().filter_map(|&other| puzzle.givens()[other]);
    puzzle.layout().digits_at(cell) - seen.collect()
}

/// The clues of an unsolvable puzzle whose removal gives it a solution. Those for which another
/// number makes it proper come first, because that is what a mistyped clue looks like.
pub(super) fn suspects(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Cell>, OutOfBudget> {
    let mut found = Vec::new();
    for clue in puzzle.givens().placements() {
        match count_with(puzzle, clue.cell, None, budget) {
            Ok(Solutions::None) => {}
            Ok(_) => found.push(clue.cell),
            Err(error) if found.is_empty() => return Err(error),
            Err(_) => break,
        }
    }
    let mut is_mendable = |cell| {
        let mut others = fitting(puzzle, cell).iter();
        others.any(|digit| {
            matches!(count_with(puzzle, cell, Some(digit), budget), Ok(Solutions::One(_)))
        })
    };
    let (likely, others): (Vec<Cell>, Vec<Cell>) =
        found.iter().partition(|&&cell| is_mendable(cell));
    Ok([likely, others].concat())
}

/// Clues of an unsolvable puzzle that leave it unsolvable on their own, as few as the budget finds.
pub(super) fn conflict(puzzle: &Puzzle, budget: &mut Budget) -> Vec<Cell> {
    let mut rest = puzzle.clone();
    for clue in puzzle.givens().placements() {
        if count_with(&rest, clue.cell, None, budget) == Ok(Solutions::None) {
            rest.set_given(clue.cell, None);
        }
    }
    rest.givens().placements().map(|clue| clue.cell).collect()
}

/// The cells in which some solution differs from `first`.
pub(super) fn open_cells(
    puzzle: &Puzzle,
    first: &Grid,
    second: &Grid,
    budget: &mut Budget,
) -> Vec<Cell> {
    let cells = puzzle.layout().cells();
    let mut open: Vec<bool> =
        puzzle.layout().places().map(|cell| first[cell] != second[cell]).collect();
    // A cell that proves fixed becomes a clue, which shortens the searches after it.
    let mut known = puzzle.clone();
    'cells: for cell in cells.clone().filter(|&cell| puzzle.givens()[cell].is_none()) {
        for digit in fitting(&known, cell).iter().filter(|&digit| first[cell] != Some(digit)) {
            if open[cell] {
                break;
            }
            let Ok(solutions) = count_with(&known, cell, Some(digit), budget) else { break 'cells };
            if let Some(other) = solutions.first() {
                cells.clone().for_each(|cell| open[cell] |= other[cell] != first[cell]);
            }
        }
        if !open[cell] {
            known.set_given(cell, first[cell]);
        }
    }
    cells.filter(|&cell| open[cell]).collect()
}
