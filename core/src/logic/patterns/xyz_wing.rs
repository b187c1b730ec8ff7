//! `xyz_wing`: a cell with the candidates a, b, c sees one with a, c and one with b, c. One of the
//! three holds c, so every cell that sees them all loses it.

use crate::logic::shape::{Outline, Premise, Shape, seeing_all};
use crate::logic::{Candidates, Technique};
use crate::{Cell, DigitSet, Layout, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct XyzWing {
    /// The pivot, then its wings.
    pub cells: [Cell; 3],
    /// The candidates of each.
    pub digits: [DigitSet; 3],
}

impl XyzWing {
    pub fn tip(&self) -> DigitSet {
        self.digits[1] & self.digits[2]
    }
}

impl Shape for XyzWing {
    fn technique(&self) -> Technique {
        Technique::XyzWing
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline::new(None, self.cells, self.tip())
    }

    fn add_premises(&self, _: &Layout, premises: &mut Vec<Premise>) {
        premises.extend(self.cells.into_iter().zip(self.digits.map(|kept| DigitSet::ALL - kept)));
    }

    fn removals(&self, position: &Candidates, report: impl FnMut(Cell, DigitSet)) {
        seeing_all(position, &self.cells, self.tip(), report);
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        self.cells.map(|cell| position.get(cell)) == self.digits
    }
}

/// A wing starts in the region of its pivot.
pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(XyzWing)) {
    let layout = position.layout();
    for &pivot in layout.cells_of(region).iter().filter(|&&cell| position.get(cell).len() == 3) {
        let wings = || layout.seen_by(pivot).iter().filter(|&&cell| position.get(cell).len() == 2);
        for &first in wings() {
            for &second in wings().filter(|&&second| second > first) {
                let cells = [pivot, first, second];
                let digits = cells.map(|cell| position.get(cell));
                if digits[1] | digits[2] == digits[0] {
                    report(XyzWing { cells, digits });
                }
            }
        }
    }
}
