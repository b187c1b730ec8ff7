//! Cells, numbers, regions and puzzles.

mod cell;
mod cell_list;
mod digit;
mod footprint;
mod layout;
mod numbers;
mod puzzle;
mod touch;

pub use cell::{Cell, CellName, Region};
pub(crate) use cell_list::CellList;
pub use digit::{Digit, DigitSet, NotADigit};
pub(crate) use footprint::Footprint;
pub use layout::{Layout, MAX_CELLS, MAX_REGION_SIZE, MAX_SIDE};
pub use numbers::{Grid, Placement};
pub use puzzle::{HOLE, Puzzle, PuzzleDraft, PuzzleError};
pub(crate) use touch::Touch;
