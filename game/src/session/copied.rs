//! Going on with a puzzle that was begun on paper.

use suguru_core::{Grid, Proper};

use super::Session;
use crate::play::PuzzleId;
use crate::{Moment, Refusal};

impl Session {
    pub(super) fn bring_position(
        &mut self,
        proper: Proper,
        numbers: &Grid,
        now: Moment,
    ) -> Result<bool, Refusal> {
        let (layout, clues) = (proper.layout(), proper.puzzle().givens());
        let fits = numbers.len() == layout.cell_count()
            && numbers.placements().all(|it| layout.digits_at(it.cell).contains(it.digit))
            && clues.placements().all(|clue| numbers[clue.cell] == Some(clue.digit));
        if !fits {
            return Err(Refusal::BadPosition);
        }
        if numbers == proper.solution() {
            return Err(Refusal::NothingToFill);
        }
        self.forget_finished(&PuzzleId::of(proper.puzzle()));
        self.bring(proper, None, now)?;
        Ok(self.current_game_mut().ok_or(Refusal::NoSuchGame)?.take_position(numbers))
    }
}
