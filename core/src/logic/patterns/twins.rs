//! `twins`: whatever a cell holds, a neighbouring region needs that number too. If the cell touches
//! all the spots there but one, that spot holds the same number, and loses every other candidate.

use crate::logic::shape::{Outline, Premise, Shape};
use crate::logic::{Candidates, Technique};
use crate::{Cell, CellList, DigitSet, Layout, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twins {
    pub outside: Cell,
    pub inside: Cell,
    /// The candidates of `outside`.
    pub digits: DigitSet,
}

impl Shape for Twins {
    fn technique(&self) -> Technique {
        Technique::Twins
    }

    fn outline(&self, layout: &Layout) -> Outline {
        Outline::new(Some(layout.region_of(self.inside)), [self.outside, self.inside], self.digits)
    }

    fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
        premises.push((self.outside, DigitSet::ALL - self.digits));
        for &cell in layout.cells_of(layout.region_of(self.inside)) {
            if cell != self.inside && !layout.touch(cell, self.outside) {
                premises.push((cell, self.digits));
            }
        }
    }

    fn removals(&self, position: &Candidates, mut report: impl FnMut(Cell, DigitSet)) {
        report(self.inside, position.get(self.inside) - self.digits);
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        position.get(self.outside) == self.digits && position.get(self.inside).meets(self.digits)
    }
}

/// The twins whose outside cell lies in `region`, whether or not they remove anything.
pub fn find(position: &Candidates, region: Region, report: &mut impl FnMut(Twins)) {
    let layout = position.layout();
    for &outside in layout.cells_of(region) {
        let digits = position.get(outside);
        if digits.len() < 2 {
            continue;
        }
        for other in regions_beside(position, outside, digits) {
            // A number that the region already has would need no spot there.
            if !(digits - position.missing(other)).is_empty() {
                continue;
            }
            let mut free = position.spots(other, digits).filter(|&c| !layout.touch(c, outside));
            if let (Some(inside), None) = (free.next(), free.next()) {
                report(Twins { outside, inside, digits });
            }
        }
    }
}

/// The other regions in which `cell` touches a spot for one of `digits`, once each.
pub fn regions_beside(
    position: &Candidates,
    cell: Cell,
    digits: DigitSet,
) -> impl Iterator<Item = Region> {
    let layout = position.layout();
    let is_spot = |&other: &Cell| {
        position.get(other).meets(digits) && layout.region_of(other) != layout.region_of(cell)
    };
    let spots: CellList<8> = layout.touching(cell).iter().copied().filter(is_spot).collect();
    (0..spots.len()).filter_map(move |index| {
        let region = layout.region_of(spots[index]);
        spots[..index].iter().all(|&earlier| layout.region_of(earlier) != region).then_some(region)
    })
}
