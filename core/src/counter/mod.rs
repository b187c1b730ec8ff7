//! The exact counter: whether a puzzle has no solution, one or several.
//!
//! It shares no code with the techniques, so that each can check the other. It first follows the
//! clues, which finishes most puzzles, and then searches as a SAT solver does:
//!
//! - A *fact*, or literal, is "this cell holds this number" or its denial. A number's *homes* are
//!   the cells of a region that may still hold it.
//! - The search guesses a fact and notes what follows, and why, on the *trail*. A *conflict* is a
//!   fact that must be both true and false.
//! - *Clause learning* traces a conflict back to the few facts that caused it, and keeps "one of
//!   these is false" as a *clause*. The same mistake is then never made again, and guesses that had
//!   no part in it are taken back without being tried both ways.
//! - A *restart* takes back all guesses and keeps the clauses, so that a poor first guess does not
//!   hold up the whole search.

mod clauses;
mod clues;
mod cornered;
mod fact;
mod learner;
mod search;
mod trail;

use crate::{Budget, Cell, DigitSet, Grid, Layout, OutOfBudget, Puzzle};
use search::Search;

/// A second or two of work: far more than any puzzle meant for people needs.
pub const COUNT_BUDGET: Budget = Budget::new(50_000_000);

/// For each place: what it costs to build a layout and a search, which short searches must pay too.
const STEPS_TO_START: u64 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    /// Two that differ. There may be more.
    Several(Grid, Grid),
}

impl Solutions {
    /// 0, 1, or 2 for several.
    pub fn count(&self) -> u8 {
        match self {
            Solutions::None => 0,
            Solutions::One(_) => 1,
            Solutions::Several(..) => 2,
        }
    }

    /// A solution, if there is any.
    pub fn first(&self) -> Option<&Grid> {
        match self {
            Solutions::None => None,
            Solutions::One(grid) | Solutions::Several(grid, _) => Some(grid),
        }
    }
}

/// Solves the puzzle, then finds a second solution or proves that there is none.
pub fn count(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solutions, OutOfBudget> {
    count_paying(puzzle, &mut |steps| budget.spend(steps))
}

/// Is told of the steps taken since it was last called, and may stop the search.
type Pay<'a> = dyn FnMut(u64) -> Result<(), OutOfBudget> + 'a;

pub(crate) fn count_paying(puzzle: &Puzzle, pay: &mut Pay) -> Result<Solutions, OutOfBudget> {
    let layout = puzzle.layout();
    let allowed = |cell| puzzle.givens()[cell].map_or(DigitSet::ALL, DigitSet::only);
    count_within(layout, layout.places().map(|c| layout.digits_at(c) & allowed(c)).collect(), pay)
}

/// Whether `budget` is enough to prove that the numbers `open` in each cell leave one solution.
pub(crate) fn is_unique(layout: &Layout, open: Vec<DigitSet>, mut budget: Budget) -> bool {
    matches!(count_within(layout, open, &mut |steps| budget.spend(steps)), Ok(Solutions::One(_)))
}

/// Any one way to fill the cells with the numbers `open` in them. It stays close to `liked`, above
/// all in the `urgent` cells, so a filling that was nearly right is mended quickly.
pub(crate) fn fill(
    layout: &Layout,
    open: Vec<DigitSet>,
    liked: &Grid,
    urgent: &[Cell],
    budget: &mut Budget,
) -> Result<Option<Grid>, OutOfBudget> {
    budget.spend(STEPS_TO_START * layout.area() as u64)?;
    let Some(open) = clues::follow(layout, open) else { return Ok(None) };
    let mut search = Search::new(layout, open);
    search.prefer(liked, urgent);
    search.next_solution(&mut |steps| budget.spend(steps))
}

fn count_within(
    layout: &Layout,
    open: Vec<DigitSet>,
    pay: &mut Pay,
) -> Result<Solutions, OutOfBudget> {
    pay(layout.cell_count() as u64)?;
    let Some(open) = clues::follow(layout, open) else {
        return Ok(Solutions::None);
    };
    if layout.cells().all(|cell| open[cell].single().is_some()) {
        return Ok(Solutions::One(open.iter().map(|digits| digits.single()).collect()));
    }
    let mut search = Search::new(layout, open);
    let Some(first) = search.next_solution(pay)? else {
        return Ok(Solutions::None);
    };
    Ok(match search.next_solution(pay)? {
        Some(second) => Solutions::Several(first, second),
        None => Solutions::One(first),
    })
}
