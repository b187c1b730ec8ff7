//! `twins_see_every_spot`: twins hold one number, so they act as one cell. If between them they
//! touch all of a third region's spots for a number, both lose it.

use super::twins::{self, Twins};
use crate::logic::shape::{Outline, Premise, Shape, absent_from, is_spread_over};
use crate::logic::{Candidates, Technique};
use crate::{Cell, CellList, DigitSet, Layout, MAX_REGION_SIZE, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwinsSeeSpots {
    pub twins: Twins,
    pub region: Region,
    pub spots: CellList<MAX_REGION_SIZE>,
    pub digits: DigitSet,
}

impl TwinsSeeSpots {
    pub fn pair(&self) -> [Cell; 2] {
        [self.twins.outside, self.twins.inside]
    }
}

impl Shape for TwinsSeeSpots {
    fn technique(&self) -> Technique {
        Technique::TwinsSeeEverySpot
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline::new(None, self.pair(), self.digits)
    }

    fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
        self.twins.add_premises(layout, premises);
        premises.extend(absent_from(layout, self.region, &self.spots, self.digits));
    }

    fn removals(&self, position: &Candidates, mut report: impl FnMut(Cell, DigitSet)) {
        self.pair().into_iter().for_each(|cell| report(cell, position.get(cell) & self.digits));
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        self.twins.is_intact(position) && is_spread_over(position, &self.spots, self.digits)
    }
}

pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(TwinsSeeSpots)) {
    let layout = position.layout();
    twins::find(position, region, &mut |twins| {
        let Twins { outside, inside, digits } = twins;
        let is_seen = |spot| layout.touch(outside, spot) || layout.touch(inside, spot);
        for third in twins::regions_beside(position, outside, digits) {
            let is_covered = |&digit: &_| position.spots(third, DigitSet::only(digit)).all(is_seen);
            let digits: DigitSet =
                (digits & position.missing(third)).iter().filter(is_covered).collect();
            let spots: CellList<MAX_REGION_SIZE> = position.spots(third, digits).collect();
            if third != layout.region_of(inside) && !spots.is_empty() {
                report(TwinsSeeSpots { twins, region: third, spots, digits });
            }
        }
    });
}
