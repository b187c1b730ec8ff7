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
}

impl Help {
    /// The least that is true of a player who took both.
    pub fn max(self, other: Help) -> Help {
        Help {
            hints: self.hints.max(other.hints),
            hinted: self.hinted.max(other.hinted),
            used_check: self.used_check | other.used_check,
            saw_wrong: self.saw_wrong | other.saw_wrong,
            saw_solution: self.saw_solution | other.saw_solution,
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
        let latest = self.latest.as_ref().filter(|(_, at)| *at == numbers).map(|(aid, _)| aid);
        // Copied numbers cost a hint, which also pays for the first advice on them.
        let mut costs = latest != Some(aid) && latest != Some(&Aid::Copied);
        let help = &mut self.help;
        match aid {
            Aid::Step { topic, .. } => help.hinted = help.hinted.max(from_id(topic)),
            Aid::WrongNumber(number) if self.explained.contains(number) => return,
            Aid::WrongNumber(number) => self.explained.push(*number),
            Aid::LostNote(_) => {}
            Aid::Copied => costs = latest.is_none(),
            Aid::Check => return help.used_check = true,
            Aid::WrongNumbersShown => return help.saw_wrong = true,
            Aid::Solution => return *help = help.with_solution_seen(),
            &Aid::Elsewhere { hints, ref hinted, flags, .. } => {
                let (hinted, [used_check, saw_wrong, saw_solution]) =
                    (hinted.as_deref().and_then(from_id), flags);
                return *help =
                    help.max(Help { hints, hinted, used_check, saw_wrong, saw_solution });
            }
        }
        help.hints = help.hints.saturating_add(costs.into());
        self.latest = Some((aid.clone(), numbers));
    }
}
