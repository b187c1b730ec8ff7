//! Solving as people do: techniques, the levels that they define, and hints.
//!
//! Imports run one way, and each line builds only on those above it:
//!
//! - `level`, `technique`, `candidates`, `shape`: the vocabulary and the position;
//! - `singles`, `patterns`, `deduction`, `trail`: what can be seen there, and what it rests on;
//! - `what_if`, `solver`, `trials`: following deductions, also from a supposition;
//! - `hint`: the easiest way to the next number, and `grade`;
//! - `telling`: a hint as frames to draw.

mod candidates;
mod deduction;
mod grade;
mod hint;
mod level;
mod patterns;
mod region_set;
mod shape;
mod singles;
mod solver;
mod technique;
pub mod telling;
mod trail;
mod trials;
mod what_if;

pub use candidates::{Candidates, DeadEnd};
pub(crate) use grade::{Search, hints_finish};
pub use grade::{grade, most_past_hard};
pub use hint::{Hint, flat_steps, hints, hints_by, next_hint, proof_of, proved, steps_to_number};
pub use level::Level;
pub(crate) use solver::Solver;
pub use solver::settle_before;
pub use technique::{Technique, Techniques};
pub use trials::HINT_BUDGET;
pub use what_if::LONGEST_FAIR_CHAIN;
pub(crate) use what_if::Supposer;
