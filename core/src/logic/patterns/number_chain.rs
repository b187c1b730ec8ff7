//! `number_chain`: put a number in a cell and follow that number alone, from last spot to last
//! spot. If a region soon has no spot left for it, the cell loses the number.

use arrayvec::ArrayVec;

use crate::logic::shape::{Outline, Premise, Shape};
use crate::logic::{Candidates, Technique};
use crate::{Cell, CellList, Digit, DigitSet, Layout, Region};

const MOST_FORCED: usize = 3;

/// The cell that is tried, then the places that it forces.
type Places = CellList<{ MOST_FORCED + 1 }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberChain {
    pub digit: Digit,
    pub places: Places,
    pub starved: Region,
}

impl NumberChain {
    /// Each region that the chain reaches, with the places before it and its own, if it has one.
    pub fn links(&self, layout: &Layout) -> impl Iterator<Item = (Region, &[Cell], Option<Cell>)> {
        (1..=self.places.len()).map(|index| {
            let own = self.places.get(index).copied();
            (own.map_or(self.starved, |cell| layout.region_of(cell)), &self.places[..index], own)
        })
    }
}

impl Shape for NumberChain {
    fn technique(&self) -> Technique {
        Technique::NumberChain
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline::new(None, self.places.iter().copied(), DigitSet::only(self.digit))
    }

    fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
        for (region, before, own) in self.links(layout) {
            for &cell in layout.cells_of(region) {
                if Some(cell) != own && is_clear_of(layout, before, cell) {
                    premises.push((cell, DigitSet::only(self.digit)));
                }
            }
        }
    }

    fn removals(&self, position: &Candidates, mut report: impl FnMut(Cell, DigitSet)) {
        report(self.places[0], position.get(self.places[0]) & DigitSet::only(self.digit));
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        self.places.iter().all(|&cell| position.get(cell).contains(self.digit))
            && position.missing(self.starved).contains(self.digit)
    }
}

/// A chain starts in the region of the cell that is tried.
pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(NumberChain)) {
    for &cell in position.layout().cells_of(region) {
        for digit in position.get(cell).iter() {
            let mut shortest = None;
            follow(position, digit, [cell].into_iter().collect(), &mut shortest);
            // Without a forced place it is `touches_every_spot`.
            if let Some(chain) = shortest.filter(|chain| chain.places.len() > 1) {
                report(chain);
            }
        }
    }
}

fn follow(position: &Candidates, digit: Digit, places: Places, best: &mut Option<NumberChain>) {
    let (layout, only) = (position.layout(), DigitSet::only(digit));
    let is_shorter = |best: &Option<NumberChain>, length| {
        length <= MOST_FORCED + 1 && best.is_none_or(|chain| length < chain.places.len())
    };
    let mut met: ArrayVec<Region, { 9 * (MOST_FORCED + 1) }> =
        places.iter().map(|&place| layout.region_of(place)).collect();
    let beside = places.iter().flat_map(|&place| layout.touching_outside(place));
    for &spot in beside.filter(|&&cell| position.get(cell).meets(only)) {
        let region = layout.region_of(spot);
        if met.contains(&region) {
            continue;
        }
        met.push(region);
        let mut left = position.spots(region, only).filter(|&c| is_clear_of(layout, &places, c));
        match (left.next(), left.next()) {
            (None, _) => return *best = Some(NumberChain { digit, places, starved: region }),
            (Some(last), None) if is_shorter(best, places.len() + 1) => {
                follow(position, digit, places.iter().copied().chain([last]).collect(), best);
            }
            (Some(_), _) => {}
        }
    }
}

fn is_clear_of(layout: &Layout, places: &[Cell], cell: Cell) -> bool {
    places.iter().all(|&place| !layout.touch(place, cell))
}
