//! `w_wing`: two cells with the candidates a, b touch all of a region's spots for a between them.
//! They cannot both hold a, so one holds b, and every cell that sees both loses b.

use super::twins::regions_beside;
use super::{Outline, Pattern, Premise, Shape};
use super::{absent_from, confined_to, is_spread_over, seeing_all};
use crate::logic::telling::{Frame, LineKind, Sentence};
use crate::logic::{Candidates, Method};
use crate::{Cell, CellList, DigitSet, Layout, MAX_REGION_SIZE, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WWing {
    wings: [Cell; 2],
    region: Region,
    spots: CellList<MAX_REGION_SIZE>,
    /// The candidate that the region needs.
    needed: DigitSet,
    /// The wings' other candidate.
    tip: DigitSet,
}

impl Shape for WWing {
    fn method(&self) -> Method {
        Method::WWing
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

    fn draw(&self, position: &Candidates, _: &[Cell], frame: &mut Frame) -> Sentence {
        let (layout, [first, second]) = (position.layout(), self.wings);
        frame.light_region(layout, self.region);
        frame.show_notes(position, layout.cells_of(self.region), self.needed);
        frame.show_causes(position, &self.wings, DigitSet::ALL);
        for &spot in self.spots.iter() {
            frame.line(
                LineKind::Sight,
                if layout.touch(first, spot) { first } else { second },
                spot,
            );
        }
        let sentence = Sentence::new("reason-w-wing").with("cells", &self.wings[..]);
        sentence.with("digit", self.needed).with("region", self.spots[0])
    }
}

/// A wing starts in the region of its first cell in reading order.
pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(Pattern)) {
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
                        report(WWing { wings, region, spots, needed, tip }.into());
                    }
                }
            }
        }
    }
}
