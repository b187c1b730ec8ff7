//! The puzzles of a text, for the player to choose from.

use serde::Serialize;
use suguru_core::Puzzle;
use suguru_core::formats::{ImportError, MAX_TEXT_BYTES, Record, link, records};
use ts_rs::TS;

/// As many as are worth scrolling through.
const MOST_LISTED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Listing {
    pub puzzles: Vec<Listed>,
    /// How many more there are.
    pub unlisted: usize,
    /// How many attempts at a puzzle could not be read.
    pub refused: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub puzzle: Puzzle,
    /// The code of its link, with the challenge if it had one.
    pub code: String,
    /// A line that could be a row of its grids, and was taken for something else.
    pub left_out: Option<usize>,
}

pub(super) fn list(text: &str) -> Listing {
    let mut listing = Listing::default();
    if text.len() > MAX_TEXT_BYTES {
        return listing;
    }
    for record in records(text.as_bytes()) {
        match record {
            Err(bad) => listing.refused += usize::from(bad.error != ImportError::NoPuzzle),
            Ok(_) if listing.puzzles.len() == MOST_LISTED => listing.unlisted += 1,
            Ok(record) => {
                let code = match record.challenge {
                    Some(challenge) => link::encode_challenge(&record.puzzle, challenge),
                    None => link::encode(&record.puzzle),
                };
                if listing.puzzles.iter().all(|listed| listed.code != code) {
                    let Record { puzzle, left_out, .. } = record;
                    listing.puzzles.push(Listed { puzzle, code, left_out });
                }
            }
        }
    }
    listing
}
