//! `hidden_single`: a number has one spot in a region. `naked_single`: a cell has one candidate.

use super::{Outline, Premise, absent_from};
use crate::logic::{Candidates, DeadEnd, Method};
use crate::{Cell, DigitSet, Layout, Placement, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Single {
    pub method: Method,
    pub number: Placement,
}

impl Single {
    pub fn outline(&self, layout: &Layout) -> Outline {
        let Placement { cell, digit } = self.number;
        let region = (self.method == Method::HiddenSingle).then(|| layout.region_of(cell));
        Outline::new(region, [cell], DigitSet::only(digit))
    }

    pub fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
        let (cell, digit) = (self.number.cell, DigitSet::only(self.number.digit));
        if self.method == Method::HiddenSingle {
            premises.extend(absent_from(layout, layout.region_of(cell), &[cell], digit));
        } else {
            premises.push((cell, DigitSet::ALL - digit));
        }
    }
}

/// The numbers that have one spot in `region`. The same pass notices a dead end.
#[inline]
pub fn lone_digits(position: &Candidates, region: Region) -> Result<DigitSet, DeadEnd> {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in position.layout().cells_of(region) {
        let digits = position.get(cell);
        if digits.is_empty() & position.number(cell).is_none() {
            return Err(DeadEnd::NoCandidate { cell });
        }
        twice |= once & digits;
        once |= digits;
    }
    match (position.missing(region) - once).first() {
        Some(digit) => Err(DeadEnd::NoSpot { region, digit }),
        None => Ok(once - twice),
    }
}

/// The single in `cell`, given the [`lone_digits`] of its region.
#[inline]
pub fn at(position: &Candidates, cell: Cell, lone: DigitSet) -> Option<Single> {
    let digits = position.get(cell);
    let (method, digit) = match (digits & lone).first() {
        Some(digit) if position.layout().digits_at(cell) != DigitSet::up_to(1) => {
            (Method::HiddenSingle, digit)
        }
        _ => (Method::NakedSingle, digits.single()?),
    };
    Some(Single { method, number: Placement { cell, digit } })
}

/// Every single on the board. A cell that is both kinds appears as both.
pub fn find_all(position: &Candidates) -> Vec<Single> {
    let layout = position.layout();
    let mut found = Vec::new();
    for region in layout.regions() {
        let Ok(lone) = lone_digits(position, region) else { continue };
        for &cell in layout.cells_of(region) {
            let either = at(position, cell, lone);
            found.extend(either);
            found
                .extend(at(position, cell, DigitSet::EMPTY).filter(|&naked| Some(naked) != either));
        }
    }
    found
}
