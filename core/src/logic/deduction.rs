//! What the techniques find, and what each finding rests on.

use super::patterns::Pattern;
use super::shape::{Outline, Premise, absent_from};
use super::singles::Single;
use super::{Candidates, DeadEnd, Technique};
use crate::{Cell, DigitSet, Layout, Placement};

#[derive(Clone, Debug)]
pub enum Deduction {
    Single(Single),
    Pattern(Pattern),
    Refutation(Box<Refutation>),
}

impl Deduction {
    pub fn technique(&self) -> Technique {
        match self {
            Deduction::Single(single) => single.technique,
            Deduction::Pattern(pattern) => pattern.technique(),
            Deduction::Refutation(refutation) => refutation.technique,
        }
    }

    /// The number that it places.
    pub fn number(&self) -> Option<Placement> {
        match self {
            Deduction::Single(single) => Some(single.number),
            Deduction::Pattern(_) | Deduction::Refutation(_) => None,
        }
    }

    /// The steps that a reader has to follow.
    pub fn size(&self) -> usize {
        match self {
            Deduction::Single(_) | Deduction::Pattern(_) => 1,
            Deduction::Refutation(refutation) => refutation.size(),
        }
    }

    pub fn outline(&self, layout: &Layout) -> Outline {
        match self {
            Deduction::Single(single) => single.outline(layout),
            Deduction::Pattern(pattern) => pattern.outline(layout),
            Deduction::Refutation(refutation) => {
                let Placement { cell, digit } = refutation.supposed;
                Outline::new(None, [cell], DigitSet::only(digit))
            }
        }
    }

    pub fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
        match self {
            Deduction::Single(single) => single.add_premises(layout, premises),
            Deduction::Pattern(pattern) => pattern.add_premises(layout, premises),
            Deduction::Refutation(refutation) => premises.extend(&refutation.premises),
        }
    }

    /// Reports each cell that loses candidates, with those that it loses.
    pub fn removals(&self, position: &Candidates, mut report: impl FnMut(Cell, DigitSet)) {
        match self {
            Deduction::Single(Single { number, .. }) => {
                report(number.cell, position.get(number.cell));
                for &cell in position.layout().seen_by(number.cell) {
                    report(cell, position.get(cell) & DigitSet::only(number.digit));
                }
            }
            Deduction::Pattern(pattern) => pattern.removals(position, report),
            Deduction::Refutation(refutation) => {
                report(refutation.supposed.cell, DigitSet::only(refutation.supposed.digit));
            }
        }
    }

    /// The candidates that a player would strike, in reading order. A single has none.
    pub fn struck(&self, position: &Candidates) -> Vec<Placement> {
        let mut struck = Vec::new();
        if !matches!(self, Deduction::Single(_)) {
            self.removals(position, |cell, digits| struck.extend(digits.at(cell)));
        }
        tiny_sort::stable::sort(&mut struck);
        struck
    }

    /// Whether a deduction found earlier can still be told in the same words.
    pub fn holds_in(&self, position: &Candidates) -> bool {
        match self {
            Deduction::Single(single) => position.contains(single.number),
            Deduction::Pattern(pattern) => pattern.holds_in(position),
            Deduction::Refutation(refutation) => refutation.holds_in(position),
        }
    }

    pub fn apply(&self, position: &mut Candidates) {
        match self {
            Deduction::Single(single) => position.place(single.number),
            Deduction::Pattern(pattern) => pattern.apply(position),
            Deduction::Refutation(refutation) => position.remove(refutation.supposed),
        }
    }
}

impl From<Refutation> for Deduction {
    fn from(refutation: Refutation) -> Deduction {
        Deduction::Refutation(Box::new(refutation))
    }
}

/// A supposition that fails, with only the deductions that its dead end depends on.
#[derive(Clone, Debug)]
pub struct Refutation {
    pub technique: Technique,
    pub supposed: Placement,
    pub chain: Vec<Deduction>,
    pub dead_end: DeadEnd,
    /// What had to be gone before the supposition.
    pub premises: Vec<Premise>,
}

impl Refutation {
    /// The supposition and the steps after it, nested ones included.
    pub fn size(&self) -> usize {
        1 + self.chain.iter().map(Deduction::size).sum::<usize>()
    }

    fn holds_in(&self, position: &Candidates) -> bool {
        let mut trial = position.clone();
        trial.place(self.supposed);
        position.contains(self.supposed)
            && self.chain.iter().all(|deduction| {
                let holds = trial.dead_end().is_none() && deduction.holds_in(&trial);
                deduction.apply(&mut trial);
                holds
            })
    }
}

impl DeadEnd {
    pub(super) fn add_premises(self, layout: &Layout, premises: &mut Vec<Premise>) {
        match self {
            DeadEnd::NoCandidate { cell } => premises.push((cell, DigitSet::ALL)),
            DeadEnd::NoSpot { region, digit } => {
                premises.extend(absent_from(layout, region, &[], DigitSet::only(digit)));
            }
        }
    }
}
