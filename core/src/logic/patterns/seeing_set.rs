//! `seeing_set`: two to four cells that all see one another, by touch or by region, have as many
//! candidates between them, so every cell that sees them all loses those.

use crate::logic::shape::{Outline, Premise, Shape, confined_to, is_spread_over, seeing_all};
use crate::logic::{Candidates, Technique};
use crate::{Cell, CellList, DigitSet, Layout, Region};

pub const LARGEST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeeingSet {
    pub cells: CellList<LARGEST>,
    pub digits: DigitSet,
}

impl Shape for SeeingSet {
    fn technique(&self) -> Technique {
        Technique::SeeingSet
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline::new(None, self.cells.iter().copied(), self.digits)
    }

    fn add_premises(&self, _: &Layout, premises: &mut Vec<Premise>) {
        premises.extend(confined_to(&self.cells, self.digits));
    }

    fn removals(&self, position: &Candidates, report: impl FnMut(Cell, DigitSet)) {
        seeing_all(position, &self.cells, self.digits, report);
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        is_spread_over(position, &self.cells, self.digits)
    }
}

/// A set starts in the region of its first cell in reading order.
pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(SeeingSet)) {
    for &cell in position.layout().cells_of(region) {
        let digits = position.get(cell);
        if (2..=LARGEST).contains(&digits.len()) {
            grow(position, SeeingSet { cells: [cell].into_iter().collect(), digits }, report);
        }
    }
}

fn grow(position: &Candidates, set: SeeingSet, report: &mut impl FnMut(SeeingSet)) {
    if set.cells.len() == set.digits.len() {
        return report(set);
    }
    let (layout, last) = (position.layout(), set.cells[set.cells.len() - 1]);
    for &cell in layout.seen_by(last).iter().filter(|&&cell| cell > last) {
        let digits = set.digits | position.get(cell);
        if position.get(cell).len() >= 2
            && digits.len() <= LARGEST
            && set.cells.iter().all(|&member| layout.sees(cell, member))
        {
            let cells = set.cells.iter().copied().chain([cell]).collect();
            grow(position, SeeingSet { cells, digits }, report);
        }
    }
}
