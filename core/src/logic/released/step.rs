//! A deduction of the ladder as flat data.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::logic::deduction::{Deduction, Refutation};
use crate::logic::techniques::{Outline, Pattern};
use crate::logic::{Candidates, DeadEnd, Level, Method};
use crate::{Cell, DigitSet, Placement, Region};

/// The techniques of the ladder, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    HiddenSingle,
    NakedSingle,
    TouchesEverySpot,
    NakedPair,
    NakedTriple,
    HiddenPair,
    HiddenTriple,
    TouchingPair,
    TouchingTriple,
    WhatIf,
    DeepWhatIf,
}

impl Technique {
    pub const ALL: [Technique; 11] = [
        Technique::HiddenSingle,
        Technique::NakedSingle,
        Technique::TouchesEverySpot,
        Technique::NakedPair,
        Technique::NakedTriple,
        Technique::HiddenPair,
        Technique::HiddenTriple,
        Technique::TouchingPair,
        Technique::TouchingTriple,
        Technique::WhatIf,
        Technique::DeepWhatIf,
    ];

    /// The name in JSON.
    pub const fn id(self) -> &'static str {
        self.method().id()
    }

    pub const fn level(self) -> Level {
        self.method().level()
    }

    pub const fn method(self) -> Method {
        match self {
            Technique::HiddenSingle => Method::HiddenSingle,
            Technique::NakedSingle => Method::NakedSingle,
            Technique::TouchesEverySpot => Method::TouchesEverySpot,
            Technique::NakedPair => Method::NakedPair,
            Technique::NakedTriple => Method::NakedTriple,
            Technique::HiddenPair => Method::HiddenPair,
            Technique::HiddenTriple => Method::HiddenTriple,
            Technique::TouchingPair => Method::TouchingPair,
            Technique::TouchingTriple => Method::TouchingTriple,
            Technique::WhatIf => Method::WhatIf,
            Technique::DeepWhatIf => Method::DeepWhatIf,
        }
    }
}

impl From<Technique> for Method {
    fn from(technique: Technique) -> Method {
        technique.method()
    }
}

impl Method {
    /// The same technique on the ladder. A named one is not on it.
    pub fn technique(self) -> Option<Technique> {
        Technique::ALL.into_iter().find(|technique| technique.method() == self)
    }
}

/// One number placed, or one pattern's removals, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub technique: Technique,
    /// The region that the pattern lies in, if it lies in one.
    pub region: Option<Region>,
    /// The pattern's cells: the single, the spots, the pair or triple, or the supposed cell.
    pub cells: Vec<Cell>,
    /// The pattern's numbers.
    pub digits: DigitSet,
    /// `touches_every_spot` for all numbers at once: the losers touch every cell of the region.
    pub whole_region: bool,
    pub place: Option<Placement>,
    pub remove: Vec<Placement>,
    /// For a what-if, how the supposition fails.
    pub trial: Option<Box<Trial>>,
}

/// A supposition, the steps that it forces, and the dead end that they reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub supposed: Placement,
    /// Only the steps that the dead end depends on, in order.
    pub steps: Vec<Step>,
    pub dead_end: DeadEnd,
}

impl Step {
    /// The ladder knows a named technique only as a supposition, so that is what its step says.
    pub(in crate::logic) fn of(deduction: &Deduction, position: &Candidates) -> Step {
        let Outline { region, cells, digits } = deduction.outline(position.layout());
        let (place, whole_region, trial) = match deduction {
            Deduction::Single(single) => (Some(single.number), false, None),
            Deduction::Pattern(pattern) => (None, matches!(pattern, Pattern::WholeRegion(_)), None),
            Deduction::Refutation(found) => (None, false, Some(Trial::of(found, position).into())),
        };
        Step {
            technique: deduction.method().technique().unwrap_or(Technique::DeepWhatIf),
            region,
            cells: cells.to_vec(),
            digits,
            whole_region,
            place,
            remove: deduction.struck(position),
            trial,
        }
    }

    /// Spells out deductions that follow one another from `position`.
    pub(super) fn all_of(deductions: &[Deduction], mut position: Candidates) -> Vec<Step> {
        let spell_out = |deduction: &Deduction| {
            let step = Step::of(deduction, &position);
            deduction.apply(&mut position);
            step
        };
        deductions.iter().map(spell_out).collect()
    }
}

impl Trial {
    pub(super) fn of(refutation: &Refutation, position: &Candidates) -> Trial {
        let Refutation { supposed, dead_end, .. } = *refutation;
        let mut start = position.clone();
        start.place(supposed);
        Trial { supposed, steps: Step::all_of(&refutation.chain, start), dead_end }
    }
}

impl Candidates<'_> {
    pub fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&candidate| self.remove(candidate));
        step.place.into_iter().for_each(|number| self.place(number));
    }
}
