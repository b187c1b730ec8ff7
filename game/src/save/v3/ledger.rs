//! The record `ledger`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use suguru_core::formats::link::Score;

use super::help::Help;
use crate::play::{PuzzleId, Spent};
use crate::results;
use crate::save::{v1, v2};
use crate::small::{map_of, set_of};

/// By puzzle id.
#[derive(Serialize, Deserialize)]
pub struct Ledger(BTreeMap<String, Account>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    elapsed_ms: u32,
    help: Help,
    rivals: Vec<Rival>,
}

#[derive(Default, Serialize, Deserialize)]
struct Rival {
    seconds: u32,
    hints: u16,
    /// Check, wrong numbers shown, the solution, and copied numbers.
    #[serde(default)]
    flags: [bool; 4],
    sender: Option<u32>,
}

impl From<v2::Ledger> for Ledger {
    fn from(old: v2::Ledger) -> Ledger {
        let upgrade = |(id, v2::Account { elapsed_ms, hints, hinted, rivals })| {
            let rival =
                |v1::Challenge { seconds, hints }| Rival { seconds, hints, ..Rival::default() };
            let rivals = rivals.into_iter().map(rival).collect();
            (id, Account { elapsed_ms, help: Help::of_hints(hints, hinted), rivals })
        };
        Ledger(map_of(old.into_iter().map(upgrade)))
    }
}

impl From<&results::Ledger> for Ledger {
    fn from(live: &results::Ledger) -> Ledger {
        Ledger(map_of(live.iter().map(|(id, account)| (id.as_str().to_owned(), account.into()))))
    }
}

impl Ledger {
    pub fn live(self) -> results::Ledger {
        let mut ledger = results::Ledger::default();
        for (id, account) in self.0 {
            ledger.add(&PuzzleId::named(&id), account.live());
        }
        ledger
    }
}

impl From<&results::Account> for Account {
    fn from(results::Account { spent, rivals }: &results::Account) -> Account {
        let rival = |&results::Rival { score, sender }| Rival {
            seconds: score.seconds,
            hints: score.hints,
            flags: score.flags(),
            sender,
        };
        let rivals = rivals.iter().map(rival).collect();
        Account { elapsed_ms: spent.elapsed_ms, help: spent.help.into(), rivals }
    }
}

impl Account {
    pub fn live(self) -> results::Account {
        let rival = |Rival { seconds, hints, flags, sender }| results::Rival {
            score: Score::plain(seconds, hints).with_flags(flags),
            sender,
        };
        results::Account {
            spent: Spent { elapsed_ms: self.elapsed_ms, help: self.help.live() },
            rivals: set_of(self.rivals.into_iter().map(rival)),
        }
    }
}
