//! The puzzles of a text, for the player to choose from.

use serde::Serialize;
use suguru_core::Puzzle;
use suguru_core::formats::link::{Name, Score};
use suguru_core::formats::{ImportError, MAX_TEXT_BYTES, Message, Record, Shared, records};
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
    /// The code of its link, with all that it carried.
    pub code: String,
    pub purpose: Option<Purpose>,
    /// A line that could be a row of its grids, and was taken for something else.
    pub left_out: Option<usize>,
}

/// What tells two links of one puzzle apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Purpose {
    Ask,
    Answer,
    Continue { score: Score },
    Finished { score: Score },
    Challenge { score: Score, name: Option<Name>, is_reply: bool },
}

impl Purpose {
    fn of(message: &Message) -> Purpose {
        match message {
            Message::Ask(_) => Purpose::Ask,
            Message::Answer(_) => Purpose::Answer,
            Message::Continue(_, game) => Purpose::Continue { score: game.score },
            Message::Finished(game, _) => Purpose::Finished { score: game.score },
            Message::Challenge(it) => {
                let name = it.sender.as_ref().and_then(|sender| sender.name.clone());
                Purpose::Challenge { score: it.score, name, is_reply: it.is_reply }
            }
        }
    }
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
                let Record { puzzle, message, left_out, .. } = record;
                let (purpose, shared) =
                    (message.as_ref().map(Purpose::of), Shared { puzzle, message });
                let code = shared.code();
                if listing.puzzles.iter().all(|listed| listed.code != code) {
                    listing.puzzles.push(Listed { puzzle: shared.puzzle, code, purpose, left_out });
                }
            }
        }
    }
    listing
}
