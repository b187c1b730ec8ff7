//! The least that a level promises: its techniques are needed several times, and early.

use crate::logic::{
    Candidates, Level, Solver, Technique, Toolkit, next_hint, next_insight, uses_of,
};
use crate::{Budget, Grid, Layout};

/// A smaller board than 8×8 has too little room for a floor.
const FEWEST_CELLS: usize = 64;

/// Whether the hints have enough steps beyond singles, the first of them in their first half. The
/// app's hints and the ladder's flat steps can take different ways, so both are followed.
pub fn is_met(layout: &Layout, givens: &Grid, level: Level) -> bool {
    let wanted = match level {
        Level::Easy => return true,
        _ if layout.cell_count() < FEWEST_CELLS => 0,
        Level::Medium => 3,
        Level::Hard | Level::Expert | Level::Beyond => 6,
    };
    early_stall(layout, givens).is_some_and(|stalled| {
        takes_steps(stalled.clone(), wanted, app_hint)
            && takes_steps(stalled.clone(), wanted, ladder_hint)
            && (level != Level::Hard || !yields_to_triples(stalled))
    })
}

/// The quick part of [`is_met`], and the one that fails most.
pub fn may_be_met(layout: &Layout, givens: &Grid, level: Level) -> bool {
    level == Level::Easy || early_stall(layout, givens).is_some()
}

/// Where the singles run out, unless that is too late.
fn early_stall<'a>(layout: &'a Layout, givens: &Grid) -> Option<Solver<'a>> {
    let mut solver = Solver::new(Candidates::new(layout, givens));
    place_singles(&mut solver);
    let open_cells = |grid: &Grid| grid.iter().filter(Option::is_none).count();
    let is_early = 2 * open_cells(&solver.position.to_grid()) >= open_cells(givens) + 2;
    (is_early || layout.cell_count() < FEWEST_CELLS).then_some(solver)
}

/// Makes the removals of the next hint, and counts its steps beyond singles.
type Hint = fn(&mut Candidates) -> Option<usize>;

fn app_hint(position: &mut Candidates) -> Option<usize> {
    let insight = next_insight(position, &[], &mut { Budget::UNLIMITED }).ok()??;
    insight.removals().into_iter().for_each(|candidate| position.remove(candidate));
    Some(1)
}

fn ladder_hint(position: &mut Candidates) -> Option<usize> {
    let steps = next_hint(position)?;
    steps.iter().for_each(|step| position.apply(step));
    Some(steps.len() - 1)
}

fn takes_steps(mut solver: Solver, wanted: usize, hint: Hint) -> bool {
    let mut steps = 0;
    while steps < wanted {
        // The ladder's hints run out in the middle of a Master.
        let Some(more) = hint(&mut solver.position) else { return !solver.position.is_full() };
        steps += more;
        place_singles(&mut solver);
    }
    true
}

fn place_singles(solver: &mut Solver) {
    let outcome = solver.settle(Toolkit::up_to(Level::Easy));
    debug_assert_eq!(outcome, Ok(()), "clues from a solution cannot reach a dead end");
}

/// A touching triple can do a pair's work until one of its cells is filled, so whether the pair is
/// needed depends on the order. This is the order of a person, who takes the easiest first.
fn yields_to_triples(solver: Solver) -> bool {
    let mut solver = Solver::new(solver.position);
    while solver.settle(Toolkit::up_to(Level::Medium)).is_ok() {
        let triples = uses_of(Technique::TouchingTriple, &solver.position);
        if triples.is_empty() {
            break;
        }
        triples.iter().for_each(|step| solver.position.apply(step));
    }
    solver.position.is_full()
}
