//! `touches_every_spot`: a cell that touches all of another region's spots for a number loses it.

use super::{Outline, Pattern, Premise, Shape, absent_from, is_spread_over, seeing_all};
use crate::logic::telling::{Fact, Frame, Sentence};
use crate::logic::{Candidates, Method};
use crate::{Cell, CellList, DigitSet, Footprint, Layout, MAX_REGION_SIZE, Region};

/// All the spots of some numbers in a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spots {
    region: Region,
    cells: CellList<MAX_REGION_SIZE>,
    digits: DigitSet,
}

impl Spots {
    #[inline]
    fn of(position: &Candidates, region: Region, digits: DigitSet) -> Spots {
        Spots { region, cells: position.spots(region, digits).collect(), digits }
    }
}

impl Shape for Spots {
    fn method(&self) -> Method {
        Method::TouchesEverySpot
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

    fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence {
        frame.show_spots(position, self.region, self.digits);
        frame.sight_lines(targets, &self.cells);
        let sentence = if self.digits.len() == 1 {
            Sentence::new("reason-touches_every_spot")
                .with("spots", Fact::AnyCell(self.cells.to_vec()))
        } else if self.digits == position.missing(self.region) {
            Sentence::new("reason-open-cells").with("region", self.cells[0])
        } else {
            Sentence::new("reason-spots-of-several").with("cells", &*self.cells)
        };
        sentence.with("digits", self.digits)
    }
}

/// A cell that touches a whole region exceeds that region's size. This finds nothing that [`Spots`]
/// would not, so it shortens hints and changes no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WholeRegion(Region);

impl Shape for WholeRegion {
    fn method(&self) -> Method {
        Method::TouchesEverySpot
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

    fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence {
        let cells = position.layout().cells_of(self.0);
        frame.show_causes(position, cells, DigitSet::EMPTY);
        frame.sight_lines(targets, cells);
        Sentence::new("reason-whole-region").with("region", cells[0]).with("size", cells.len())
    }
}

#[inline]
pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(Pattern)) {
    let layout = position.layout();
    for digit in position.missing(region).iter() {
        let digit = DigitSet::only(digit);
        let Some(first) = position.spots(region, digit).next() else { continue };
        let spots = (position.spots(region, digit))
            .fold(Footprint::default(), |spots, cell| spots | layout.footprint(cell));
        let loses = |&cell| {
            spots.is_around(layout.footprint(cell))
                & position.get(cell).meets(digit)
                & (layout.region_of(cell) != region)
        };
        if spots != layout.footprint(first) && layout.touching(first).iter().any(loses) {
            report(Spots::of(position, region, digit).into());
        }
    }
}

pub fn find_whole_region(position: &Candidates, region: Region) -> Option<Pattern> {
    let pattern = Pattern::from(WholeRegion(region));
    let size = position.layout().cells_of(region).len();
    (size > 1 && pattern.removes_something(position)).then_some(pattern)
}

/// For each cell beside `region`, all that it loses to that region as one pattern.
pub fn find_merged(position: &Candidates, region: Region) -> Vec<Pattern> {
    let (layout, missing) = (position.layout(), position.missing(region));
    let mut losers = Vec::new();
    find(position, region, &mut |pattern| pattern.removals(position, |cell, _| losers.push(cell)));
    let mut merged = Vec::new();
    for loser in losers {
        let touches = |cell| layout.touch(loser, cell);
        let covers = |digits| position.spots(region, digits).all(touches);
        let pattern = if layout.cells_of(region).iter().copied().all(touches) {
            WholeRegion(region).into()
        } else if covers(missing) {
            Spots::of(position, region, missing).into()
        } else {
            let wanted = (position.get(loser) & missing).iter();
            let lost = wanted.filter(|&digit| covers(DigitSet::only(digit))).collect();
            Spots::of(position, region, lost).into()
        };
        if !merged.contains(&pattern) {
            merged.push(pattern);
        }
    }
    merged
}
