use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, Digit, NotADigit};

/// A number in a cell: a clue, a move or a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Placement {
    pub cell: Cell,
    pub digit: Digit,
}

/// The number of each cell, row by row. In JSON an empty cell is 0, and so is a hole.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
#[ts(type = "number[]")]
pub struct Grid(Vec<Option<Digit>>);

impl Grid {
    pub fn empty(area: usize) -> Grid {
        Grid(vec![None; area])
    }

    /// The number of places, filled or not.
    #[expect(clippy::len_without_is_empty, reason = "an empty grid would mean one without numbers")]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<Digit>> + '_ {
        self.0.iter().copied()
    }

    /// The filled cells in reading order.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + '_ {
        self.iter()
            .enumerate()
            .filter_map(|(index, digit)| Some(Placement { cell: Cell::new(index), digit: digit? }))
    }

    /// The numbers, with 0 for an empty cell.
    pub fn to_numbers(&self) -> Vec<u8> {
        self.iter().map(|digit| digit.map_or(0, Digit::get)).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell]
    }
}

impl FromIterator<Option<Digit>> for Grid {
    fn from_iter<I: IntoIterator<Item = Option<Digit>>>(digits: I) -> Grid {
        Grid(digits.into_iter().collect())
    }
}

impl TryFrom<Vec<u8>> for Grid {
    type Error = NotADigit;

    fn try_from(numbers: Vec<u8>) -> Result<Grid, NotADigit> {
        numbers.into_iter().map(|n| (n != 0).then(|| Digit::try_from(n)).transpose()).collect()
    }
}

impl From<Grid> for Vec<u8> {
    fn from(grid: Grid) -> Vec<u8> {
        grid.to_numbers()
    }
}
