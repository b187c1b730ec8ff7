//! The Dailies solved, and days in a row. Only dates are compared, so a day's length is no matter.

use std::collections::BTreeMap;
use std::iter::successors;

use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use suguru_core::formats::link::Score;
use suguru_core::logic::Level;
use ts_rs::TS;

use crate::Moment;
use crate::small::map_of;

/// No clock on Earth is further ahead of UTC.
const MOST_AHEAD_MINUTES: i16 = 14 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DayStatus {
    /// In the future, or before the first Daily.
    Unavailable,
    Unplayed,
    Started,
    SolvedLate,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CalendarDay {
    #[ts(type = "string")]
    pub date: NaiveDate,
    pub level: Level,
    pub status: DayStatus,
    /// Whether any kind is solved on this date, and how. The other fields are about one kind.
    pub day: Option<DayStatus>,
    /// The result of a solved Daily.
    pub score: Option<Score>,
}

/// Whether a streak of so many days is worth a word.
pub fn is_milestone(days: u32) -> bool {
    [7, 14, 30, 50].contains(&days)
        || (days > 0 && (days.is_multiple_of(100) || days.is_multiple_of(365)))
}

/// For each date on which a Daily of any kind is solved, whether it was solved on time.
#[derive(Clone, Debug, Default)]
pub struct Days(BTreeMap<NaiveDate, bool>);

impl Days {
    /// Records a solve, and says whether that changed anything. A late one never spoils a timely one.
    pub fn add(&mut self, date: NaiveDate, on_time: bool) -> bool {
        let improves = self.0.get(&date).is_none_or(|&before| on_time && !before);
        if improves {
            self.0.insert(date, on_time);
        }
        improves
    }

    pub fn remove(&mut self, date: NaiveDate) {
        self.0.remove(&date);
    }

    pub fn all(&self) -> &BTreeMap<NaiveDate, bool> {
        &self.0
    }

    pub fn of_year(&self, year: i32) -> BTreeMap<NaiveDate, bool> {
        map_of(self.0.iter().filter(|(date, _)| date.year() == year).map(|(&d, &t)| (d, t)))
    }

    pub fn status(&self, date: NaiveDate) -> Option<DayStatus> {
        let on_time = *self.0.get(&date)?;
        Some(if on_time { DayStatus::Solved } else { DayStatus::SolvedLate })
    }

    /// The days solved on time in a row, the last of them `date`.
    pub fn run_up_to(&self, date: NaiveDate) -> u32 {
        successors(Some(date), NaiveDate::pred_opt)
            .take_while(|day| self.0.get(day) == Some(&true))
            .count() as u32
    }

    /// `open_day` is the earliest date that can still be solved on time. The current streak has
    /// begun, and reaches the day before that or further: after flying east, it may end tomorrow.
    pub fn streak(&self, open_day: NaiveDate, now: Moment) -> Streak {
        let today = now.date();
        let latest_day = Moment { utc_offset_minutes: MOST_AHEAD_MINUTES, ..now }.date().max(today);
        let mut streak = Streak::default();
        let (mut run, mut previous, mut has_begun) = (0, None, false);
        for (&date, _) in self.0.iter().filter(|&(_, &on_time)| on_time) {
            if previous != date.pred_opt() {
                (run, has_begun) = (0, date <= today);
            }
            run += 1;
            previous = Some(date);
            streak.best = streak.best.max(run);
            if has_begun && Some(date) >= open_day.pred_opt() && date <= latest_day {
                streak.current = streak.current.max(run);
            }
        }
        streak
    }
}
