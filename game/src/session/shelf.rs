//! Keeping, renaming and removing the player's own puzzles.

use super::{Outcome, Refusal, Session};
use crate::Moment;
use crate::play::PuzzleId;
use crate::save::Key;
use crate::shelf::{Kept, ShelfEdit};

impl Session {
    pub(super) fn shelf(
        &mut self,
        edit: Option<ShelfEdit>,
        now: Moment,
    ) -> Result<Outcome, Refusal> {
        match edit {
            Some(ShelfEdit::Keep { puzzle, level, name }) => {
                let kept = Kept::new(&puzzle, level, &name, now.epoch_ms);
                let id = PuzzleId::of(&puzzle);
                self.state.shelf.insert(id.clone(), kept.ok_or(Refusal::BadName)?);
                self.state.mark_changed(Key::Kept(id));
            }
            Some(ShelfEdit::Remove { id }) if self.state.shelf.remove(&id).is_some() => {
                self.state.mark_changed(Key::Kept(id));
            }
            _ => {}
        }
        Ok(Outcome::Shelf { puzzles: self.state.shelf.values().filter_map(Kept::view).collect() })
    }
}
