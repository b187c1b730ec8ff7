//! The least that a level promises: its techniques are needed several times, and early.

use crate::logic::{
    Candidates, Level, Solver, Technique, Techniques, hints_by, next_hint, steps_to_number,
};
use crate::{Budget, Grid, Layout};

/// A smaller board than 8×8 has too little room for a floor.
const FEWEST_CELLS: usize = 64;

/// Whether the hints have enough steps beyond singles, the first of them in their first half. That
/// is promised with the named techniques and without.
pub fn is_met(layout: &Layout, givens: &Grid, level: Level) -> bool {
    let wanted = match level {
        Level::Easy => return true,
        _ if layout.cell_count() < FEWEST_CELLS => 0,
        Level::Medium => 3,
        Level::Hard | Level::Expert | Level::Master => 6,
    };
    early_stall(layout, givens).is_some_and(|stalled| {
        takes_steps(stalled.clone(), wanted, Techniques::ALL)
            && takes_steps(
                stalled.clone(),
                wanted,
                Techniques::LADDER.without(Technique::DeepWhatIf),
            )
            && (level != Level::Hard || !yields_to_triples(stalled))
    })
}

/// The quick part of [`is_met`].
pub fn may_be_met(layout: &Layout, givens: &Grid, level: Level) -> bool {
    level == Level::Easy || early_stall(layout, givens).is_some()
}

/// Where the singles run out, unless that is too late.
fn early_stall<'a>(layout: &'a Layout, givens: &Grid) -> Option<Solver<'a>> {
    let mut solver = Solver::new(Candidates::new(layout, givens));
    place_singles(&mut solver);
    let open_cells = |grid: &Grid| layout.empty_cells(grid);
    let is_early = 2 * open_cells(&solver.position.to_grid()) >= open_cells(givens) + 2;
    (is_early || layout.cell_count() < FEWEST_CELLS).then_some(solver)
}

fn takes_steps(mut solver: Solver, wanted: usize, techniques: Techniques) -> bool {
    let (mut steps, budget) = (0, &mut { Budget::UNLIMITED });
    while steps < wanted {
        let position = &mut solver.position;
        let more = if techniques.is_of_ladder() {
            steps_to_number(position, techniques, budget)
                .map_or(0, |all| all.len().saturating_sub(1))
        } else {
            let hint = next_hint(position, &[], techniques, budget).ok().flatten();
            hint.inspect(|hint| hint.apply(position)).map_or(0, |_| 1)
        };
        if more == 0 {
            // The ladder runs out in the middle of a Master.
            return !position.is_full();
        }
        steps += more;
        place_singles(&mut solver);
    }
    true
}

fn place_singles(solver: &mut Solver) {
    let outcome = solver.settle(Techniques::up_to(Level::Easy));
    debug_assert_eq!(outcome, Ok(()), "clues from a solution cannot reach a dead end");
}

/// A touching triple can do a pair's work until one of its cells is filled, so whether the pair is
/// needed depends on the order. This is the order of a person, who takes the easiest first.
fn yields_to_triples(solver: Solver) -> bool {
    let mut solver = Solver::new(solver.position);
    while solver.settle(Techniques::up_to(Level::Medium)).is_ok() {
        let triples = hints_by(Technique::TouchingTriple, &solver.position);
        if triples.is_empty() {
            break;
        }
        triples.iter().for_each(|triple| triple.apply(&mut solver.position));
    }
    solver.position.is_full()
}
