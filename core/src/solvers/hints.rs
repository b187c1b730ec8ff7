//! Solving as a person does, by taking one hint after another.

use super::{Answer, Run};
use crate::logic::{Candidates, Technique, Techniques, steps_to_number};
use crate::{Budget, OutOfBudget, Puzzle, clashes};

pub(super) fn solve(puzzle: &Puzzle, run: &mut Run) -> Answer {
    if !clashes(puzzle.layout(), puzzle.givens()).is_empty() {
        return Ok(None);
    }
    let mut position = Candidates::new(puzzle.layout(), puzzle.givens());
    let techniques = Techniques::LADDER.without(Technique::DeepWhatIf);
    while !position.is_full() {
        if position.dead_end().is_some() {
            return Ok(None);
        }
        let steps = steps_to_number(&mut position, techniques, &mut { Budget::UNLIMITED })?;
        if steps.is_empty() {
            return Err(OutOfBudget);
        }
        steps.iter().try_for_each(|_| run.spend(1))?;
    }
    Ok(Some(position.to_grid()))
}
