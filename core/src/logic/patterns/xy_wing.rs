//! `xy_wing`: a cell with the candidates a, b sees one with a, c and one with b, c. Either way one
//! of those two holds c, so every cell that sees both loses it.

use crate::logic::shape::{Outline, Premise, Shape, seeing_all};
use crate::logic::{Candidates, Technique};
use crate::{Cell, DigitSet, Layout, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct XyWing {
    pub pivot: Cell,
    pub wings: [Cell; 2],
    /// The candidate that each wing shares with the pivot.
    pub hinges: [DigitSet; 2],
    /// The candidate that the wings share.
    pub tip: DigitSet,
}

impl XyWing {
    fn candidates(&self) -> [(Cell, DigitSet); 3] {
        let ([first, second], [a, b]) = (self.wings, self.hinges);
        [(self.pivot, a | b), (first, a | self.tip), (second, b | self.tip)]
    }
}

impl Shape for XyWing {
    fn technique(&self) -> Technique {
        Technique::XyWing
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline::new(None, self.candidates().map(|(cell, _)| cell), self.tip)
    }

    fn add_premises(&self, _: &Layout, premises: &mut Vec<Premise>) {
        premises.extend(self.candidates().map(|(cell, digits)| (cell, DigitSet::ALL - digits)));
    }

    fn removals(&self, position: &Candidates, report: impl FnMut(Cell, DigitSet)) {
        seeing_all(position, &self.wings, self.tip, report);
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        self.candidates().into_iter().all(|(cell, digits)| position.get(cell) == digits)
    }
}

/// A wing starts in the region of its pivot.
pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(XyWing)) {
    let layout = position.layout();
    for &pivot in layout.cells_of(region) {
        let digits = position.get(pivot);
        let Some(smaller) = digits.first().filter(|_| digits.len() == 2) else { continue };
        let hinges = [DigitSet::only(smaller), digits - DigitSet::only(smaller)];
        for &first in layout.seen_by(pivot) {
            let tip = position.get(first) - digits;
            if tip.len() != 1 || position.get(first) != hinges[0] | tip {
                continue;
            }
            for &second in layout.seen_by(pivot) {
                if position.get(second) == hinges[1] | tip {
                    report(XyWing { pivot, wings: [first, second], hinges, tip });
                }
            }
        }
    }
}
