//! What a link may carry beside its puzzle.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::LinkError;
use crate::Position;

/// The longest clock that version 2 takes: a thousand hours.
pub const MAX_SECONDS: u32 = 1000 * 60 * 60;
pub const MAX_NAME_LETTERS: usize = 24;
/// The most marks of a game's past that a link carries.
pub const MAX_MARKS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A position alone, for a friend to look at.
    Ask(Position),
    /// That position coming back.
    Answer(Position),
    /// A game on its way to the player's other device.
    Continue(Position, Handover),
    /// The same once it is solved, at this time in milliseconds since 1970.
    Finished(Handover, u64),
    Challenge(Challenge),
}

/// The time and the help of a game. Of two, the one that wins a challenge sorts first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// It was begun on paper or in another app, so the time is that of a part.
    pub copied: bool,
    pub hints: u16,
    pub seconds: u32,
    pub used_check: bool,
    /// Wrong numbers were marked as they were made.
    pub saw_wrong: bool,
    pub saw_solution: bool,
}

/// The sender's result, for a friend to beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub score: Score,
    /// Version 1 names nobody.
    pub sender: Option<Sender>,
    /// It answers a challenge.
    pub is_reply: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sender {
    /// Random, and the same in all of a player's challenges.
    pub id: u32,
    pub name: Option<Name>,
}

/// One short line of text, in any script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct Name(String);

/// How far a game has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handover {
    pub score: Score,
    /// What the clock has beyond its whole seconds.
    pub milliseconds: u16,
    /// It is a Daily that counts for the streak.
    pub is_on_time: bool,
    /// Names the game as it stands.
    pub mark: u32,
    /// The marks that it had when it travelled before.
    pub earlier: Vec<u32>,
}

impl Message {
    /// A question about a blank board is just its puzzle.
    pub(super) fn says_something(&self) -> bool {
        !matches!(self, Message::Ask(position) if position.is_blank())
    }

    pub fn position(&self) -> Option<&Position> {
        match self {
            Message::Ask(it) | Message::Answer(it) | Message::Continue(it, _) => Some(it),
            Message::Finished(..) | Message::Challenge(_) => None,
        }
    }
}

impl Score {
    /// All that version 1 and the saves before it tell.
    pub fn plain(seconds: u32, hints: u16) -> Score {
        Score { hints, seconds, ..Score::default() }
    }

    /// In the order in which links and saves hold them.
    pub fn flags(self) -> [bool; 4] {
        [self.used_check, self.saw_wrong, self.saw_solution, self.copied]
    }

    pub fn with_flags(self, [used_check, saw_wrong, saw_solution, copied]: [bool; 4]) -> Score {
        Score { used_check, saw_wrong, saw_solution, copied, ..self }
    }
}

impl From<Score> for Challenge {
    fn from(score: Score) -> Challenge {
        Challenge { score, sender: None, is_reply: false }
    }
}

impl Name {
    /// Space around it is dropped.
    pub fn new(text: &str) -> Result<Name, LinkError> {
        // These would break the line, or turn round the words beside the name.
        let is_unruly = |letter: char| {
            letter.is_control()
                || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let text = text.trim();
        let fits = (1..=MAX_NAME_LETTERS).contains(&text.chars().count());
        (fits && !text.contains(is_unruly)).then(|| Name(text.to_owned())).ok_or(LinkError::BadName)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Name, LinkError> {
        Name::new(&text)
    }
}
