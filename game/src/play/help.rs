//! The help taken in a game. It is counted from the journal, so Undo wins none back.

use serde::{Deserialize, Serialize};
use suguru_core::{Grid, Placement};
use ts_rs::TS;

use super::Aid;
use crate::ids::from_id;
use crate::learn::Topic;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Help {
    pub hints: u16,
    /// The hardest topic among the hints.
    pub hinted: Option<Topic>,
    pub used_check: bool,
    /// Wrong numbers were marked as they were made.
    pub saw_wrong: bool,
    /// The whole solution was on show. That is one of the `hints`.
    pub saw_solution: bool,
    /// It was begun on paper or in another app. That is no hint, but the time is that of a part.
    pub copied: bool,
}

impl Help {
    /// Whether the solve is all the player's, and all on the clock.
    pub fn is_unaided(self) -> bool {
        self.hints == 0 && !self.copied
    }

    /// In the order in which links and saves hold them.
    pub(super) fn flags(self) -> [bool; 4] {
        [self.used_check, self.saw_wrong, self.saw_solution, self.copied]
    }

    pub(crate) fn of(hints: u16, hinted: Option<Topic>, flags: [bool; 4]) -> Help {
        let [used_check, saw_wrong, saw_solution, copied] = flags;
        Help { hints, hinted, used_check, saw_wrong, saw_solution, copied }
    }

    /// The least that is true of a player who took both.
    pub fn max(self, other: Help) -> Help {
        Help {
            hints: self.hints.max(other.hints),
            hinted: self.hinted.max(other.hinted),
            used_check: self.used_check | other.used_check,
            saw_wrong: self.saw_wrong | other.saw_wrong,
            saw_solution: self.saw_solution | other.saw_solution,
            copied: self.copied | other.copied,
        }
    }

    pub fn with_solution_seen(self) -> Help {
        let hints = self.hints.saturating_add((!self.saw_solution).into());
        Help { hints, saw_solution: true, ..self }
    }
}

/// Counts each thing that was told once, however often it is asked about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub help: Help,
    explained: Vec<Placement>,
    /// The latest advice, and the numbers that it was for.
    latest: Option<(Aid, Grid)>,
}

impl Tally {
    pub fn has_explained(&self, number: Placement) -> bool {
        self.explained.contains(&number)
    }

    pub fn count(&mut self, aid: &Aid, numbers: Grid) {
        let help = &mut self.help;
        match aid {
            Aid::Step { topic, .. } => help.hinted = help.hinted.max(from_id(topic)),
            Aid::WrongNumber(number) if self.explained.contains(number) => return,
            Aid::WrongNumber(number) => self.explained.push(*number),
            Aid::LostNote(_) | Aid::Answer => {}
            Aid::Copied => return help.copied = true,
            Aid::Check => return help.used_check = true,
            Aid::WrongNumbersShown => return help.saw_wrong = true,
            Aid::Solution => return *help = help.with_solution_seen(),
            &Aid::Elsewhere { hints, ref hinted, flags, .. } => {
                let hinted = hinted.as_deref().and_then(from_id);
                return *help = help.max(Help::of(hints, hinted, flags));
            }
        }
        let advice = Some((aid.clone(), numbers));
        help.hints = help.hints.saturating_add((self.latest != advice).into());
        self.latest = advice;
    }
}
