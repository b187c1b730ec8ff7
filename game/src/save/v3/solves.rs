//! The record `solves-N`: a list of these.

use std::num::NonZeroU16;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use suguru_core::logic::Level;

use super::help::Help;
use crate::ids::{from_id, id_of};
use crate::play::PuzzleId;
use crate::results::{self, Category, Pace};
use crate::save::v2;
use crate::small::set_of;

/// A row without field names, because every start reads them all: the puzzle's id, its kind, the
/// time in milliseconds, the help, when it was solved, the details, and the holes of a shaped board.
#[derive(Serialize, Deserialize)]
pub struct Solve(
    String,
    v2::Kind,
    u32,
    Help,
    i64,
    Details,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<NonZeroU16>,
);

/// The link's code, the Daily's date, version 2's pace, the journal, and those of later solves.
type Details = (Option<String>, Option<NaiveDate>, Option<v2::Pace>, Option<String>, Vec<String>);

impl From<v2::Solve> for Solve {
    fn from(v2::Solve(id, kind, elapsed_ms, hints, epoch_ms, details): v2::Solve) -> Solve {
        let (code, daily, hinted, pace) = details;
        let details = (code, daily, pace, None, Vec::new());
        Solve(id, kind, elapsed_ms, Help::of_hints(hints, hinted), epoch_ms, details, None)
    }
}

impl From<&results::Solve> for Solve {
    fn from(live: &results::Solve) -> Solve {
        let Category { width, height, level, bigger, holes } = live.category;
        let results::Solve { code, daily, pace, journal, replays, .. } = live.clone();
        let pace = pace.map(|Pace { longest_ms, letters }| (longest_ms, letters));
        Solve(
            live.id.as_str().to_owned(),
            (width, height, id_of(level), bigger),
            live.elapsed_ms,
            live.help.into(),
            live.epoch_ms,
            (code, daily, pace, journal, replays),
            holes,
        )
    }
}

impl Solve {
    pub fn live(self) -> results::Solve {
        let Solve(id, (width, height, level, bigger), elapsed_ms, help, epoch_ms, details, holes) =
            self;
        let (code, daily, pace, journal, replays) = details;
        let level = from_id(&level).unwrap_or(Level::Master);
        results::Solve {
            id: PuzzleId::named(&id),
            category: Category { width, height, level, bigger, holes },
            elapsed_ms,
            help: help.live(),
            epoch_ms,
            code,
            daily,
            pace: pace.map(|(longest_ms, letters)| Pace { longest_ms, letters }),
            journal,
            replays: set_of(replays),
        }
    }
}
