//! `naked_pair`, `naked_triple`: some cells of a region have as many candidates between them as
//! there are cells, so the region's other cells lose those.

use super::subsets;
use crate::logic::shape::{Outline, Premise, Shape, confined_to, is_spread_over};
use crate::logic::{Candidates, Technique};
use crate::{Cell, CellList, DigitSet, Layout, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NakedSet {
    pub region: Region,
    pub cells: CellList<3>,
    pub digits: DigitSet,
}

impl Shape for NakedSet {
    fn technique(&self) -> Technique {
        if self.cells.len() == 2 { Technique::NakedPair } else { Technique::NakedTriple }
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline::new(Some(self.region), self.cells.iter().copied(), self.digits)
    }

    fn add_premises(&self, _: &Layout, premises: &mut Vec<Premise>) {
        premises.extend(confined_to(&self.cells, self.digits));
    }

    #[inline]
    fn removals(&self, position: &Candidates, mut report: impl FnMut(Cell, DigitSet)) {
        let others = position.layout().cells_of(self.region).iter();
        for &cell in others.filter(|cell| !self.cells.contains(cell)) {
            report(cell, position.get(cell) & self.digits);
        }
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        is_spread_over(position, &self.cells, self.digits)
    }
}

#[inline]
pub fn find<const SIZE: u32>(
    position: &Candidates,
    region: Region,
    report: &mut impl FnMut(NakedSet),
) {
    if position.missing(region).len() <= SIZE as usize {
        return;
    }
    let cells = position.layout().cells_of(region);
    subsets::find(cells.iter().map(|&cell| position.get(cell).bits()), SIZE, |chosen, digits| {
        let cells = subsets::pick(cells, chosen).collect();
        report(NakedSet { region, cells, digits: digits.into() });
    });
}
