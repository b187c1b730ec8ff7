//! How much work a puzzle is within its level, as one to three stars.
//!
//! The effort is a sum over the hint path. It is held against what is usual for the level on a
//! board of that size, so every level and size has gentle puzzles and tough ones.

use std::ops::RangeInclusive;

use crate::logic::{Candidates, Level, Solver, Step, Toolkit, next_hint};
use crate::{Placement, Puzzle};

/// From gentle to tough.
pub const STARS: RangeInclusive<u8> = 1..=3;

/// The stars of a puzzle that has one solution and is of `level`. It costs about as much as
/// making the puzzle, so keep the answer.
pub fn stars(puzzle: &Puzzle, level: Level) -> u8 {
    let [middling, tough] = thresholds(puzzle, level);
    match effort(puzzle, tough) {
        Some(effort) if effort < middling => 1,
        Some(_) => 2,
        None => 3,
    }
}

/// `None` if the effort reaches `limit`, or only a deep what-if gets further.
fn effort(puzzle: &Puzzle, limit: usize) -> Option<usize> {
    let mut position = Candidates::new(puzzle.layout(), puzzle.givens());
    let mut effort = 0;
    while effort < limit {
        if position.is_full() {
            return Some(effort);
        }
        // Singles that are all there at once count as one: the fewer, the longer the search.
        let singles: Vec<Placement> = position.iter().filter(|&c| position.forces(c)).collect();
        singles.iter().for_each(|&single| position.place(single));
        effort += 1;
        if singles.is_empty() {
            let Some(hint) = next_hint(&position) else {
                let mut solver = Solver::new(position);
                solver.settle(Toolkit::up_to(Level::Hard)).ok()?;
                (position, effort) =
                    (solver.apply_named().then_some(solver.position)?, effort + 30);
                continue;
            };
            for step in hint {
                position.apply(&step);
                effort += cost(&step);
            }
        }
    }
    None
}

fn cost(step: &Step) -> usize {
    match step.technique.level() {
        Level::Easy => 0,
        Level::Medium => 3,
        Level::Hard => 6,
        Level::Expert | Level::Beyond => {
            10 + 2 * step.trial.as_ref().map_or(0, |trial| trial.steps.len())
        }
    }
}

/// The efforts at which the second and the third star begin.
fn thresholds(puzzle: &Puzzle, level: Level) -> [usize; 2] {
    let layout = puzzle.layout();
    // The median of generated puzzles on 5×5, 8×8 and 15×15.
    let [small, middle, large] = match (level, layout.largest_region() > 5) {
        (Level::Easy, false) => [6, 7, 10],
        (Level::Easy, true) => [5, 9, 20],
        (Level::Medium, false) => [16, 27, 52],
        (Level::Medium, true) => [12, 31, 128],
        (Level::Hard, false) => [29, 73, 181],
        (Level::Hard, true) => [23, 44, 145],
        (Level::Expert, false) => [45, 115, 363],
        (Level::Expert, true) => [35, 72, 180],
        (Level::Beyond, _) => [60, 160, 450],
    };
    let cells = layout.cell_count();
    let usual = match cells {
        ..25 => 100 * small * cells / 25,
        25..64 => 100 * small + 100 * (middle - small) * (cells - 25) / (64 - 25),
        64.. => 100 * middle + 100 * (large - middle) * (cells - 64) / (225 - 64),
    };
    [90, 110].map(|percent| (usual * percent).div_ceil(100 * 100))
}
