//! What every pattern can tell about itself, and the reasoning that several of them share.

use super::{Candidates, Technique};
use crate::{Cell, CellList, DigitSet, Layout, MAX_REGION_SIZE, Region};

/// Candidates that must be gone from a cell for a deduction to hold.
pub type Premise = (Cell, DigitSet);

/// Where a deduction lies and which numbers it is about.
pub struct Outline {
    pub region: Option<Region>,
    pub cells: CellList<MAX_REGION_SIZE>,
    pub digits: DigitSet,
}

impl Outline {
    pub fn new(
        region: Option<Region>,
        cells: impl IntoIterator<Item = Cell>,
        digits: DigitSet,
    ) -> Outline {
        Outline { region, cells: cells.into_iter().collect(), digits }
    }
}

/// The evidence of a technique that removes candidates without supposing anything.
pub trait Shape {
    fn technique(&self) -> Technique;

    fn outline(&self, layout: &Layout) -> Outline;

    fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>);

    /// Reports each cell that may lose candidates, with those that it loses.
    fn removals(&self, position: &Candidates, report: impl FnMut(Cell, DigitSet));

    /// Whether it still looks as it did when it was found.
    fn is_intact(&self, position: &Candidates) -> bool;
}

/// The cells of `region` but for `except` lack `digits`.
pub fn absent_from(
    layout: &Layout,
    region: Region,
    except: &[Cell],
    digits: DigitSet,
) -> impl Iterator<Item = Premise> {
    let others = layout.cells_of(region).iter().filter(|cell| !except.contains(cell));
    others.map(move |&cell| (cell, digits))
}

/// The cells have no candidates but `digits`.
pub fn confined_to(cells: &[Cell], digits: DigitSet) -> impl Iterator<Item = Premise> {
    cells.iter().map(move |&cell| (cell, DigitSet::ALL - digits))
}

/// Every cell that sees all of `cells` loses `digits`.
#[inline]
pub fn seeing_all(
    position: &Candidates,
    cells: &[Cell],
    digits: DigitSet,
    mut report: impl FnMut(Cell, DigitSet),
) {
    let layout = position.layout();
    for &cell in layout.seen_by(cells[0]) {
        let lost = position.get(cell) & digits;
        if !lost.is_empty() && cells[1..].iter().all(|&member| layout.sees(cell, member)) {
            report(cell, lost);
        }
    }
}

/// Whether each of `cells` has one of `digits`, and each of `digits` is in one of `cells`.
#[inline]
pub fn is_spread_over(position: &Candidates, cells: &[Cell], digits: DigitSet) -> bool {
    let present = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | position.get(cell));
    cells.iter().all(|&cell| position.get(cell).meets(digits)) && (digits - present).is_empty()
}
