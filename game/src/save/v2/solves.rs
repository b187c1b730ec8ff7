//! The record `solves-N`.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use suguru_core::logic::Level;

use super::{each, from_id, id_of};
use crate::play::PuzzleId;
use crate::results::{self, Category, Pace};
use crate::save::v1;

#[derive(Serialize, Deserialize)]
pub struct Solves(Vec<Solve>);

/// A row without field names, because every start reads them all: the puzzle's id, its kind, the
/// time in milliseconds, the hints, when it was solved, and the details.
#[derive(Serialize, Deserialize)]
struct Solve(String, Kind, u32, u16, i64, Details);

/// Width, height, level, and whether regions are bigger.
type Kind = (u8, u8, String, bool);

/// The link's code, the Daily's date, the hardest lesson hinted, and the longest wait in
/// milliseconds with a letter a cell.
type Details = (Option<String>, Option<NaiveDate>, Option<String>, Option<(u32, String)>);

impl From<Vec<v1::Solve>> for Solves {
    fn from(old: Vec<v1::Solve>) -> Solves {
        Solves(each(old))
    }
}

impl Solves {
    pub fn of<'a>(live: impl IntoIterator<Item = &'a results::Solve>) -> Solves {
        Solves(each(live))
    }

    pub fn live(self) -> Vec<results::Solve> {
        each(self.0)
    }
}

impl From<v1::Solve> for Solve {
    fn from(v1::Solve { id, category, elapsed_ms, hints, epoch_ms }: v1::Solve) -> Solve {
        let v1::Category { width, height, level, bigger } = category;
        Solve(id, (width, height, level, bigger), elapsed_ms, hints, epoch_ms, Details::default())
    }
}

impl From<&results::Solve> for Solve {
    fn from(live: &results::Solve) -> Solve {
        let Category { width, height, level, bigger } = live.category;
        let results::Details { code, daily, hinted, pace } = live.details.clone();
        let pace = pace.map(|Pace { longest_ms, letters }| (longest_ms, letters));
        Solve(
            live.id.as_str().to_owned(),
            (width, height, id_of(level), bigger),
            live.elapsed_ms,
            live.hints,
            live.epoch_ms,
            (code, daily, hinted.map(id_of), pace),
        )
    }
}

impl From<Solve> for results::Solve {
    fn from(Solve(id, kind, elapsed_ms, hints, epoch_ms, details): Solve) -> results::Solve {
        let (width, height, level, bigger) = kind;
        let (code, daily, hinted, pace) = details;
        let level = from_id(&level).unwrap_or(Level::Master);
        results::Solve {
            id: PuzzleId::named(&id),
            category: Category { width, height, level, bigger },
            elapsed_ms,
            hints,
            epoch_ms,
            details: results::Details {
                code,
                daily,
                hinted: hinted.as_deref().and_then(from_id),
                pace: pace.map(|(longest_ms, letters)| Pace { longest_ms, letters }),
            },
        }
    }
}
