//! `touches_every_spot`: a cell that touches all of another region's spots for a number loses it.

use crate::logic::shape::{Outline, Premise, Shape, absent_from, is_spread_over, seeing_all};
use crate::logic::{Candidates, Technique};
use crate::{Cell, CellList, DigitSet, Footprint, Layout, MAX_REGION_SIZE, Region};

/// All the spots of some numbers in a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spots {
    pub region: Region,
    pub cells: CellList<MAX_REGION_SIZE>,
    pub digits: DigitSet,
}

impl Spots {
    #[inline]
    pub fn of(position: &Candidates, region: Region, digits: DigitSet) -> Spots {
        Spots { region, cells: position.spots(region, digits).collect(), digits }
    }
}

impl Shape for Spots {
    fn technique(&self) -> Technique {
        Technique::TouchesEverySpot
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline { region: Some(self.region), cells: self.cells, digits: self.digits }
    }

    fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
        premises.extend(absent_from(layout, self.region, &self.cells, self.digits));
    }

    #[inline]
    fn removals(&self, position: &Candidates, report: impl FnMut(Cell, DigitSet)) {
        seeing_all(position, &self.cells, self.digits, report);
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        is_spread_over(position, &self.cells, self.digits)
    }
}

/// A cell that touches a whole region exceeds that region's size. This finds nothing that [`Spots`]
/// would not, so it shortens hints and changes no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WholeRegion(pub Region);

impl Shape for WholeRegion {
    fn technique(&self) -> Technique {
        Technique::TouchesEverySpot
    }

    fn outline(&self, layout: &Layout) -> Outline {
        let cells = layout.cells_of(self.0);
        Outline::new(Some(self.0), cells.iter().copied(), DigitSet::up_to(cells.len()))
    }

    fn add_premises(&self, _: &Layout, _: &mut Vec<Premise>) {}

    fn removals(&self, position: &Candidates, report: impl FnMut(Cell, DigitSet)) {
        let cells = position.layout().cells_of(self.0);
        seeing_all(position, cells, DigitSet::up_to(cells.len()), report);
    }

    fn is_intact(&self, _: &Candidates) -> bool {
        true
    }
}

#[inline]
pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(Spots)) {
    let layout = position.layout();
    for digit in position.missing(region).iter() {
        let digit = DigitSet::only(digit);
        let Some(first) = position.spots(region, digit).next() else { continue };
        let spots = (position.spots(region, digit))
            .fold(Footprint::default(), |spots, cell| spots | layout.footprint(cell));
        let loses = |&cell| {
            spots.lies_within(layout.reach(cell))
                & position.get(cell).meets(digit)
                & (layout.region_of(cell) != region)
        };
        if spots != layout.footprint(first) && layout.touching(first).iter().any(loses) {
            report(Spots::of(position, region, digit));
        }
    }
}
