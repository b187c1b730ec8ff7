//! `twins_see_every_spot`: twins hold one number, so they act as one cell. If between them they
//! touch all of a third region's spots for a number, both lose it.

use super::twins::{self, Twins};
use super::{Outline, Pattern, Premise, Shape, absent_from, is_spread_over};
use crate::logic::telling::{Fact, Frame, LineKind, Sentence};
use crate::logic::{Candidates, Method};
use crate::{Cell, CellList, DigitSet, Layout, MAX_REGION_SIZE, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwinsSeeSpots {
    twins: Twins,
    region: Region,
    spots: CellList<MAX_REGION_SIZE>,
    digits: DigitSet,
}

impl TwinsSeeSpots {
    fn pair(&self) -> [Cell; 2] {
        [self.twins.outside, self.twins.inside]
    }
}

impl Shape for TwinsSeeSpots {
    fn method(&self) -> Method {
        Method::TwinsSeeEverySpot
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

    fn draw(&self, position: &Candidates, _: &[Cell], frame: &mut Frame) -> Sentence {
        let (layout, [outside, inside]) = (position.layout(), self.pair());
        let home = layout.region_of(inside);
        frame.light_region(layout, home);
        frame.show_notes(position, layout.cells_of(home), DigitSet::EMPTY);
        frame.show_spots(position, self.region, self.digits);
        self.twins.draw_link(position, frame);
        for &spot in self.spots.iter() {
            let twin = if layout.touch(outside, spot) { outside } else { inside };
            frame.line(LineKind::Sight, twin, spot);
        }
        Sentence::new("reason-twins-see-spots")
            .with("outside", outside)
            .with("inside", inside)
            .with("region", self.spots[0])
            .with("digits", Fact::AnyDigit(self.digits))
    }
}

pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(Pattern)) {
    let layout = position.layout();
    twins::pairs(position, region, |twins| {
        let Twins { outside, inside, digits } = twins;
        let is_seen = |spot| layout.touch(outside, spot) || layout.touch(inside, spot);
        for third in twins::regions_beside(position, outside, digits) {
            let is_covered = |&digit: &_| position.spots(third, DigitSet::only(digit)).all(is_seen);
            let digits: DigitSet =
                (digits & position.missing(third)).iter().filter(is_covered).collect();
            let spots: CellList<MAX_REGION_SIZE> = position.spots(third, digits).collect();
            if third != layout.region_of(inside) && !spots.is_empty() {
                report(TwinsSeeSpots { twins, region: third, spots, digits }.into());
            }
        }
    });
}
