use serde::{Deserialize, Serialize};
use suguru_core::logic::{Step, Technique};
use ts_rs::TS;

/// The lessons, in the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Rules,
    HiddenSingle,
    NakedSingle,
    TouchesEverySpot,
    /// A cell that touches a whole region: `touches_every_spot` as people see it at a glance.
    WholeRegion,
    NakedPair,
    NakedTriple,
    HiddenPair,
    HiddenTriple,
    TouchingPair,
    TouchingTriple,
    WhatIf,
    DeepWhatIf,
}

impl Lesson {
    pub const ALL: [Lesson; 13] = [
        Lesson::Rules,
        Lesson::HiddenSingle,
        Lesson::NakedSingle,
        Lesson::TouchesEverySpot,
        Lesson::WholeRegion,
        Lesson::NakedPair,
        Lesson::NakedTriple,
        Lesson::HiddenPair,
        Lesson::HiddenTriple,
        Lesson::TouchingPair,
        Lesson::TouchingTriple,
        Lesson::WhatIf,
        Lesson::DeepWhatIf,
    ];

    /// The lesson that teaches a hint's step.
    pub fn of(step: &Step) -> Lesson {
        if step.whole_region { Lesson::WholeRegion } else { step.technique.into() }
    }

    pub fn technique(self) -> Option<Technique> {
        match self {
            Lesson::WholeRegion => Some(Technique::TouchesEverySpot),
            _ => Technique::ALL.into_iter().find(|&technique| Lesson::from(technique) == self),
        }
    }
}

impl From<Technique> for Lesson {
    fn from(technique: Technique) -> Lesson {
        match technique {
            Technique::HiddenSingle => Lesson::HiddenSingle,
            Technique::NakedSingle => Lesson::NakedSingle,
            Technique::TouchesEverySpot => Lesson::TouchesEverySpot,
            Technique::NakedPair => Lesson::NakedPair,
            Technique::NakedTriple => Lesson::NakedTriple,
            Technique::HiddenPair => Lesson::HiddenPair,
            Technique::HiddenTriple => Lesson::HiddenTriple,
            Technique::TouchingPair => Lesson::TouchingPair,
            Technique::TouchingTriple => Lesson::TouchingTriple,
            Technique::WhatIf => Lesson::WhatIf,
            Technique::DeepWhatIf => Lesson::DeepWhatIf,
        }
    }
}
