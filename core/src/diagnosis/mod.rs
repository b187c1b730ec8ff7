//! Whether a grid that somebody entered is a proper puzzle, and if not, where to look.

mod clues;
mod mend;
mod slips;
pub(crate) mod unfillable;

use serde::Serialize;
use ts_rs::TS;

use crate::counter::{Solutions, count};
use crate::{Budget, Cell, Clash, OutOfBudget, Proper, Puzzle, clashes};
pub use mend::Mend;
pub(crate) use mend::mend_walls;
pub use slips::{SLIP_BUDGET, Slip, SlipKind, Slips, find_slips};

/// Pointing at cells is a courtesy, and must not keep the verdict waiting.
const MARKING_STEPS: u64 = 8_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Verdict {
    OneSolution {
        proper: Box<Proper>,
    },
    NoSolution {
        fault: Fault,
    },
    /// `cells` differ between solutions. Budget permitting, they are all that do, so a forgotten
    /// clue belongs in one of them.
    SeveralSolutions {
        cells: Vec<Cell>,
    },
    /// The search ran out of steps.
    Undecided,
}

/// Why there is no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Fault {
    /// Clues break a rule as they stand.
    Clashes { clashes: Vec<Clash> },
    /// Removing any one of these clues gives a solution. The likeliest slips come first.
    WrongClue { cells: Vec<Cell> },
    /// These clues cannot all be right, and removing just one clue is not enough.
    ConflictingClues { cells: Vec<Cell> },
    /// The regions that cover these cells cannot be filled, whatever the clues.
    Unfillable { cells: Vec<Cell> },
    /// The budget did not reach to find the place.
    Unlocated,
}

impl Verdict {
    /// The cells that it points at.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Verdict::SeveralSolutions { cells } => cells.clone(),
            Verdict::NoSolution { fault } => match fault {
                Fault::Clashes { clashes } => {
                    clashes.iter().flat_map(Clash::cells).copied().collect()
                }
                Fault::WrongClue { cells }
                | Fault::ConflictingClues { cells }
                | Fault::Unfillable { cells } => cells.clone(),
                Fault::Unlocated => Vec::new(),
            },
            Verdict::OneSolution { .. } | Verdict::Undecided => Vec::new(),
        }
    }
}

/// Counts the solutions and explains the count, all within `budget`.
pub fn diagnose(puzzle: &Puzzle, budget: &mut Budget) -> Verdict {
    let clashes = clashes(puzzle.layout(), puzzle.givens());
    if !clashes.is_empty() {
        return Verdict::NoSolution { fault: Fault::Clashes { clashes } };
    }
    match count(puzzle, budget) {
        Err(OutOfBudget) => Verdict::Undecided,
        Ok(Solutions::One(solution)) => {
            Verdict::OneSolution { proper: Proper::counted(puzzle.clone(), solution).into() }
        }
        Ok(Solutions::Several(first, second)) => {
            let mark = |budget: &mut Budget| clues::open_cells(puzzle, &first, &second, budget);
            Verdict::SeveralSolutions { cells: budget.share(MARKING_STEPS, mark) }
        }
        Ok(Solutions::None) => {
            let fault = budget.share(MARKING_STEPS, |budget| find_fault(puzzle, budget));
            Verdict::NoSolution { fault: fault.unwrap_or(Fault::Unlocated) }
        }
    }
}

fn find_fault(puzzle: &Puzzle, budget: &mut Budget) -> Result<Fault, OutOfBudget> {
    let mut bare = puzzle.clone();
    puzzle.givens().placements().for_each(|clue| bare.set_given(clue.cell, None));
    // A layout that is slow to settle should not use up the steps that the clues need.
    let unclued = budget.share(budget.left() / 2, |budget| count(&bare, budget));
    if bare == *puzzle || unclued == Ok(Solutions::None) {
        return Ok(Fault::Unfillable { cells: unfillable::part_of(puzzle.layout(), budget) });
    }
    let cells = clues::suspects(puzzle, budget)?;
    if !cells.is_empty() {
        return Ok(Fault::WrongClue { cells });
    }
    unclued.map(|_| Fault::ConflictingClues { cells: clues::conflict(puzzle, budget) })
}
