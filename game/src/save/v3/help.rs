//! The help taken, in a solve and in the ledger. What is left out was not taken.

use serde::{Deserialize, Serialize};

use crate::ids::{from_id, id_of};
use crate::play;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Help {
    #[serde(skip_serializing_if = "is_default")]
    hints: u16,
    /// A lesson's id.
    #[serde(skip_serializing_if = "is_default")]
    hinted: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    used_check: bool,
    #[serde(skip_serializing_if = "is_default")]
    saw_wrong: bool,
    #[serde(skip_serializing_if = "is_default")]
    saw_solution: bool,
    #[serde(skip_serializing_if = "is_default")]
    copied: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<play::Help> for Help {
    fn from(live: play::Help) -> Help {
        let play::Help { hints, hinted, used_check, saw_wrong, saw_solution, copied } = live;
        Help { hints, hinted: hinted.map(id_of), used_check, saw_wrong, saw_solution, copied }
    }
}

impl Help {
    /// All that version 2 knew.
    pub fn of_hints(hints: u16, hinted: Option<String>) -> Help {
        Help { hints, hinted, ..Help::default() }
    }

    pub fn live(self) -> play::Help {
        let Help { hints, hinted, used_check, saw_wrong, saw_solution, copied } = self;
        let hinted = hinted.as_deref().and_then(from_id);
        play::Help { hints, hinted, used_check, saw_wrong, saw_solution, copied }
    }
}
