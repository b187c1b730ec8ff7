//! Which slips to show to somebody who has copied a grid, and in what order.

use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::diagnosis::{SLIP_BUDGET, Slip, find_slips};
use suguru_core::{Grid, Puzzle};

/// People seldom pencil in a wrong number, so each that a mended puzzle contradicts counts
/// against it. One mistake leads to more, which is why only the first few count.
const COST_OF_A_WRONG_NUMBER: u32 = 6;
const MOST_WRONG_NUMBERS: usize = 4;

/// The likeliest slip of each place, likeliest first.
pub(super) fn likely_slips(puzzle: &Puzzle, numbers: &Grid) -> Vec<Slip> {
    let mut slips = find_slips(puzzle, &mut { SLIP_BUDGET }).found;
    if numbers != puzzle.givens() {
        for slip in &mut slips {
            let wrong = wrong_numbers(puzzle, numbers, &slip.mended).min(MOST_WRONG_NUMBERS);
            slip.cost += COST_OF_A_WRONG_NUMBER * wrong as u32;
        }
        slips.sort_by_key(|slip| slip.cost);
    }
    let mut places: Vec<Slip> = Vec::new();
    for slip in slips {
        if !places.iter().any(|shown| shown.shares_place_with(&slip)) {
            places.push(slip);
        }
    }
    places
}

/// How many of the player's own numbers differ from the solution of `mended`.
fn wrong_numbers(copied: &Puzzle, numbers: &Grid, mended: &Puzzle) -> usize {
    let solutions = count(mended, &mut { COUNT_BUDGET });
    let Some(solution) = solutions.as_ref().ok().and_then(|found| found.first()) else { return 0 };
    (numbers.iter().zip(copied.givens().iter()).zip(solution.iter()))
        .filter(|&((number, clue), right)| number.is_some() && clue.is_none() && number != right)
        .count()
}
