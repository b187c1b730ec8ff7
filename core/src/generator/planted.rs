//! Positions built around a rare pattern, for practice.
//!
//! An easier technique nearly always gets there before a naked triple or a hidden subset, so
//! waiting for one takes thousands of puzzles. This starts from the clues that make the pattern.

use super::bitboard::Bitboard;
use super::dice::Dice;
use super::style::Style;
use super::tiling;
use crate::logic::{Candidates, Solver, Technique, Techniques, hints_by};
use crate::{Cell, DigitSet, Grid, Layout, Placement, Puzzle, Region};

/// The share of the cells, in percent, that are offered as further clues around the pattern.
const SURROUNDINGS: usize = 30;

/// A 6×6 on which easier techniques get stuck and `technique` then helps, if the board of this seed
/// has room for that: about one in a hundred has for a hidden triple. It has a solution but may
/// have more, so it is good for that one step. Only for `naked_triple` and the hidden subsets.
pub fn plant(technique: Technique, seed: u64) -> Option<Puzzle> {
    // Each confines some numbers to as many cells. In a smaller region the cells beside them would
    // be an easier naked subset.
    let (style, confined, smallest_region) = match technique {
        Technique::NakedTriple => (&Style::CLASSIC, 2, 5),
        Technique::HiddenPair => (&Style::BIGGER, 2, 6),
        Technique::HiddenTriple => (&Style::BIGGER, 3, 7),
        _ => return None,
    };
    let mut dice = Dice::new(seed);
    let (layout, solution) =
        tiling::fill(6, 6, Bitboard::of(6, 6, &|_, _| true), style, &mut dice)?;
    let shows_pattern = |clues: &Grid| {
        let mut solver = Solver::new(Candidates::new(&layout, clues));
        solver.settle(Techniques::easier_than(technique)).is_ok()
            && !hints_by(technique, &solver.position).is_empty()
    };
    let sets = |region| {
        let all = (0..1 << layout.cells_of(region).len()).map(DigitSet::from);
        all.filter(move |digits| digits.len() == confined).map(move |digits| (region, digits))
    };
    let mut clues = (layout.regions())
        .filter(|&region| layout.cells_of(region).len() >= smallest_region)
        .flat_map(sets)
        .filter_map(|(region, digits)| confining_clues(&layout, &solution, region, digits))
        .find(shows_pattern)?;

    let mut spare: Vec<Placement> = solution.placements().collect();
    dice.shuffle(&mut spare);
    for &Placement { cell, digit } in &spare[..spare.len() * SURROUNDINGS / 100] {
        let before = clues[cell].replace(digit);
        if !shows_pattern(&clues) {
            clues[cell] = before;
        }
    }
    Puzzle::new(layout, clues).ok()
}

/// Clues outside `region` that keep `digits` out of all its cells but those that hold them.
fn confining_clues(
    layout: &Layout,
    solution: &Grid,
    region: Region,
    digits: DigitSet,
) -> Option<Grid> {
    let holds_one = |cell: Cell| solution[cell].is_some_and(|digit| digits.contains(digit));
    let blockers = |&cell: &Cell| {
        let around = layout.touching(cell).iter().copied();
        around.filter(|&other| holds_one(other) && layout.region_of(other) != region)
    };
    let is_blocked =
        |cell| blockers(cell).filter_map(|other| solution[other]).collect::<DigitSet>() == digits;
    let others = layout.cells_of(region).iter().filter(|&&cell| !holds_one(cell));
    others.clone().all(is_blocked).then(|| {
        let mut clues = Grid::empty(layout.area());
        others.flat_map(blockers).for_each(|cell| clues[cell] = solution[cell]);
        clues
    })
}
