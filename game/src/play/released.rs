//! The open shape in which a proper puzzle crosses the API. Inside, it is a checked [`Proper`].

use serde::{Deserialize, Serialize};
use suguru_core::generator::Generated;
use suguru_core::logic::Level;
use suguru_core::{Grid, Improper, Proper, Puzzle};
use ts_rs::TS;

/// A puzzle with its one solution and its level. The session checks it before a game starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ProperPuzzle {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub level: Level,
}

impl ProperPuzzle {
    /// Solves and grades a puzzle, if it has exactly one solution.
    pub fn solve(puzzle: Puzzle) -> Option<ProperPuzzle> {
        Proper::new(puzzle).ok().map(ProperPuzzle::from)
    }
}

impl From<Generated> for ProperPuzzle {
    fn from(Generated { puzzle, solution, level }: Generated) -> ProperPuzzle {
        ProperPuzzle { puzzle, solution, level }
    }
}

impl From<Proper> for ProperPuzzle {
    fn from(proper: Proper) -> ProperPuzzle {
        Generated::from(proper).into()
    }
}

impl TryFrom<ProperPuzzle> for Proper {
    type Error = Improper;

    fn try_from(claim: ProperPuzzle) -> Result<Proper, Improper> {
        let proper = Proper::new(claim.puzzle)?;
        if *proper.solution() == claim.solution { Ok(proper) } else { Err(Improper::WrongSolution) }
    }
}
