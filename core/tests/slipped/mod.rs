//! Proper puzzles spoilt by one random slip. The tests bound how well the slip is found again, and
//! the benchmark prints it.

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use suguru_core::counter::count;
use suguru_core::diagnosis::{Slip, Slips};
use suguru_core::{Budget, Cell, Layout, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    CellMoved,
    WallLeftOut,
    WallAdded,
    ClueMistyped,
    ClueShifted,
    ClueLeftOut,
}

pub const MISTAKES: [Mistake; 6] = [
    Mistake::CellMoved,
    Mistake::WallLeftOut,
    Mistake::WallAdded,
    Mistake::ClueMistyped,
    Mistake::ClueShifted,
    Mistake::ClueLeftOut,
];

/// `puzzle` with a mistake that leaves it no solution or several, if one is soon found.
pub fn spoil(puzzle: &Puzzle, mistake: Mistake, seed: u64) -> Option<Puzzle> {
    let mut dice = Pcg64::seed_from_u64(seed);
    let is_spoilt = |copy: &Puzzle| count(copy, &mut { Budget::UNLIMITED }).unwrap().count() != 1;
    (0..100).filter_map(|_| miscopy(puzzle, mistake, &mut dice)).find(is_spoilt)
}

fn miscopy(puzzle: &Puzzle, mistake: Mistake, dice: &mut impl Rng) -> Option<Puzzle> {
    let layout = puzzle.layout();
    let (mut labels, mut givens) = (puzzle.to_draft().regions, puzzle.givens().clone());
    let cell = layout.cells().choose(dice)?;
    let side = layout.beside(cell).choose(dice)?;
    let clue = puzzle.givens().placements().choose(dice)?;
    let mates = layout.cells_of(layout.region_of(cell));
    let mut relabel = |cells: &[Cell], label| cells.iter().for_each(|&cell| labels[cell] = label);
    let label_beside = layout.region_of(side).index() as i32;
    match mistake {
        Mistake::CellMoved => relabel(&[cell], label_beside),
        Mistake::WallLeftOut => relabel(mates, label_beside),
        Mistake::WallAdded => {
            let part = mates.iter().copied().filter(|_| dice.next_u32() & 1 == 0);
            relabel(&part.collect::<Vec<_>>(), i32::MAX);
            Layout::new(layout.width(), layout.height(), &labels).ok()?;
        }
        Mistake::ClueMistyped => {
            let digits = suguru_core::DigitSet::up_to(layout.largest_region());
            givens[clue.cell] = digits.iter().choose(dice);
        }
        Mistake::ClueShifted => {
            let to = layout.beside(clue.cell).filter(|&to| givens[to].is_none()).choose(dice)?;
            givens[to] = givens[clue.cell].take();
        }
        Mistake::ClueLeftOut => givens[clue.cell] = None,
    }
    Puzzle::new(Layout::from_patches(layout.width(), layout.height(), &labels).ok()?, givens).ok()
}

/// How many other places are shown before the one at which `original` comes back.
pub fn places_before(slips: &Slips, original: &Puzzle) -> Option<usize> {
    let true_slip = slips.found.iter().find(|slip| slip.mended == *original)?;
    places(slips).iter().position(|slip| slip.shares_place_with(true_slip))
}

/// The likeliest slip of each place.
pub fn places(slips: &Slips) -> Vec<&Slip> {
    let mut places: Vec<&Slip> = Vec::new();
    for slip in &slips.found {
        if !places.iter().any(|shown| shown.shares_place_with(slip)) {
            places.push(slip);
        }
    }
    places
}
