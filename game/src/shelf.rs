//! My puzzles: those that the player has made or brought, kept by name.

use serde::{Deserialize, Serialize};
use suguru_core::Puzzle;
use suguru_core::formats::{link, puzzle_number};
use suguru_core::logic::Level;
use ts_rs::TS;

use crate::play::{PuzzleId, tints};

pub const MAX_KEPT_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kept {
    /// The code of its link, which stays text until it is shown.
    pub code: String,
    pub level: Level,
    /// Empty for a puzzle that goes by its number.
    pub name: String,
    /// When it got that name.
    pub epoch_ms: i64,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ShelfEdit {
    /// Keeps a puzzle, or renames one that is kept.
    Keep {
        puzzle: Puzzle,
        level: Level,
        name: String,
    },
    Remove {
        id: PuzzleId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeptPuzzle {
    pub id: PuzzleId,
    pub name: String,
    pub puzzle: Puzzle,
    pub level: Level,
    pub bigger: bool,
    pub tints: Vec<u8>,
    pub code: String,
    pub number: String,
}

impl Kept {
    /// The name becomes one line, without space around it. None if it is too long.
    pub fn new(puzzle: &Puzzle, level: Level, name: &str, epoch_ms: i64) -> Option<Kept> {
        let name = name.replace(char::is_control, " ").trim().to_owned();
        let fits = name.chars().count() <= MAX_KEPT_NAME;
        fits.then(|| Kept { code: link::encode(puzzle), level, name, epoch_ms })
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(link::decode(&self.code).ok()?.puzzle)
    }

    pub fn view(&self) -> Option<KeptPuzzle> {
        let puzzle = self.puzzle()?;
        Some(KeptPuzzle {
            id: PuzzleId::of(&puzzle),
            name: self.name.clone(),
            level: self.level,
            bigger: puzzle.layout().has_bigger_regions(),
            tints: tints(puzzle.layout()),
            code: self.code.clone(),
            number: puzzle_number(&puzzle),
            puzzle,
        })
    }
}
