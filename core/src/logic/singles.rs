//! `hidden_single`: a number has one spot in a region. `naked_single`: a cell has one candidate.

use super::shape::{Outline, Premise, absent_from};
use super::{Candidates, Technique};
use crate::{Cell, DigitSet, Layout, Placement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Single {
    pub technique: Technique,
    pub number: Placement,
}

impl Single {
    pub fn outline(&self, layout: &Layout) -> Outline {
        let Placement { cell, digit } = self.number;
        let region = (self.technique == Technique::HiddenSingle).then(|| layout.region_of(cell));
        Outline::new(region, [cell], DigitSet::only(digit))
    }

    pub fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
        let (cell, digit) = (self.number.cell, DigitSet::only(self.number.digit));
        if self.technique == Technique::HiddenSingle {
            premises.extend(absent_from(layout, layout.region_of(cell), &[cell], digit));
        } else {
            premises.push((cell, DigitSet::ALL - digit));
        }
    }
}

/// The single in `cell`, given the [`Candidates::lone_digits`] of its region.
#[inline]
pub fn at(position: &Candidates, cell: Cell, lone: DigitSet) -> Option<Single> {
    let digits = position.get(cell);
    let (technique, digit) = match (digits & lone).first() {
        Some(digit) if position.layout().digits_at(cell) != DigitSet::up_to(1) => {
            (Technique::HiddenSingle, digit)
        }
        _ => (Technique::NakedSingle, digits.single()?),
    };
    Some(Single { technique, number: Placement { cell, digit } })
}

/// Every single on the board. A cell that is both kinds appears as both.
pub fn find_all(position: &Candidates) -> Vec<Single> {
    let layout = position.layout();
    let mut found = Vec::new();
    for region in layout.regions() {
        let Ok(lone) = position.lone_digits(region) else { continue };
        for &cell in layout.cells_of(region) {
            let either = at(position, cell, lone);
            found.extend(either);
            found
                .extend(at(position, cell, DigitSet::EMPTY).filter(|&naked| Some(naked) != either));
        }
    }
    found
}

/// A region's last cell, or else the single that takes the least looking around.
pub fn plainest(position: &Candidates) -> Option<Single> {
    let layout = position.layout();
    let effort = |single: &Single| {
        let open = position.missing(layout.region_of(single.number.cell)).len();
        (open > 1, single.technique, open)
    };
    find_all(position).into_iter().min_by_key(effort)
}
