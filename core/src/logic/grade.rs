//! A puzzle's level.

use super::what_if::Supposer;
use super::{Candidates, Level, Solver, Techniques};
use crate::{Puzzle, clashes};

/// The lowest level whose techniques finish `puzzle`, which proves that it has one solution.
///
/// `None` means that Expert techniques do not: the puzzle has no solution, or several, or its
/// level is [`Level::Master`]. The exact counter tells which.
pub fn grade(puzzle: &Puzzle) -> Option<Level> {
    if !clashes(puzzle.layout(), puzzle.givens()).is_empty() {
        return None;
    }
    let mut solver = Solver::new(Candidates::new(puzzle.layout(), puzzle.givens()));
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        solver.reconsider();
        solver.settle(Techniques::up_to(level)).ok()?;
        if solver.position.is_full() {
            return Some(level);
        }
    }
    let mut supposer = Supposer::new(&solver.position);
    solver.settle_with_what_ifs(|position, supposed| supposer.fails(position, supposed)).ok()?;
    solver.position.is_full().then_some(Level::Expert)
}
