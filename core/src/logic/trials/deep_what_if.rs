//! `deep_what_if`: a supposition in any cell, followed with any technique, nested if it must be.

use super::shortest_chain::shorten;
use crate::logic::deduction::{Deduction, Refutation};
use crate::logic::what_if::{Supposer, suppositions};
use crate::logic::{Candidates, Level, Solver, Technique, Techniques, trail};
use crate::{Budget, DigitSet, OutOfBudget, Placement};

/// Enough for one deep hint on all but monstrous puzzles, and spent well within a second.
pub const HINT_BUDGET: Budget = Budget::new(2_000_000);

/// What may be used to follow a supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Singles,
    Patterns,
    WhatIfs,
    /// Further suppositions in any cell, this many inside one another.
    Nested(u8),
}

impl Depth {
    /// Shallowest first. Any budget runs out long before the last.
    pub fn all() -> impl Iterator<Item = Depth> {
        let nested = (1..=u8::MAX).map(Depth::Nested);
        [Depth::Singles, Depth::Patterns, Depth::WhatIfs].into_iter().chain(nested)
    }

    /// The depth of the suppositions inside one of this depth.
    fn inner(self) -> Option<Depth> {
        match self {
            Depth::Nested(1) => Some(Depth::Patterns),
            Depth::Nested(layers) => Some(Depth::Nested(layers - 1)),
            _ => None,
        }
    }
}

/// Nested trials are slow to find, so the search for a shorter one ends after this many.
const ENOUGH_NESTED: usize = 12;
/// Only the shortest few stand a chance of being shown, so only they are polished.
const WORTH_SHORTENING: usize = 8;

/// The suppositions that fail at the shallowest depth at which any does, shortest first. Easier
/// techniques must have nothing left to do in `position`.
pub fn shallowest(
    position: &Candidates,
    budget: &mut Budget,
) -> Result<Vec<Refutation>, OutOfBudget> {
    // Candidates that belong to a solution which a trial ran into. No depth refutes those.
    let mut possible = vec![DigitSet::EMPTY; position.layout().area()];
    for depth in Depth::all() {
        let enough = if depth < Depth::WhatIfs { usize::MAX } else { ENOUGH_NESTED };
        let mut found = failures(position, depth, enough, &mut possible, budget)?;
        tiny_sort::stable::sort_by_key(&mut found, Refutation::size);
        if depth == Depth::Singles {
            for refutation in found.iter_mut().take(WORTH_SHORTENING) {
                *refutation = shorten(position, refutation.clone());
            }
            tiny_sort::stable::sort_by_key(&mut found, Refutation::size);
        }
        if !found.is_empty() || position.iter().all(|c| possible[c.cell].contains(c.digit)) {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}

fn failures(
    position: &Candidates,
    depth: Depth,
    enough: usize,
    possible: &mut [DigitSet],
    budget: &mut Budget,
) -> Result<Vec<Refutation>, OutOfBudget> {
    let mut candidates: Vec<Placement> = position.iter().collect();
    // A removal from a cell with few candidates is nearest to a number.
    tiny_sort::stable::sort_by_key(&mut candidates, |candidate| position.get(candidate.cell).len());
    let mut survivors = possible.to_vec();
    let mut found = Vec::new();
    for supposed in candidates {
        if survivors[supposed.cell].contains(supposed.digit) {
            continue;
        }
        match suppose(position, supposed, depth, budget)? {
            Outcome::Fails(refutation) => found.push(refutation),
            // What a surviving supposition forces would survive too.
            Outcome::Survives(end) => {
                for number in end.to_grid().placements() {
                    survivors[number.cell].insert(number.digit);
                    if end.is_full() {
                        possible[number.cell].insert(number.digit);
                    }
                }
            }
        }
        if found.len() >= enough {
            break;
        }
    }
    Ok(found)
}

/// A chain with more steps than this explains little.
const LONGEST_SHORT_CHAIN: usize = 12;

/// The shortest chain of singles from `supposed` to a dead end, or failing that one with patterns.
pub fn refute_shortly(position: &Candidates, supposed: Placement) -> Option<Refutation> {
    if !position.contains(supposed) {
        return None;
    }
    let mut position = position.clone();
    position.mark_all_changed();
    let is_short = |found: &Refutation| found.chain.len() <= LONGEST_SHORT_CHAIN;
    let by_singles = Supposer::new(&position).refute(Technique::DeepWhatIf, &position, supposed);
    let by_patterns = || match suppose(&position, supposed, Depth::Patterns, &mut { HINT_BUDGET }) {
        Ok(Outcome::Fails(found)) => Some(found),
        _ => None,
    };
    let by_singles = by_singles.map(|found| shorten(&position, found)).filter(is_short);
    by_singles.or_else(by_patterns).filter(is_short)
}

/// A refutation at the shallowest depth that has one. `None` if `supposed` can be right.
pub fn refute_somehow(
    position: &Candidates,
    supposed: Placement,
    budget: &mut Budget,
) -> Result<Option<Refutation>, OutOfBudget> {
    let mut position = position.clone();
    position.mark_all_changed();
    for depth in Depth::all().take_while(|_| position.contains(supposed)) {
        match suppose(&position, supposed, depth, budget)? {
            Outcome::Fails(found) => return Ok(Some(found)),
            Outcome::Survives(end) if end.is_full() => break,
            Outcome::Survives(_) => {}
        }
    }
    Ok(None)
}

pub enum Outcome<'a> {
    Fails(Refutation),
    Survives(Candidates<'a>),
}

pub fn suppose<'a>(
    position: &Candidates<'a>,
    supposed: Placement,
    depth: Depth,
    budget: &mut Budget,
) -> Result<Outcome<'a>, OutOfBudget> {
    let techniques =
        Techniques::up_to(if depth == Depth::Singles { Level::Easy } else { Level::Hard });
    let mut solver = Solver::resume(position.clone());
    let mut chain = Vec::new();
    solver.position.place(supposed);
    loop {
        let before = chain.len();
        let alive = solver.settle_and_log(techniques, |deduction| chain.push(deduction)).is_ok();
        budget.spend(COST_OF_A_TRIAL + (chain.len() - before) as u64)?;
        if !alive {
            let found = trail::refutation(Technique::DeepWhatIf, position, supposed, chain);
            return Ok(found.map_or_else(|| Outcome::Survives(position.clone()), Outcome::Fails));
        }
        let Some(inner) = inner_refutation(&solver.position, depth, budget)? else {
            return Ok(Outcome::Survives(solver.position));
        };
        solver.position.remove(inner.supposed);
        chain.push(Deduction::Refutation(Box::new(inner)));
    }
}

/// In units of one deduction: copying the board and looking for patterns around the supposition.
const COST_OF_A_TRIAL: u64 = 8;

fn inner_refutation(
    position: &Candidates,
    depth: Depth,
    budget: &mut Budget,
) -> Result<Option<Refutation>, OutOfBudget> {
    if depth < Depth::WhatIfs {
        return Ok(None);
    }
    budget.spend(2 * suppositions(position).count() as u64)?;
    let mut supposer = Supposer::new(position);
    let what_if = suppositions(position)
        .filter_map(|supposed| supposer.refute(Technique::WhatIf, position, supposed))
        .min_by_key(Refutation::size);
    match (what_if, depth.inner()) {
        (None, Some(inner)) => {
            let mut possible = vec![DigitSet::EMPTY; position.layout().area()];
            Ok(failures(position, inner, 1, &mut possible, budget)?.pop())
        }
        (what_if, _) => Ok(what_if),
    }
}
