//! `touching_pair`, `touching_triple`: some cells that all touch one another have as many candidates
//! between them as there are cells, so every cell that sees them all loses those.

use crate::logic::shape::{Outline, Premise, Shape, confined_to, is_spread_over, seeing_all};
use crate::logic::{Candidates, Technique};
use crate::{Cell, CellList, DigitSet, Layout, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TouchingSet {
    pub cells: CellList<3>,
    pub digits: DigitSet,
}

impl Shape for TouchingSet {
    fn technique(&self) -> Technique {
        if self.cells.len() == 2 { Technique::TouchingPair } else { Technique::TouchingTriple }
    }

    fn outline(&self, _: &Layout) -> Outline {
        Outline::new(None, self.cells.iter().copied(), self.digits)
    }

    fn add_premises(&self, _: &Layout, premises: &mut Vec<Premise>) {
        premises.extend(confined_to(&self.cells, self.digits));
    }

    #[inline]
    fn removals(&self, position: &Candidates, report: impl FnMut(Cell, DigitSet)) {
        seeing_all(position, &self.cells, self.digits, report);
    }

    fn is_intact(&self, position: &Candidates) -> bool {
        is_spread_over(position, &self.cells, self.digits)
    }
}

#[inline]
pub fn find_pairs(position: &Candidates, region: Region, report: &mut impl FnMut(TouchingSet)) {
    let layout = position.layout();
    for &a in layout.cells_of(region) {
        let digits = position.get(a);
        if digits.len() != 2 {
            continue;
        }
        for &b in layout.touching(a).iter().filter(|&&b| position.get(b) == digits) {
            report(pattern([a, b], digits));
        }
    }
}

#[inline]
pub fn find_triples(position: &Candidates, region: Region, report: &mut impl FnMut(TouchingSet)) {
    let layout = position.layout();
    let is_small = |cell| (2..=3).contains(&position.get(cell).len());
    for &a in layout.cells_of(region).iter().filter(|&&a| is_small(a)) {
        let around = layout.touching(a);
        for (index, &b) in around.iter().enumerate() {
            let pair = position.get(a) | position.get(b);
            if !is_small(b) || pair.len() > 3 {
                continue;
            }
            for &c in &around[index + 1..] {
                let digits = pair | position.get(c);
                if layout.touch(b, c) && digits.len() == 3 && is_small(c) {
                    report(pattern([a, b, c], digits));
                }
            }
        }
    }
}

/// In reading order, so that a pattern is the same from whichever cell it was found.
fn pattern<const N: usize>(mut cells: [Cell; N], digits: DigitSet) -> TouchingSet {
    tiny_sort::stable::sort(&mut cells);
    TouchingSet { cells: cells.into_iter().collect(), digits }
}
