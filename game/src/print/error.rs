use serde::Serialize;
use ts_rs::TS;

/// Why nothing was printed. `position` counts the puzzles from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PrintError {
    #[error("a PDF holds 1 to {limit} puzzles")]
    PuzzleCount { limit: usize },
    #[error("puzzle {position} has no solution")]
    NoSolution { position: usize },
    #[error("puzzle {position} has several solutions")]
    SeveralSolutions { position: usize },
    #[error("the search ran out of steps before it could check puzzle {position}")]
    Undecided { position: usize },
    #[error("the link is too long for a QR code")]
    LinkTooLong,
    #[error("a title holds at most {limit} characters")]
    TitleTooLong { limit: usize },
    /// `letters` has the first few.
    #[error("the font has Latin, Greek and Cyrillic letters, but not {}", named(.letters))]
    MissingLetters { letters: Vec<char> },
    #[error("puzzle {position} does not fit on a page of this size")]
    NoRoom { position: usize },
}

/// With code points, since a terminal may lack the same letters.
fn named(letters: &[char]) -> String {
    let name = |&letter| format!("{letter:?} (U+{:04X})", u32::from(letter));
    letters.iter().map(name).collect::<Vec<_>>().join(", ")
}
