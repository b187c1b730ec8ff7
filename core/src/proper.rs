//! A puzzle that is fit to play.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::counter::{COUNT_BUDGET, Solutions, count};
use crate::logic::{Level, grade};
use crate::{Budget, Grid, Layout, OutOfBudget, Placement, Puzzle, is_solution, rating};

/// About a millisecond. It settles nearly every puzzle, and any grid that is far from proper.
const RECALL_BUDGET: Budget = Budget::new(50_000);

/// A puzzle with exactly one solution, that solution, and its level. It cannot be built unchecked.
#[derive(Clone, Debug, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Claim")]
pub struct Proper {
    puzzle: Puzzle,
    solution: Grid,
    level: Level,
    #[serde(skip)]
    stars: OnceLock<u8>,
}

impl PartialEq for Proper {
    fn eq(&self, other: &Proper) -> bool {
        (&self.puzzle, self.level) == (&other.puzzle, other.level)
    }
}

/// Why a puzzle is not proper. [`diagnose`](crate::diagnosis::diagnose) says where to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Improper {
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    #[error("the puzzle's solutions could not be counted in time")]
    Undecided,
    #[error("the numbers given as the solution do not solve the puzzle")]
    WrongSolution,
}

impl Proper {
    /// Solves and grades a puzzle.
    pub fn new(puzzle: Puzzle) -> Result<Proper, Improper> {
        let solution = only_solution(&puzzle, COUNT_BUDGET)?;
        Ok(Proper::counted(puzzle, solution))
    }

    /// Takes back a puzzle that was proper when it was stored, at a small and bounded cost: the
    /// solution is checked, a second one is only sought briefly, and the level is believed.
    pub fn recall(puzzle: Puzzle, solution: Grid, level: Level) -> Result<Proper, Improper> {
        if !is_solution(&puzzle, &solution) {
            return Err(Improper::WrongSolution);
        }
        match only_solution(&puzzle, RECALL_BUDGET) {
            Ok(_) | Err(Improper::Undecided) => Ok(Proper::proven(puzzle, solution, level)),
            Err(fault) => Err(fault),
        }
    }

    /// For code of this crate that has just counted one solution.
    pub(crate) fn counted(puzzle: Puzzle, solution: Grid) -> Proper {
        let level = grade(&puzzle).unwrap_or(Level::Master);
        Proper::proven(puzzle, solution, level)
    }

    /// For code of this crate that has just finished the puzzle with the techniques of `level`.
    pub(crate) fn proven(puzzle: Puzzle, solution: Grid, level: Level) -> Proper {
        Proper { puzzle, solution, level, stars: OnceLock::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Its [rating](rating::stars), which is worked out when it is first asked for.
    pub fn stars(&self) -> u8 {
        *self.stars.get_or_init(|| rating::stars(&self.puzzle, self.level))
    }

    pub fn layout(&self) -> &Layout {
        self.puzzle.layout()
    }

    pub fn is_right(&self, number: Placement) -> bool {
        self.solution[number.cell] == Some(number.digit)
    }

    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    pub fn into_parts(self) -> (Puzzle, Grid, Level) {
        (self.puzzle, self.solution, self.level)
    }
}

fn only_solution(puzzle: &Puzzle, mut budget: Budget) -> Result<Grid, Improper> {
    match count(puzzle, &mut budget) {
        Ok(Solutions::One(solution)) => Ok(solution),
        Ok(Solutions::None) => Err(Improper::NoSolution),
        Ok(Solutions::Several(..)) => Err(Improper::SeveralSolutions),
        Err(OutOfBudget) => Err(Improper::Undecided),
    }
}

/// A [`Proper`] as JSON holds it, not yet checked. The level is worked out anew.
#[derive(Deserialize)]
struct Claim {
    puzzle: Puzzle,
    solution: Grid,
}

impl TryFrom<Claim> for Proper {
    type Error = Improper;

    fn try_from(claim: Claim) -> Result<Proper, Improper> {
        let proper = Proper::new(claim.puzzle)?;
        if proper.solution == claim.solution { Ok(proper) } else { Err(Improper::WrongSolution) }
    }
}
