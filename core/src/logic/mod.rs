//! Solving as people do: techniques, the levels that they define, and hints.
//!
//! The techniques report small findings, which grading and the generator apply and forget. Hints
//! record the same findings, keep those that the next number rests on, and only then spell them
//! out: as [`Frame`](telling::Frame)s to draw, or as flat [`Step`]s.

mod candidates;
mod deduction;
mod hint;
mod level;
mod method;
mod region_set;
mod released;
mod solver;
mod techniques;
pub mod telling;
mod trail;

pub use candidates::{Candidates, DeadEnd};
pub use hint::{Insight, insights, insights_by, next_insight, proved};
pub use level::Level;
pub use method::Method;
pub use released::{Step, Technique, Trial};
pub use released::{deep_hint, explain, next_hint, refute, refute_deeply, uses_of};
pub(crate) use solver::{Solver, Toolkit};
pub use solver::{grade, settle_before};
pub use techniques::what_if::LONGEST_FAIR_CHAIN;
pub(crate) use techniques::what_if::Supposer;

/// Enough for one deep hint on all but monstrous puzzles, and spent well within a second.
pub const HINT_BUDGET: crate::Budget = crate::Budget::new(2_000_000);
