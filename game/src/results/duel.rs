//! Who wins a challenge.

use std::cmp::Ordering;

use serde::Serialize;
use suguru_core::formats::Challenge;
use ts_rs::TS;

/// A result as a link carries it. The lesser is the better: fewer hints, then less time. No time
/// penalty could be fair, because one hint may be watching the whole puzzle being solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Score {
    pub hints: u16,
    pub seconds: u32,
}

/// The player's result held against a friend's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Duel {
    pub rival: Score,
    pub verdict: Margin,
}

/// What decided a duel, and by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Margin {
    ByHints { won: bool, hints: u16 },
    ByTime { won: bool, seconds: u32 },
    Tie,
}

/// Whose result a link has brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Arrival {
    Own,
    /// `among` counts the friends' results that this puzzle now has.
    Friend {
        rival: Score,
        among: usize,
    },
}

impl Score {
    pub(crate) fn against(self, rival: Score) -> Duel {
        let won = self < rival;
        let verdict = match self.cmp(&rival) {
            Ordering::Equal => Margin::Tie,
            _ if self.hints == rival.hints => {
                Margin::ByTime { won, seconds: self.seconds.abs_diff(rival.seconds) }
            }
            _ => Margin::ByHints { won, hints: self.hints.abs_diff(rival.hints) },
        };
        Duel { rival, verdict }
    }
}

impl From<Challenge> for Score {
    fn from(Challenge { seconds, hints }: Challenge) -> Score {
        Score { hints, seconds }
    }
}

impl From<Score> for Challenge {
    fn from(Score { hints, seconds }: Score) -> Challenge {
        Challenge { seconds, hints }
    }
}
