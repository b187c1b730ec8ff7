//! The easiest way to the next number.

use std::cmp::Reverse;

use super::short_trials;
use crate::logic::deduction::Deduction;
use crate::logic::techniques::singles::{self, Single};
use crate::logic::techniques::touches_every_spot;
use crate::logic::trail::{Trail, cost};
use crate::logic::{Candidates, Level, Method, techniques};
use crate::sorting::Arrange;
use crate::{Budget, OutOfBudget, Placement};

/// Each round is a search of the whole board.
const MOST_ROUNDS_OF_TRIALS: usize = 3;

/// A region's last cell, or else the single that takes the least looking around.
pub fn plainest_single(position: &Candidates) -> Option<Single> {
    let layout = position.layout();
    let effort = |single: &Single| {
        let open = position.missing(layout.region_of(single.number.cell)).len();
        (open > 1, single.method, open)
    };
    singles::find_all(position).into_iter().min_by_key(effort)
}

/// Whether the player has struck all that `deduction` removes.
pub fn is_made(deduction: &Deduction, position: &Candidates, struck: &[Placement]) -> bool {
    !matches!(deduction, Deduction::Single(_))
        && deduction.struck(position).iter().all(|candidate| struck.contains(candidate))
}

/// Makes every removal of the easiest kind that has any, round after round, until a single turns
/// up. Then it keeps only the removals that this single needs, and ends with the single. If no
/// number is in sight after a few rounds of trials, it settles for the way to the first of those.
pub fn path_to_number(
    start: &Candidates,
    struck: &[Placement],
    budget: &mut Budget,
) -> Result<Vec<Deduction>, OutOfBudget> {
    let mut trail = Trail::new(start.clone());
    let (mut rounds_of_trials, mut first_trial) = (0, None);
    while trail.position().dead_end().is_none() && !trail.position().is_full() {
        if let Some(path) = trail.path_to_single() {
            return Ok(path);
        }
        let mut round = easiest_patterns(trail.position());
        if round.is_empty() {
            if rounds_of_trials >= MOST_ROUNDS_OF_TRIALS
                && let Some(path) = first_trial
            {
                return Ok(path);
            }
            rounds_of_trials += 1;
            round = short_trials::easiest(trail.position(), budget)?;
            // The player's own progress comes first.
            round.arrange_by(|trial| !is_made(trial, trail.position(), struck));
            let new = round.iter().find(|trial| !is_made(trial, trail.position(), struck));
            first_trial = first_trial.or(new.map(|trial| trail.path_to(trial.clone())));
        }
        // If some give a number at once, one is enough: the one with the least preparation.
        let decisive = round.iter().filter(|found| gives_number(found, trail.position()));
        if let Some(best) = decisive.min_by_key(|&found| cost(&trail.path_to(found.clone()))) {
            round = vec![best.clone()];
        }
        if !trail.extend(round) {
            break;
        }
    }
    Ok(Vec::new())
}

fn gives_number(deduction: &Deduction, position: &Candidates) -> bool {
    let mut after = position.clone();
    after.take_changed();
    deduction.apply(&mut after);
    let mut changed = after.take_changed();
    std::iter::from_fn(|| changed.pop()).any(|region| {
        let lone = singles::lone_digits(&after, region).unwrap_or_default();
        after.layout().cells_of(region).iter().any(|&c| singles::at(&after, c, lone).is_some())
    })
}

/// The patterns of the easiest level that has any, or of the first named technique. Those that
/// remove most come first, so that fewer hints do the work.
fn easiest_patterns(position: &Candidates) -> Vec<Deduction> {
    let of_level = |level| -> Vec<Deduction> {
        let methods = Method::LADDER_PATTERNS.iter().filter(|method| method.level() == level);
        methods.flat_map(|&method| merged_uses(method, position)).collect()
    };
    let named = Method::NAMED.iter().map(|&method| techniques::uses(method, position));
    let mut rounds = [Level::Medium, Level::Hard].into_iter().map(of_level).chain(named);
    let mut round = rounds.find(|round| !round.is_empty()).unwrap_or_default();
    round.arrange_by(|found| (found.method(), Reverse(found.struck(position).len())));
    round
}

/// The uses of `method`, with the removals that have one cause as one.
fn merged_uses(method: Method, position: &Candidates) -> Vec<Deduction> {
    if method != Method::TouchesEverySpot {
        return techniques::uses(method, position);
    }
    let regions = position.layout().regions();
    let merged = regions.flat_map(|region| touches_every_spot::find_merged(position, region));
    merged.map(Deduction::Pattern).collect()
}
