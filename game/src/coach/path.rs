//! Where a player is on the way from Easy to Master.

use suguru_core::logic::Level;

use super::WhyLevel;
use super::findings::Findings;

/// So many solves in a row show that a level is easy, or too hard.
const RUN: usize = 3;

/// The level to play now, and why. `solves` has the latest first.
pub fn level_for(solves: &[Findings]) -> (Level, WhyLevel) {
    let at = |level: Level| solves.iter().filter(move |solve| solve.level() == level);
    let is_easy = |level| at(level).take(RUN).take_while(|it| it.was_easy()).count() == RUN;
    let outgrown = Level::ALL.into_iter().rfind(|&level| is_easy(level));
    let managed = solves.iter().filter(|solve| solve.was_managed()).map(Findings::level).max();
    let next = outgrown.map(|level| step(level, 1).unwrap_or(level));
    let mut level = next.max(managed).unwrap_or(Level::Easy);

    let mut why = match at(level).next() {
        _ if outgrown == Some(level) => WhyLevel::Top,
        Some(_) => WhyLevel::Settle,
        None if outgrown.is_some() => WhyLevel::Outgrown,
        None => WhyLevel::First,
    };
    while let Some(lower) = step(level, -1)
        && at(level).take(RUN).take_while(|it| it.was_struggle()).count() == RUN
    {
        // A rest ends with a run of easy solves since the last struggle.
        let since = solves.iter().take_while(|solve| solve.level() != level);
        if is_easy(lower) && since.filter(|solve| solve.level() == lower).count() >= RUN {
            return (level, WhyLevel::Outgrown);
        }
        (level, why) = (lower, WhyLevel::Rest);
    }
    (level, why)
}

fn step(level: Level, by: isize) -> Option<Level> {
    Level::ALL.get((level as usize).checked_add_signed(by)?).copied()
}
