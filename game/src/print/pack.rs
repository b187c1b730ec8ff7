//! New puzzles that were printed together. They are kept, so that their solutions or another copy
//! can be made later.

use serde::{Deserialize, Serialize};
use suguru_core::Puzzle;
use ts_rs::TS;

use super::{MAX_PUZZLES, MAX_TITLE_LENGTH, Paper, PerPage};
use crate::checksums::CRC_64;
use crate::play::PuzzleId;
use crate::shelf::MAX_KEPT_NAME;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pack {
    pub puzzles: Vec<Puzzle>,
    /// Of the last file that was saved of it.
    pub look: Look,
    pub epoch_ms: i64,
}

/// What the player chooses about the pages. Each file's [`Design`](super::Design) follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PrintLook")]
pub struct Look {
    pub title: String,
    pub cover: bool,
    pub large_print: bool,
    pub folded: bool,
    pub qr_codes: bool,
    pub solutions: Solutions,
    pub per_page: PerPage,
    /// Large print has its own, because two a page would leave its grids no larger.
    pub large_per_page: PerPage,
    pub paper: Paper,
    /// One for each puzzle that the player chose, whose order then stays. New puzzles have none.
    pub names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PrintSolutions")]
pub enum Solutions {
    End,
    /// In a file of their own.
    Apart,
    None,
}

/// A pack is known by its puzzles, so all its copies are one pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackId(pub(crate) u64);

impl Pack {
    /// None if no PDF could hold that many puzzles, that title or those names.
    pub fn new(puzzles: Vec<Puzzle>, look: Look, epoch_ms: i64) -> Option<Pack> {
        let fits = (1..=MAX_PUZZLES).contains(&puzzles.len())
            && look.title.chars().count() <= MAX_TITLE_LENGTH
            && look.names.len() <= puzzles.len()
            && look.names.iter().all(|name| name.chars().count() <= MAX_KEPT_NAME);
        fits.then_some(Pack { puzzles, look, epoch_ms })
    }

    pub fn id(&self) -> PackId {
        let mut digest = CRC_64.digest();
        for puzzle in &self.puzzles {
            digest.update(PuzzleId::of(puzzle).as_str().as_bytes());
        }
        PackId(digest.finalize())
    }
}
