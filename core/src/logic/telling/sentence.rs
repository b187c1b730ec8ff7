use serde::Serialize;
use ts_rs::TS;

use crate::{Cell, Digit, DigitSet, Placement};

/// A message of the UI, with what fills its gaps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Sentence {
    pub id: &'static str,
    pub facts: Vec<(&'static str, Fact)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Fact {
    Count(usize),
    /// "A1, B1 and C2".
    Cells(Vec<Cell>),
    /// "A1, B1 or C2".
    AnyCell(Vec<Cell>),
    Digits(DigitSet),
    AnyDigit(DigitSet),
    /// "the 1 in A1 and the 3 in C2".
    Numbers(Vec<Placement>),
    /// Another message, which has no gaps.
    Message(&'static str),
}

impl Sentence {
    pub fn new(id: &'static str) -> Sentence {
        Sentence { id, facts: Vec::new() }
    }

    /// A sentence about `cell` and `digit`.
    pub fn about(id: &'static str, Placement { cell, digit }: Placement) -> Sentence {
        Sentence::new(id).with("cell", cell).with("digit", digit)
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, fact: impl Into<Fact>) -> Sentence {
        self.add(name, fact);
        self
    }

    pub fn add(&mut self, name: &'static str, fact: impl Into<Fact>) {
        self.facts.push((name, fact.into()));
    }
}

impl From<usize> for Fact {
    fn from(count: usize) -> Fact {
        Fact::Count(count)
    }
}

impl From<Cell> for Fact {
    fn from(cell: Cell) -> Fact {
        Fact::Cells(vec![cell])
    }
}

impl From<&[Cell]> for Fact {
    fn from(cells: &[Cell]) -> Fact {
        Fact::Cells(cells.to_vec())
    }
}

impl From<Digit> for Fact {
    fn from(digit: Digit) -> Fact {
        Fact::Digits(DigitSet::only(digit))
    }
}

impl From<DigitSet> for Fact {
    fn from(digits: DigitSet) -> Fact {
        Fact::Digits(digits)
    }
}
