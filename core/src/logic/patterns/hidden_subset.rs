//! `hidden_pair`, `hidden_triple`: some numbers of a region have as many spots between them as
//! there are numbers, so those cells lose their other candidates.

use super::subsets;
use crate::logic::shape::{Outline, Premise, Shape, absent_from, is_spread_over};
use crate::logic::{Candidates, Technique};
use crate::{Cell, CellList, DigitSet, Layout, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HiddenSet {
    pub region: Region,
    pub spots: CellList<3>,
    pub digits: DigitSet,
}

impl Shape for HiddenSet {
    fn technique(&self) -> Technique {
        if self.spots.len() == 2 { Technique::HiddenPair } else { Technique::HiddenTriple }
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline::new(Some(self.region), self.spots.iter().copied(), self.digits)
    }

    fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
        premises.extend(absent_from(layout, self.region, &self.spots, self.digits));
    }

    #[inline]
    fn removals(&self, position: &Candidates, mut report: impl FnMut(Cell, DigitSet)) {
        self.spots.iter().for_each(|&cell| report(cell, position.get(cell) - self.digits));
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        is_spread_over(position, &self.spots, self.digits)
    }
}

#[inline]
pub fn find<const SIZE: u32>(
    position: &Candidates,
    region: Region,
    report: &mut impl FnMut(HiddenSet),
) {
    if position.missing(region).len() <= SIZE as usize {
        return;
    }
    let cells = position.layout().cells_of(region);
    let spots_of = |digit| {
        let has = |&cell| u16::from(position.get(cell).contains(digit));
        cells.iter().rev().fold(0, |spots, cell| spots << 1 | has(cell))
    };
    subsets::find(DigitSet::up_to(cells.len()).iter().map(spots_of), SIZE, |digits, spots| {
        let spots = subsets::pick(cells, spots).collect();
        report(HiddenSet { region, spots, digits: digits.into() });
    });
}
