//! A puzzle's level.

use super::what_if::Supposer;
use super::{Candidates, Hint, Level, Solver, Technique, Techniques, steps_to_number};
use crate::{Budget, Layout, Puzzle, clashes};

/// Ample for the short trials that a hint holds against a long what-if. Only deep ones need more.
const TRIAL_BUDGET: Budget = Budget::new(200_000);

/// The level of a puzzle that is no Master. The steps that find it prove that it has one solution.
///
/// `None` means that it has no solution, or several, or is a [`Level::Master`]. The exact counter
/// tells which.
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
    let is_expert = solver.position.is_full() || {
        let mut left = most_past_hard(puzzle.layout());
        hints_finish(Candidates::new(puzzle.layout(), puzzle.givens()), Search::EachHint, |hint| {
            let after = left.checked_sub((hint.technique().level() > Level::Hard).into());
            after.map(|after| left = after).is_some()
        })
    };
    is_expert.then_some(Level::Expert)
}

/// The hints past Hard that an Expert may take: at every size, about four in five of the puzzles
/// that need a what-if stay within it unasked.
pub fn most_past_hard(layout: &Layout) -> usize {
    2 + layout.cell_count() / 50
}

/// How often [`hints_finish`] searches for the way to the next number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Search {
    /// As the app does.
    EachHint,
    /// Far quicker, and one hint past Hard off in about one puzzle of a thousand.
    PastHard,
}

/// Whether the app's hints finish `position` with no `deep_what_if`. It shows `allows` each hint
/// that is no single, and stops at the first that is refused.
pub(crate) fn hints_finish(
    position: Candidates,
    search: Search,
    mut allows: impl FnMut(&Hint) -> bool,
) -> bool {
    let (mut solver, mut budget) = (Solver::new(position), TRIAL_BUDGET);
    while solver.settle(Techniques::up_to(Level::Easy)).is_ok() {
        let way = steps_to_number(&mut solver.position.clone(), Techniques::ALL, &mut budget);
        let way = way.unwrap_or_default();
        if way.is_empty() {
            return solver.position.is_full();
        }
        for step in way.iter().filter(|step| step.number().is_none()) {
            if step.technique() == Technique::DeepWhatIf || !allows(step) {
                return false;
            }
            step.apply(&mut solver.position);
            if search == Search::EachHint || step.technique().level() > Level::Hard {
                break;
            }
        }
    }
    false
}
