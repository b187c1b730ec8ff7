//! How much work a puzzle is within its level, as one to three stars.
//!
//! The effort is a sum over the hint path. It is held against what is usual for the level on a
//! board of that size, so every level and size has gentle puzzles and tough ones.

use std::ops::RangeInclusive;

use crate::logic::{Candidates, Level, Technique, Techniques, next_hint};
use crate::{Budget, Placement, Puzzle};

/// From gentle to tough.
pub const STARS: RangeInclusive<u8> = 1..=3;

/// Only the search for what lies beyond a short what-if spends it, and that makes a puzzle tough.
const TRIAL_BUDGET: Budget = Budget::new(0);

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

/// `None` if the effort reaches `limit`, or no short what-if gets further.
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
            let hint = next_hint(&position, &[], Techniques::ALL, &mut { TRIAL_BUDGET }).ok()??;
            hint.removals().into_iter().for_each(|candidate| position.remove(candidate));
            effort += match (hint.technique(), hint.technique().level()) {
                (_, Level::Master) => return None,
                (Technique::WhatIf, _) => 10 + 2 * hint.size(),
                (_, Level::Expert) => 12,
                (_, Level::Hard) => 6,
                (_, Level::Easy | Level::Medium) => 3,
            };
        }
    }
    None
}

/// The efforts at which the second and the third star begin.
fn thresholds(puzzle: &Puzzle, level: Level) -> [usize; 2] {
    let layout = puzzle.layout();
    // The median of generated puzzles on 5×5, 8×8 and 15×15.
    let [small, middle, large] = match (level, layout.has_bigger_regions()) {
        (Level::Easy, false) => [5, 7, 9],
        (Level::Easy, true) => [4, 9, 18],
        (Level::Medium, false) => [14, 35, 68],
        (Level::Medium, true) => [11, 35, 125],
        (Level::Hard, false) => [29, 70, 172],
        (Level::Hard, true) => [25, 57, 137],
        (Level::Expert, false) => [48, 108, 280],
        (Level::Expert, true) => [39, 72, 165],
        (Level::Master, false) => [75, 180, 460],
        (Level::Master, true) => [80, 155, 400],
    };
    let cells = layout.cell_count();
    let usual = match cells {
        ..25 => 100 * small * cells / 25,
        25..64 => 100 * small + 100 * (middle - small) * (cells - 25) / (64 - 25),
        64.. => 100 * middle + 100 * (large - middle) * (cells - 64) / (225 - 64),
    };
    let [middling, tough] = [90, 110].map(|percent| (usual * percent).div_ceil(100 * 100));
    [middling, tough.max(middling + 1)]
}
