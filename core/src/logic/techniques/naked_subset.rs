//! `naked_pair`, `naked_triple`: some cells of a region have as many candidates between them as
//! there are cells, so the region's other cells lose those.

use super::{Outline, Pattern, Premise, Shape, confined_to, is_spread_over, subsets};
use crate::logic::telling::{Frame, Sentence};
use crate::logic::{Candidates, Method};
use crate::{Cell, CellList, DigitSet, Layout, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NakedSet {
    region: Region,
    cells: CellList<3>,
    digits: DigitSet,
}

impl Shape for NakedSet {
    fn method(&self) -> Method {
        if self.cells.len() == 2 { Method::NakedPair } else { Method::NakedTriple }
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

    fn draw(&self, position: &Candidates, _: &[Cell], frame: &mut Frame) -> Sentence {
        frame.light_region(position.layout(), self.region);
        frame.show_causes(position, &self.cells, self.digits);
        Sentence::new("reason-naked_set").with("cells", &*self.cells).with("digits", self.digits)
    }
}

#[inline]
pub fn find<const SIZE: u32>(
    position: &Candidates,
    region: Region,
    report: &mut impl FnMut(Pattern),
) {
    if position.missing(region).len() <= SIZE as usize {
        return;
    }
    let cells = position.layout().cells_of(region);
    subsets::find(cells.iter().map(|&cell| position.get(cell).bits()), SIZE, |chosen, digits| {
        let cells = subsets::pick(cells, chosen).collect();
        report(NakedSet { region, cells, digits: digits.into() }.into());
    });
}
