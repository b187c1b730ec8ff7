//! Who wins a challenge.

use serde::Serialize;
use suguru_core::formats::link::{Name, Score};
use ts_rs::TS;

/// A friend's result. A link of version 1 has no sender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rival {
    pub score: Score,
    pub sender: Option<u32>,
}

/// The player's result held against a friend's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Duel {
    pub rival: Score,
    pub friend: Option<u32>,
    pub name: Option<Name>,
    pub verdict: Margin,
}

/// What decided a duel, and by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Margin {
    /// Only the loser copied numbers in.
    ByCopying {
        won: bool,
    },
    ByHints {
        won: bool,
        hints: u16,
    },
    ByTime {
        won: bool,
        seconds: u32,
    },
    Tie,
}

impl From<Score> for Rival {
    fn from(score: Score) -> Rival {
        Rival { score, sender: None }
    }
}

impl Margin {
    /// A whole solve wins, then fewer hints, and then less time. No time penalty could be fair,
    /// because one hint may be watching the whole puzzle being solved.
    pub(crate) fn between(own: Score, rival: Score) -> Margin {
        let (hints, seconds) =
            (own.hints.abs_diff(rival.hints), own.seconds.abs_diff(rival.seconds));
        match (hints, seconds) {
            _ if own.copied != rival.copied => Margin::ByCopying { won: rival.copied },
            (0, 0) => Margin::Tie,
            (0, _) => Margin::ByTime { won: own.seconds < rival.seconds, seconds },
            _ => Margin::ByHints { won: own.hints < rival.hints, hints },
        }
    }
}
