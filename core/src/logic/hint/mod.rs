//! Hints: one search for the next number, with any set of techniques. Nothing here knows the solution.

mod proof;
mod proved;
mod search;
mod step;

pub use proof::proof_of;
pub use proved::proved;
pub use step::Hint;

use super::deduction::Deduction;
use super::what_if::{Supposer, suppositions};
use super::{Candidates, Technique, Techniques, patterns, singles};
use crate::{Budget, OutOfBudget, Placement, Puzzle};

/// The first hint on the easiest way to a number. `None` if the position is full or a dead end, or
/// `techniques` are stuck.
///
/// `struck` are the candidates that the player has removed. They count only once they are
/// [`proved`], and are then not taught again.
pub fn next_hint<'a>(
    bare: &Candidates<'a>,
    struck: &[Placement],
    techniques: Techniques,
    budget: &mut Budget,
) -> Result<Option<Hint<'a>>, OutOfBudget> {
    // All the causes of such a single are on the board.
    if let Some(single) = singles::plainest(bare) {
        return Ok(Some(Hint::new(Deduction::Single(single), bare)));
    }
    let mut position = proved(bare.clone(), struck);
    for deduction in search::path_to_number(&position, struck, techniques, budget)? {
        if !search::is_made(&deduction, &position, struck) {
            return Ok(Some(Hint::new(deduction, &position).with_its_number()));
        }
        deduction.apply(&mut position);
    }
    Ok(None)
}

/// The app's hints from the clues to the end, or as far as they go if there is not one solution.
pub fn hints<'a>(puzzle: &'a Puzzle, budget: &mut Budget) -> Result<Vec<Hint<'a>>, OutOfBudget> {
    let mut bare = Candidates::new(puzzle.layout(), puzzle.givens());
    let (mut path, mut struck) = (Vec::new(), Vec::new());
    while let Some(hint) = next_hint(&bare, &struck, Techniques::ALL, budget)? {
        struck.extend(hint.removals());
        hint.number().into_iter().for_each(|number| bare.place(number));
        path.push(hint);
    }
    Ok(path)
}

/// Takes `position` the whole way to the next number, which is a step of its own. There are no
/// steps where [`next_hint`] has none.
pub fn steps_to_number<'a>(
    position: &mut Candidates<'a>,
    techniques: Techniques,
    budget: &mut Budget,
) -> Result<Vec<Hint<'a>>, OutOfBudget> {
    Ok(Hint::all_of(search::path_to_number(position, &[], techniques, budget)?, position))
}

/// The ladder's steps from the clues to the end, each of which places or removes, but not both.
pub fn flat_steps<'a>(
    puzzle: &'a Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Hint<'a>>, OutOfBudget> {
    let mut position = Candidates::new(puzzle.layout(), puzzle.givens());
    let mut path = Vec::new();
    loop {
        match steps_to_number(&mut position, Techniques::LADDER, budget)? {
            steps if steps.is_empty() => return Ok(path),
            steps => path.extend(steps),
        }
    }
}

/// Every hint that `technique` allows right now. For `deep_what_if`, those that singles refute.
pub fn hints_by<'a>(technique: Technique, position: &Candidates<'a>) -> Vec<Hint<'a>> {
    let refuted = |candidates: Vec<Placement>| {
        let mut supposer = Supposer::new(position);
        let found =
            candidates.into_iter().filter_map(|it| supposer.refute(technique, position, it));
        found.map(Deduction::from).collect()
    };
    let uses: Vec<Deduction> = match technique {
        Technique::HiddenSingle | Technique::NakedSingle => {
            let all = singles::find_all(position).into_iter();
            all.filter(|single| single.technique == technique).map(Deduction::Single).collect()
        }
        Technique::WhatIf => refuted(suppositions(position).collect()),
        Technique::DeepWhatIf => refuted(position.iter().collect()),
        _ => patterns::find_all(technique, position).into_iter().map(Deduction::Pattern).collect(),
    };
    uses.into_iter().map(|deduction| Hint::new(deduction, position)).collect()
}
