//! The way to the next number by the ladder alone. Nothing here knows the solution.

use super::{Step, Technique, Trial};
use crate::logic::deduction::{Deduction, Refutation};
use crate::logic::techniques::deep_what_if;
use crate::logic::techniques::shortest_chain::shortest_what_ifs;
use crate::logic::trail::{Trail, cost};
use crate::logic::{Candidates, Level, Method, techniques};
use crate::sorting::Arrange;
use crate::{Budget, OutOfBudget, Placement, Puzzle};

/// The removals that lead to the next number, then its placement, by the easiest techniques that
/// get there, up to `what_if`. `None` if there is no such number, or the position is a dead end.
pub fn next_hint(position: &Candidates) -> Option<Vec<Step>> {
    hint(position, |_| Ok(Vec::new())).ok()?
}

/// As [`next_hint`], with `deep_what_if` where nothing easier helps.
pub fn deep_hint(
    position: &Candidates,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, OutOfBudget> {
    hint(position, |stuck| deep_what_if::shallowest(stuck, budget))
}

/// The hints from the clues to the end, or as far as they go if there is not exactly one solution.
pub fn explain(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Step>, OutOfBudget> {
    let mut position = Candidates::new(puzzle.layout(), puzzle.givens());
    let mut path = Vec::new();
    while let Some(steps) = deep_hint(&position, budget)? {
        steps.iter().for_each(|step| position.apply(step));
        path.extend(steps);
    }
    Ok(path)
}

/// Why a candidate is wrong: the shortest chain of singles from it to a dead end, or failing that
/// one with patterns. `None` if there is no short chain, or `supposed` is no candidate at all.
pub fn refute(position: &Candidates, supposed: Placement) -> Option<Trial> {
    Some(Trial::of(&deep_what_if::refute_shortly(position, supposed)?, position))
}

/// As [`refute`], however long and deep the chain has to be. `None` if `supposed` can be right.
pub fn refute_deeply(
    position: &Candidates,
    supposed: Placement,
    budget: &mut Budget,
) -> Result<Option<Trial>, OutOfBudget> {
    let found = deep_what_if::refute_somehow(position, supposed, budget)?;
    Ok(found.map(|found| Trial::of(&found, position)))
}

/// Every step that `technique` allows right now. For `deep_what_if`, those that singles refute.
pub fn uses_of(technique: Technique, position: &Candidates) -> Vec<Step> {
    let uses = techniques::uses(technique.method(), position);
    uses.iter().map(|deduction| Step::of(deduction, position)).collect()
}

/// Makes every removal of the easiest level that has any, round after round, until a single turns
/// up. Then it keeps only the removals that this single needs.
fn hint(
    start: &Candidates,
    mut last_resort: impl FnMut(&Candidates) -> Result<Vec<Refutation>, OutOfBudget>,
) -> Result<Option<Vec<Step>>, OutOfBudget> {
    let mut trail = Trail::new(start.clone());
    while trail.position().dead_end().is_none() && !trail.position().is_full() {
        if let Some(path) = trail.path_to_single() {
            return Ok(Some(Step::all_of(&path, start.clone())));
        }
        let mut round = easiest_patterns(trail.position());
        if round.is_empty() {
            let mut stuck = trail.position().clone();
            stuck.take_changed();
            let mut refutations = shortest_what_ifs(&stuck);
            if refutations.is_empty() {
                refutations = last_resort(&stuck)?;
            }
            round.extend(refutations.into_iter().map(Deduction::from));
        }
        if round.first().is_some_and(|first| first.method() == Method::WhatIf) {
            // Each gives a number at once, so one is enough: the one with the least preparation.
            round.arrange_by(|what_if| cost(&trail.path_to(what_if.clone())));
            round.truncate(1);
        }
        if !trail.extend(round) {
            break;
        }
    }
    Ok(None)
}

fn easiest_patterns(position: &Candidates) -> Vec<Deduction> {
    let of_level = |level| -> Vec<Deduction> {
        let methods = Method::LADDER_PATTERNS.iter().filter(|method| method.level() == level);
        methods.flat_map(|&method| techniques::uses(method, position)).collect()
    };
    let mut rounds = [Level::Medium, Level::Hard].into_iter().map(of_level);
    rounds.find(|round| !round.is_empty()).unwrap_or_default()
}
