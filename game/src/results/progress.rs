//! How a player has come along, week by week.

use chrono::{Datelike, Days, NaiveDate};
use serde::Serialize;
use ts_rs::TS;

use super::Solves;
use crate::Moment;

const WEEKS: u64 = 12;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Progress {
    pub solved: usize,
    /// The solves without hints.
    pub unaided: usize,
    /// Up to this week, oldest first.
    pub weeks: Vec<Week>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Week {
    #[ts(type = "string")]
    pub monday: NaiveDate,
    pub solved: u32,
    pub unaided: u32,
}

impl Solves {
    pub fn progress(&self, now: Moment) -> Progress {
        let mut weeks: Vec<Week> = ((0..WEEKS).rev())
            .filter_map(|ago| monday_of(now.date())?.checked_sub_days(Days::new(7 * ago)))
            .map(|monday| Week { monday, solved: 0, unaided: 0 })
            .collect();
        for solve in self.iter() {
            let monday = monday_of(Moment { epoch_ms: solve.epoch_ms, ..now }.date());
            if let Some(week) = weeks.iter_mut().find(|week| Some(week.monday) == monday) {
                week.solved += 1;
                week.unaided += u32::from(solve.help.hints == 0);
            }
        }
        Progress {
            solved: self.len(),
            unaided: self.iter().filter(|solve| solve.help.hints == 0).count(),
            weeks,
        }
    }
}

fn monday_of(date: NaiveDate) -> Option<NaiveDate> {
    date.checked_sub_days(Days::new(date.weekday().num_days_from_monday().into()))
}
