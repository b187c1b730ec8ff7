//! The records `kept-ID`.

use serde::{Deserialize, Serialize};
use suguru_core::formats::link;
use suguru_core::logic::Level;

use crate::ids::{from_id, id_of};
use crate::play::PuzzleId;
use crate::shelf;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Kept {
    /// The code of the puzzle's link.
    puzzle: String,
    level: String,
    name: String,
    epoch_ms: i64,
}

impl From<&shelf::Kept> for Kept {
    fn from(live: &shelf::Kept) -> Kept {
        let shelf::Kept { code, level, name, epoch_ms } = live.clone();
        Kept { puzzle: code, level: id_of(level), name, epoch_ms }
    }
}

impl Kept {
    /// None unless it holds together.
    pub fn live(self) -> Option<(PuzzleId, shelf::Kept)> {
        let puzzle = link::decode(&self.puzzle).ok()?.puzzle;
        let level = from_id(&self.level).unwrap_or(Level::Master);
        let kept = shelf::Kept::new(&puzzle, level, &self.name, self.epoch_ms)?;
        Some((PuzzleId::of(&puzzle), kept))
    }
}
