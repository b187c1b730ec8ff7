//! The least that a level promises: its techniques are needed several times, and early.

use crate::logic::{Candidates, Level, Solver, Toolkit, next_hint};
use crate::{Grid, Layout};

/// A smaller board than 8×8 has too little room for a floor.
const FEWEST_CELLS: usize = 64;

/// Whether the hint path has enough steps beyond singles, the first of them in its first half.
pub fn is_met(layout: &Layout, givens: &Grid, level: Level) -> bool {
    let mut steps_wanted: usize = match level {
        _ if layout.cell_count() < FEWEST_CELLS => return true,
        Level::Easy => return true,
        Level::Medium => 3,
        Level::Hard | Level::Expert | Level::Beyond => 6,
    };
    let mut solver = Solver::new(Candidates::new(layout, givens));
    let place_singles = |solver: &mut Solver| solver.settle(Toolkit::up_to(Level::Easy)).is_ok();
    let open_cells = |grid: &Grid| grid.iter().filter(Option::is_none).count();
    if !place_singles(&mut solver)
        || 2 * open_cells(&solver.position.to_grid()) < open_cells(givens) + 2
    {
        return false;
    }
    while let Some(hint) = next_hint(&solver.position) {
        hint.iter().for_each(|step| solver.position.apply(step));
        steps_wanted = steps_wanted.saturating_sub(hint.len() - 1);
        if steps_wanted == 0 {
            return true;
        }
        place_singles(&mut solver);
    }
    !solver.position.is_full()
}
