//! The easiest way to the next number.
//!
//! With named techniques it is made for a player: removals with one cause are one, and it takes
//! pains to need few. The ladder alone gives flat steps, a pattern at a time.

use crate::logic::deduction::Deduction;
use crate::logic::trail::{Trail, cost};
use crate::logic::{Candidates, Level, Technique, Techniques, patterns, singles, trials};
use crate::{Budget, OutOfBudget, Placement};

/// Each round is a search of the whole board.
const MOST_ROUNDS_OF_TRIALS: usize = 3;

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
    techniques: Techniques,
    budget: &mut Budget,
) -> Result<Vec<Deduction>, OutOfBudget> {
    let mut trail = Trail::new(start.clone());
    let is_flat = techniques.is_of_ladder();
    let (mut rounds_of_trials, mut first_trial) = (0, None);
    while trail.position().dead_end().is_none() && !trail.position().is_full() {
        if let Some(path) = trail.path_to_single() {
            return Ok(path);
        }
        let mut round = easiest_patterns(trail.position(), techniques);
        if round.is_empty() {
            if rounds_of_trials >= MOST_ROUNDS_OF_TRIALS
                && let Some(path) = first_trial
            {
                return Ok(path);
            }
            rounds_of_trials += usize::from(!is_flat);
            round = trials::easiest(trail.position(), techniques, budget)?;
            // The player's own progress comes first.
            round.sort_by_cached_key(|trial| u32::from(!is_made(trial, trail.position(), struck)));
            let new = round.iter().find(|trial| !is_made(trial, trail.position(), struck));
            first_trial = first_trial.or(new.map(|trial| trail.path_to(trial.clone())));
        }
        // If some give a number at once, one is enough: the one with the least preparation.
        let decisive = round.iter().filter(|found| {
            found.technique() == Technique::WhatIf
                || (!is_flat && gives_number(found, trail.position()))
        });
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
        let lone = after.lone_digits(region).unwrap_or_default();
        after.layout().cells_of(region).iter().any(|&c| singles::at(&after, c, lone).is_some())
    })
}

/// The patterns of the easiest level that has any, or of the first named technique. Those that
/// remove most come first, so that fewer hints do the work.
fn easiest_patterns(position: &Candidates, techniques: Techniques) -> Vec<Deduction> {
    let is_flat = techniques.is_of_ladder();
    let mut round: Vec<Deduction> = Vec::new();
    for technique in
        techniques.iter().filter(|&it| it.level() > Level::Easy && it < Technique::WhatIf)
    {
        let is_as_easy = |first: &Deduction| {
            first.technique().level() == technique.level() && !technique.is_named()
        };
        if !round.first().is_none_or(is_as_easy) {
            break;
        }
        let found = if technique == Technique::TouchesEverySpot && !is_flat {
            let regions = position.layout().regions();
            regions.flat_map(|region| patterns::find_merged(position, region)).collect()
        } else {
            patterns::find_all(technique, position)
        };
        round.extend(found.into_iter().map(Deduction::Pattern));
    }
    if !is_flat {
        // By technique, and then the most removals first. Each type of key costs the download 2 KB.
        round.sort_by_cached_key(|found| {
            ((found.technique() as u32 + 1) << 16) - found.struck(position).len() as u32
        });
    }
    round
}
