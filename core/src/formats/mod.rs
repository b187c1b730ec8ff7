//! Puzzles as text: our links and JSON, and the formats that people bring.
//!
//! [`read`] finds the puzzle in a pasted text, and [`records`] every puzzle in a stream.
//!
//! ```
//! use suguru_core::formats::{link, read};
//!
//! let puzzle = read("1 - -\n4 3 -\n\nA A B\nA A B").unwrap().puzzle;
//! let message = format!("Try this ({})!", link::app_link(&link::encode(&puzzle)));
//! assert_eq!(read(&message).unwrap().puzzle, puzzle);
//! ```

mod bits;
mod cells;
mod chat;
mod janko;
mod json;
mod lines;
pub mod link;
pub mod puzz_link;
mod records;
pub mod text;
mod walls;

use serde::Serialize;
use ts_rs::TS;

pub use cells::{GridError, GridKind};
pub use janko::JankoError;
pub use json::{JsonError, PositionFault};
pub use link::{LinkError, Message, Shared, puzzle_number};
pub use puzz_link::PuzzLinkError;
pub use records::{BadRecord, Record, Records, records};
pub use text::TextError;

/// The most text that [`read`] takes, and the most in one record of a stream.
pub const MAX_TEXT_BYTES: usize = 256 * 1024;

/// Why a text gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", content = "error", rename_all = "snake_case")]
pub enum ImportError {
    #[error("the text is longer than the limit of {kilobytes} KB")]
    TooLong { kilobytes: usize },
    #[error("this is not UTF-8 text: save it as UTF-8 text or CSV")]
    NotText,
    #[error("found no puzzle: expected a link, JSON, or a grid of clues and a grid of regions")]
    NoPuzzle,
    #[error("the input could not be read: {0}")]
    Unreadable(String),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Json(#[from] JsonError),
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Janko(#[from] JankoError),
    #[error(transparent)]
    PuzzLink(#[from] PuzzLinkError),
}

const TOO_LONG: ImportError = ImportError::TooLong { kilobytes: MAX_TEXT_BYTES / 1024 };

/// The first puzzle in `text`, in any format. If there is none, the most telling error.
pub fn read(text: &str) -> Result<Shared, ImportError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TOO_LONG);
    }
    let mut reason = ImportError::NoPuzzle;
    for record in records(text.as_bytes()) {
        match record {
            Ok(Record { puzzle, message, .. }) => return Ok(Shared { puzzle, message }),
            // In a file that is no text, whatever seemed a faulty grid was none.
            Err(bad) if reason == ImportError::NoPuzzle || bad.error == ImportError::NotText => {
                reason = bad.error;
            }
            Err(_) => {}
        }
    }
    Err(reason)
}
