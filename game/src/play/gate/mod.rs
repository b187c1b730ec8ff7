//! The one gate to the solution. No code outside this module can read a game's solution, and all
//! that is told from it here is first written in the journal as an [`Aid`].

mod hint;
mod wrong;

use suguru_core::logic::Level;
use suguru_core::{Grid, Layout, Proper, Puzzle};

pub use hint::Hint;
pub use wrong::Checked;

use super::{Aid, Event, Game};

/// A proper puzzle that keeps its solution to itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sealed(Proper);

impl From<Proper> for Sealed {
    fn from(proper: Proper) -> Sealed {
        Sealed(proper)
    }
}

impl Sealed {
    pub fn puzzle(&self) -> &Puzzle {
        self.0.puzzle()
    }

    pub fn layout(&self) -> &Layout {
        self.0.layout()
    }

    pub fn level(&self) -> Level {
        self.0.level()
    }

    pub fn stars(&self) -> u8 {
        self.0.stars()
    }

    /// For the save alone, which spares each start from solving every game again.
    pub(crate) fn solution_to_store(&self) -> Vec<u8> {
        self.0.solution().to_numbers()
    }
}

impl Game {
    /// Counts that the whole solution is on show somewhere.
    pub(crate) fn reveal_solution(&mut self) {
        if self.finish.is_none() {
            self.tell(Aid::Solution);
        }
    }

    /// The right numbers on the board during the longest wait, once the puzzle is solved.
    pub(crate) fn stalled_at(&self) -> Option<Grid> {
        self.waits.stalled_at.clone().filter(|_| self.is_solved()).map(|at| self.right_among(at))
    }

    /// Writes down what the player is told, unless it has been told already.
    pub(super) fn tell(&mut self, aid: Aid) {
        let mut tally = self.tally.clone();
        tally.count(&aid, self.numbers());
        if tally != self.tally {
            self.record(Event::Help(aid));
        }
    }

    fn right_among(&self, numbers: Grid) -> Grid {
        let pairs = numbers.iter().zip(self.proper.0.solution().iter());
        pairs.map(|(number, right)| number.filter(|_| number == right)).collect()
    }
}
