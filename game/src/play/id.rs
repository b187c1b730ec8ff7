use serde::{Deserialize, Serialize};
use suguru_core::Puzzle;
use ts_rs::TS;

use crate::checksums::CRC_64;

/// Names a grid, however it reached the player. Saves depend on it, so it never changes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct PuzzleId(String);

impl PuzzleId {
    pub fn of(puzzle: &Puzzle) -> PuzzleId {
        let layout = puzzle.layout();
        let mut digest = CRC_64.digest();
        digest.update(&[layout.width() as u8, layout.height() as u8]);
        for cell in layout.places() {
            digest.update(&(layout.region_of(cell).index() as u16).to_le_bytes());
        }
        digest.update(&puzzle.givens().to_numbers());
        PuzzleId(format!("{:016x}", digest.finalize()))
    }

    pub(crate) fn named(name: &str) -> PuzzleId {
        PuzzleId(name.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
