//! `w_wing`: two cells with the candidates a, b touch all of a region's spots for a between them.
//! They cannot both hold a, so one holds b, and every cell that sees both loses b.

use super::twins::regions_beside;
use crate::logic::shape::{Outline, Premise, Shape};
use crate::logic::shape::{absent_from, confined_to, is_spread_over, seeing_all};
use crate::logic::{Candidates, Technique};
use crate::{Cell, CellList, DigitSet, Layout, MAX_REGION_SIZE, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WWing {
    pub wings: [Cell; 2],
    pub region: Region,
    pub spots: CellList<MAX_REGION_SIZE>,
    /// The candidate that the region needs.
    pub needed: DigitSet,
    /// The wings' other candidate.
    pub tip: DigitSet,
}

impl Shape for WWing {
    fn technique(&self) -> Technique {
        Technique::WWing
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline::new(None, self.wings, self.tip)
    }

    fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
        premises.extend(confined_to(&self.wings, self.needed | self.tip));
        premises.extend(absent_from(layout, self.region, &self.spots, self.needed));
    }

    fn removals(&self, position: &Candidates, report: impl FnMut(Cell, DigitSet)) {
        seeing_all(position, &self.wings, self.tip, report);
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        self.wings.iter().all(|&wing| position.get(wing) == self.needed | self.tip)
            && is_spread_over(position, &self.spots, self.needed)
    }
}

/// A wing starts in the region of its first cell in reading order.
pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(WWing)) {
    let layout = position.layout();
    for &first in layout.cells_of(region).iter().filter(|&&cell| position.get(cell).len() == 2) {
        let digits = position.get(first);
        for second in layout.cells().filter(|&cell| cell > first && position.get(cell) == digits) {
            for needed in digits.iter().map(DigitSet::only) {
                let is_touched = |spot| layout.touch(first, spot) || layout.touch(second, spot);
                for region in regions_beside(position, first, needed) {
                    if region != layout.region_of(second)
                        && position.spots(region, needed).all(is_touched)
                    {
                        let (wings, tip) = ([first, second], digits - needed);
                        let spots = position.spots(region, needed).collect();
                        report(WWing { wings, region, spots, needed, tip });
                    }
                }
            }
        }
    }
}
