use std::ops::Not;

use crate::{Cell, Digit, Region};

/// "This cell holds this number", or its denial. The bits are the cell, the number, the denial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fact(u16);

impl Fact {
    pub const QUESTIONS_A_CELL: usize = 16;
    pub const FACTS_A_CELL: usize = 2 * Fact::QUESTIONS_A_CELL;

    #[inline]
    pub fn holds(cell: Cell, digit: Digit) -> Fact {
        Fact((cell.index() as u16) << 5 | u16::from(digit.get()) << 1)
    }

    #[inline]
    pub fn lacks(cell: Cell, digit: Digit) -> Fact {
        !Fact::holds(cell, digit)
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.index() >> 5)
    }

    #[inline]
    pub fn digit(self) -> Digit {
        Digit::new((self.0 >> 1 & 15) as u8).expect("facts are made from digits")
    }

    #[inline]
    pub fn is_denial(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// An index that a fact shares with its opposite.
    #[inline]
    pub fn question(self) -> usize {
        self.index() >> 1
    }
}

impl Not for Fact {
    type Output = Fact;

    #[inline]
    fn not(self) -> Fact {
        Fact(self.0 ^ 1)
    }
}

/// Why a fact is true.
#[derive(Clone, Copy, Debug, Default)]
pub enum Reason {
    /// A guess, or what holds before any.
    #[default]
    Assumed,
    /// A placed number rules it out.
    Placed(Fact),
    /// The cell lacks every other number.
    LastNumber,
    /// The region's other cells lack the number.
    LastCell,
    /// The cell touches all of this region's cells that may hold the number.
    Cornered(Region),
    /// Every other fact of this learned clause is false.
    Clause(u32),
}

/// A fact that must be true for this reason, and is already false.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub fact: Fact,
    pub reason: Reason,
}
