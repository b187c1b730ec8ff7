//! The suppositions that are easiest to follow, where no pattern helps.
//!
//! The ladder would take any what-if, however long. A few short trials in other cells, followed
//! with patterns too, often get as far.

use super::deep_what_if;
use super::shortest_chain::shortest_what_ifs;
use crate::logic::deduction::{Deduction, Refutation};
use crate::logic::what_if::LONGEST_FAIR_CHAIN;
use crate::logic::{Candidates, Technique, patterns, singles, trail};
use crate::{Budget, DigitSet, OutOfBudget, Placement};

const EFFORT_ON_WHAT_IFS: Budget = Budget::new(5_000);
/// A trial that has spread this far has no short chain in it.
const WIDEST_TRIAL: usize = 100;
/// Only the shortest few stand a chance of being shown, so only they are polished.
const WORTH_POLISHING: usize = 6;
/// With this many short trials to choose from, the search for more ends.
const ENOUGH_FAIR: usize = 6;

/// The patterns that are quick to find, for a person in the middle of a trial too.
const FOLLOWED_WITH: &[Technique] = &[
    Technique::TouchesEverySpot,
    Technique::NakedPair,
    Technique::HiddenPair,
    Technique::TouchingPair,
    Technique::Twins,
];

/// Whether a trial of the kind that hints show refutes `supposed`.
pub fn fails(position: &Candidates, supposed: Placement) -> bool {
    let mut trial = position.clone();
    trial.place(supposed);
    spread(&mut trial, FOLLOWED_WITH, usize::MAX, &mut Vec::new())
}

/// The fair refutations, or else the shortest ones, shortest first.
pub fn easiest(
    position: &Candidates,
    may_go_deep: bool,
    budget: &mut Budget,
) -> Result<Vec<Refutation>, OutOfBudget> {
    let mut found = shortest_what_ifs(position, |_| EFFORT_ON_WHAT_IFS);
    if !may_go_deep {
        return Ok(found);
    }
    for techniques in [&[], FOLLOWED_WITH] {
        if found.first().is_some_and(is_fair) {
            break;
        }
        found.extend(trials(position, techniques, budget)?);
        tiny_sort::stable::sort_by_key(&mut found, Refutation::size);
    }
    if found.is_empty() {
        found = deep_what_if::shallowest(position, budget)?;
        polish(position, &mut found);
    }
    let shortest = found.first().map_or(0, Refutation::size);
    found.retain(|trial| is_fair(trial) || trial.size() == shortest);
    Ok(found)
}

fn is_fair(trial: &Refutation) -> bool {
    trial.size() <= LONGEST_FAIR_CHAIN + 1
}

/// Candidates that fail by singles and `techniques`.
fn trials(
    position: &Candidates,
    techniques: &[Technique],
    budget: &mut Budget,
) -> Result<Vec<Refutation>, OutOfBudget> {
    let mut survivors = vec![DigitSet::EMPTY; position.layout().area()];
    let (mut found, mut trial, mut log) = (Vec::new(), position.clone(), Vec::new());
    let mut candidates: Vec<Placement> = position.iter().collect();
    // A removal from a cell with few candidates is nearest to a number.
    tiny_sort::stable::sort_by_key(&mut candidates, |candidate| position.get(candidate.cell).len());
    for supposed in candidates {
        if found.iter().filter(|trial| is_fair(trial)).count() >= ENOUGH_FAIR {
            break;
        }
        if survivors[supposed.cell].contains(supposed.digit) {
            continue;
        }
        trial.clone_from(position);
        trial.place(supposed);
        let fails = spread(&mut trial, techniques, WIDEST_TRIAL, &mut log);
        budget.spend(1 + log.len() as u64)?;
        if fails {
            found.extend(trail::refutation(
                Technique::DeepWhatIf,
                position,
                supposed,
                log.drain(..),
            ));
        } else if log.len() < WIDEST_TRIAL {
            // What a surviving supposition forces would survive too.
            for Placement { cell, digit } in log.iter().filter_map(Deduction::number) {
                survivors[cell].insert(digit);
            }
        }
        log.clear();
    }
    polish(position, &mut found);
    found.iter_mut().for_each(|trial| name_truly(position, trial));
    Ok(found)
}

/// Tightens those of the shortest few that need it, and sorts by size.
fn polish(position: &Candidates, found: &mut [Refutation]) {
    tiny_sort::stable::sort_by_key(found, Refutation::size);
    for trial in found.iter_mut().take(WORTH_POLISHING).filter(|trial| !is_fair(trial)) {
        *trial = tighten(position, trial.clone());
    }
    tiny_sort::stable::sort_by_key(found, Refutation::size);
}

/// A trial of singles alone from one of two candidates is a plain what-if, however it was found.
fn name_truly(position: &Candidates, trial: &mut Refutation) {
    let cell = trial.supposed.cell;
    if position.get(cell).len() == 2 && trial.chain.iter().all(|step| step.number().is_some()) {
        trial.technique = Technique::WhatIf;
        trial.premises.push((cell, DigitSet::ALL - position.get(cell)));
    }
}

/// Makes all deductions that are one step away, then all that are two away, and so on, so that each
/// has its shallowest reason. Tells whether they reach a dead end.
fn spread(
    trial: &mut Candidates,
    techniques: &[Technique],
    widest: usize,
    log: &mut Vec<Deduction>,
) -> bool {
    let (mut wave, mut patterns) = (Vec::new(), Vec::new());
    while log.len() < widest {
        let mut changed = trial.take_changed();
        if changed.is_empty() {
            break;
        }
        while let Some(region) = changed.pop() {
            let Ok(lone) = trial.lone_digits(region) else { return true };
            let cells = trial.layout().cells_of(region).iter();
            let before = wave.len();
            wave.extend(cells.filter_map(|&c| singles::at(trial, c, lone)).map(Deduction::Single));
            // A region with a single changes again, and its patterns can wait until then.
            if wave.len() == before && !trial.missing(region).is_empty() {
                techniques
                    .iter()
                    .for_each(|&technique| patterns::find(technique, trial, region, &mut patterns));
            }
        }
        for deduction in wave.drain(..).chain(patterns.drain(..).map(Deduction::Pattern)) {
            if deduction.holds_in(trial) {
                deduction.apply(trial);
                log.push(deduction);
            }
        }
    }
    false
}

/// Leaves out each step that the others can do without, in whatever order.
fn tighten(position: &Candidates, mut best: Refutation) -> Refutation {
    let mut index = best.chain.len();
    while index > 0 {
        index -= 1;
        let mut others = best.chain.clone();
        others.remove(index);
        if let Some(shorter) = replay(position, best.supposed, others) {
            index = index.min(shorter.chain.len());
            best = shorter;
        }
    }
    best
}

/// Takes each of `steps` as soon as it follows, in the hope of a dead end.
fn replay(
    position: &Candidates,
    supposed: Placement,
    mut steps: Vec<Deduction>,
) -> Option<Refutation> {
    let mut trial = position.clone();
    trial.place(supposed);
    let mut premises = Vec::new();
    let taken = std::iter::from_fn(|| {
        let next = steps.iter().position(|step| {
            premises.clear();
            step.add_premises(trial.layout(), &mut premises);
            premises.iter().all(|&(cell, gone)| !trial.get(cell).meets(gone))
                && step.holds_in(&trial)
        })?;
        steps[next].apply(&mut trial);
        Some(steps.remove(next))
    });
    trail::refutation(Technique::DeepWhatIf, position, supposed, taken)
}
