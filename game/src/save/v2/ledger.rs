//! The record `ledger`, which version 1 did not have.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{from_id, id_of};
use crate::play::PuzzleId;
use crate::results::{self, Score, Spent};
use crate::save::v1;

/// By puzzle id.
#[derive(Default, Serialize, Deserialize)]
pub struct Ledger(BTreeMap<String, Account>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Account {
    elapsed_ms: u32,
    hints: u16,
    /// A lesson's id.
    hinted: Option<String>,
    rivals: Vec<v1::Challenge>,
}

impl From<&results::Ledger> for Ledger {
    fn from(live: &results::Ledger) -> Ledger {
        let rival = |&Score { hints, seconds }| v1::Challenge { seconds, hints };
        let accounts = live.iter().map(|(id, results::Account { spent, rivals })| {
            let Spent { elapsed_ms, hints, hinted } = *spent;
            let (hinted, rivals) = (hinted.map(id_of), rivals.iter().map(rival).collect());
            (id.as_str().to_owned(), Account { elapsed_ms, hints, hinted, rivals })
        });
        Ledger(accounts.collect())
    }
}

impl Ledger {
    pub fn live(self) -> results::Ledger {
        let rival = |v1::Challenge { seconds, hints }| Score { hints, seconds };
        let mut ledger = results::Ledger::default();
        for (id, Account { elapsed_ms, hints, hinted, rivals }) in self.0 {
            let spent = Spent { elapsed_ms, hints, hinted: hinted.as_deref().and_then(from_id) };
            let rivals = rivals.into_iter().map(rival).collect();
            ledger.add(&PuzzleId::named(&id), results::Account { spent, rivals });
        }
        ledger
    }
}
