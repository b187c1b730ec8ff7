//! The easiest reasoning for one given number, which need not be the next hint's.

use super::search::{is_made, path_to_number};
use crate::logic::deduction::Deduction;
use crate::logic::trail::{Trail, cost};
use crate::logic::trials::deep_what_if::refute_shortly;
use crate::logic::{Candidates, Hint, LONGEST_FAIR_CHAIN, Technique, Techniques};
use crate::logic::{patterns, singles};
use crate::{Budget, DigitSet, Placement};

/// The steps that a player takes in the head, beyond those that the notes show.
const MOST_UNWRITTEN_STEPS: usize = 6;
/// A whole game is judged at once, so a number gets a small part of a hint's budget.
const PROOF_BUDGET: Budget = Budget::new(50_000);

/// The steps to `number`, itself the last, whose hardest technique is easiest. `None` if nothing
/// short proves it. `struck` are the player's removals: a step that they show adds no length.
pub fn proof_of<'a>(
    position: &Candidates<'a>,
    struck: &[Placement],
    number: Placement,
) -> Option<Vec<Hint<'a>>> {
    if !position.layout().contains(number.cell) || !position.contains(number) {
        return None;
    }
    let steps = ending(&Trail::new(position.clone()), number).or_else(|| {
        let ways = [by_patterns(position, struck, number), as_hinted(position, struck, number)];
        let easiest = ways.into_iter().flatten().min_by_key(|path| (hardest(path), cost(path)));
        easiest.or_else(|| by_refuting_rivals(position, struck, number))
    })?;
    Some(Hint::all_of(steps, &mut position.clone()))
}

fn hardest(path: &[Deduction]) -> Option<Technique> {
    path.iter().map(Deduction::technique).max()
}

/// The cheapest path to `number`, if it is a single by now.
fn ending(trail: &Trail, number: Placement) -> Option<Vec<Deduction>> {
    let singles = singles::find_all(trail.position()).into_iter().filter(|it| it.number == number);
    singles.map(|single| trail.path_to(Deduction::Single(single))).min_by_key(|path| cost(path))
}

/// Starts with every pattern, and gives up the hardest that was used until the number is lost.
fn by_patterns(
    position: &Candidates,
    struck: &[Placement],
    number: Placement,
) -> Option<Vec<Deduction>> {
    let (mut limit, mut easiest) = (Technique::WhatIf, None);
    while limit > Technique::NakedSingle
        && let Some(path) = spread(position, Techniques::easier_than(limit), number)
    {
        limit = hardest(&path)?;
        if unwritten(position, &path, struck) <= MOST_UNWRITTEN_STEPS {
            easiest = Some(path);
        }
    }
    easiest
}

/// Makes all deductions that are one step away, then all that are two away, and so on.
fn spread(
    position: &Candidates,
    techniques: Techniques,
    number: Placement,
) -> Option<Vec<Deduction>> {
    let mut trail = Trail::new(position.clone());
    for _ in 0..MOST_UNWRITTEN_STEPS {
        let now = trail.position();
        let mut round: Vec<_> = singles::find_all(now).into_iter().map(Deduction::Single).collect();
        for technique in techniques.iter().filter(|&it| it > Technique::NakedSingle) {
            let found = match technique {
                Technique::TouchesEverySpot => {
                    now.layout().regions().flat_map(|it| patterns::find_merged(now, it)).collect()
                }
                _ => patterns::find_all(technique, now),
            };
            round.extend(found.into_iter().map(Deduction::Pattern));
        }
        trail.extend(round).then_some(())?;
        if let Some(path) = ending(&trail, number) {
            return Some(path);
        }
    }
    None
}

/// The way that the hints would take is short by definition.
fn as_hinted(
    position: &Candidates,
    struck: &[Placement],
    number: Placement,
) -> Option<Vec<Deduction>> {
    let path = path_to_number(position, struck, Techniques::ALL, &mut { PROOF_BUDGET }).ok()?;
    let mut trail = Trail::new(position.clone());
    trail.extend(path.into_iter().filter(|step| step.number().is_none()));
    ending(&trail, number)
}

/// Supposes each other number of the cell, or the number in each other spot of its region.
fn by_refuting_rivals(
    position: &Candidates,
    struck: &[Placement],
    number: Placement,
) -> Option<Vec<Deduction>> {
    let Placement { cell, digit } = number;
    let spots = position.spots(position.layout().region_of(cell), DigitSet::only(digit));
    let rivals: [Vec<Placement>; 2] = [
        position.get(cell).at(cell).collect(),
        spots.map(|cell| Placement { cell, digit }).collect(),
    ];
    rivals.into_iter().find_map(|rivals| {
        let (mut trail, mut length) = (Trail::new(position.clone()), 0);
        for rival in rivals.into_iter().filter(|&rival| rival != number) {
            let mut trial = refute_shortly(trail.position(), rival)?;
            let is_plain = trial.chain.iter().all(|step| step.number().is_some());
            if is_plain && trail.position().get(rival.cell).len() == 2 {
                trial.technique = Technique::WhatIf;
            }
            length += if struck.contains(&rival) { 0 } else { trial.size() };
            (length <= LONGEST_FAIR_CHAIN + 1).then(|| trail.push(trial.into()))?;
        }
        ending(&trail, number)
    })
}

fn unwritten(position: &Candidates, path: &[Deduction], struck: &[Placement]) -> usize {
    let mut position = position.clone();
    let is_unwritten = |step: &&Deduction| {
        let is_new = !is_made(step, &position, struck);
        step.apply(&mut position);
        is_new
    };
    path.iter().filter(is_unwritten).count()
}
