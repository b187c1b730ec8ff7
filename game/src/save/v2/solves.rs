//! The record `solves-N`.

use serde::{Deserialize, Serialize};
use suguru_core::logic::Level;

use super::{each, from_id, id_of};
use crate::play::PuzzleId;
use crate::records::{self, Category};
use crate::save::v1;

#[derive(Serialize, Deserialize)]
pub struct Solves(Vec<Solve>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Solve {
    id: String,
    category: v1::Category,
    elapsed_ms: u32,
    hints: u16,
    epoch_ms: i64,
}

impl From<Vec<v1::Solve>> for Solves {
    fn from(old: Vec<v1::Solve>) -> Solves {
        Solves(each(old))
    }
}

impl Solves {
    pub fn of<'a>(live: impl IntoIterator<Item = &'a records::Solve>) -> Solves {
        Solves(each(live))
    }

    pub fn live(self) -> Vec<records::Solve> {
        each(self.0)
    }
}

impl From<v1::Solve> for Solve {
    fn from(v1::Solve { id, category, elapsed_ms, hints, epoch_ms }: v1::Solve) -> Solve {
        Solve { id, category, elapsed_ms, hints, epoch_ms }
    }
}

impl From<&records::Solve> for Solve {
    fn from(live: &records::Solve) -> Solve {
        let Category { width, height, level, bigger } = live.category;
        Solve {
            id: live.id.as_str().to_owned(),
            category: v1::Category { width, height, level: id_of(level), bigger },
            elapsed_ms: live.elapsed_ms,
            hints: live.hints,
            epoch_ms: live.epoch_ms,
        }
    }
}

impl From<Solve> for records::Solve {
    fn from(stored: Solve) -> records::Solve {
        let v1::Category { width, height, level, bigger } = stored.category;
        let level = from_id(&level).unwrap_or(Level::Beyond);
        records::Solve {
            id: PuzzleId::named(&stored.id),
            category: Category { width, height, level, bigger },
            elapsed_ms: stored.elapsed_ms,
            hints: stored.hints,
            epoch_ms: stored.epoch_ms,
        }
    }
}
