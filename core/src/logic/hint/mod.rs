//! Hints as a player gets them: one insight at a time. Nothing here knows the solution.

mod insight;
mod proved;
mod search;
mod short_trials;

pub use insight::Insight;
pub use proved::proved;

use super::deduction::Deduction;
use super::{Candidates, Method, techniques};
use crate::{Budget, OutOfBudget, Placement, Puzzle};

/// The first insight on the easiest way to a number. `None` if the position is full or a dead end.
///
/// `struck` are the candidates that the player has removed. They count only once they are
/// [`proved`], and are then not taught again.
pub fn next_insight<'a>(
    bare: &Candidates<'a>,
    struck: &[Placement],
    budget: &mut Budget,
) -> Result<Option<Insight<'a>>, OutOfBudget> {
    // All the causes of such a single are on the board.
    if let Some(single) = search::plainest_single(bare) {
        return Ok(Some(Insight::new(Deduction::Single(single), bare)));
    }
    let mut position = proved(bare.clone(), struck);
    for deduction in search::path_to_number(&position, struck, budget)? {
        if !search::is_made(&deduction, &position, struck) {
            return Ok(Some(Insight::new(deduction, &position).with_its_number()));
        }
        deduction.apply(&mut position);
    }
    Ok(None)
}

/// The hints from the clues to the end, or as far as they go if there is not exactly one solution.
pub fn insights<'a>(
    puzzle: &'a Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Insight<'a>>, OutOfBudget> {
    let mut bare = Candidates::new(puzzle.layout(), puzzle.givens());
    let (mut path, mut struck) = (Vec::new(), Vec::new());
    while let Some(insight) = next_insight(&bare, &struck, budget)? {
        struck.extend(insight.removals());
        insight.number().into_iter().for_each(|number| bare.place(number));
        path.push(insight);
    }
    Ok(path)
}

/// Every insight that `method` allows right now. For `deep_what_if`, those that singles refute.
pub fn insights_by<'a>(method: Method, position: &Candidates<'a>) -> Vec<Insight<'a>> {
    let uses = techniques::uses(method, position).into_iter();
    uses.map(|deduction| Insight::new(deduction, position)).collect()
}
