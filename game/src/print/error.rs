use std::fmt;

use serde::{Serialize, Serializer};
use ts_rs::TS;

/// Why nothing was printed. `position` counts the puzzles from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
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
    #[error("the font has Latin, Greek and Cyrillic letters, but not {letters}")]
    MissingLetters {
        #[ts(as = "Vec<char>")]
        letters: Letters,
    },
    #[error("puzzle {position} does not fit on a page of this size")]
    NoRoom { position: usize },
}

/// The first few of some letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters([Option<char>; 12]);

impl Letters {
    pub(super) fn first_of(letters: &[char]) -> Letters {
        Letters(std::array::from_fn(|index| letters.get(index).copied()))
    }

    pub fn iter(&self) -> impl Iterator<Item = char> + '_ {
        self.0.iter().flatten().copied()
    }
}

impl fmt::Display for Letters {
    /// With code points, since a terminal may lack the same letters.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = |letter| format!("{letter:?} (U+{:04X})", u32::from(letter));
        formatter.write_str(&self.iter().map(name).collect::<Vec<_>>().join(", "))
    }
}

impl Serialize for Letters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
