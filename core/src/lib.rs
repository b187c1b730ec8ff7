//! Suguru (Tectonic): grids, a checker, an exact counter, human techniques, hints and a generator.
//!
//! Nothing here reads a clock, a file or entropy: seeds are arguments and long work takes a
//! [`Budget`], so results are the same on a phone, a desktop and in WebAssembly.

mod budget;
mod checker;
pub mod counter;
pub mod diagnosis;
pub mod formats;
pub mod generator;
mod grid;
pub mod logic;
mod position;
mod proper;
pub mod rating;
pub mod solvers;

pub use budget::{Budget, OutOfBudget};
pub use checker::{Clash, clashes, is_solution};
pub use grid::*;
pub use position::{COLOURS, Position, PositionDraft, PositionError};
pub use proper::{Improper, Proper};
