//! The suppositions that a hint falls back on, where no pattern helps.

pub mod deep_what_if;
pub mod short_trials;
mod shortest_chain;

pub use deep_what_if::HINT_BUDGET;

use super::deduction::Deduction;
use super::{Candidates, Technique, Techniques};
use crate::{Budget, OutOfBudget};

/// Refutations of about equal ease, shortest first. No pattern may have work left in `position`.
pub fn easiest(
    position: &Candidates,
    techniques: Techniques,
    budget: &mut Budget,
) -> Result<Vec<Deduction>, OutOfBudget> {
    let mut position = position.clone();
    position.take_changed();
    let may_go_deep = techniques.has(Technique::DeepWhatIf);
    let found = if !techniques.has(Technique::WhatIf) {
        Vec::new()
    } else if !techniques.is_of_ladder() {
        short_trials::easiest(&position, may_go_deep, budget)?
    } else {
        // The ladder shows a puzzle's level, so any what-if goes before a deep one, however long.
        match shortest_chain::shortest_what_ifs(&position, shortest_chain::thorough) {
            none if none.is_empty() && may_go_deep => deep_what_if::shallowest(&position, budget)?,
            what_ifs => what_ifs,
        }
    };
    Ok(found.into_iter().map(Deduction::from).collect())
}
