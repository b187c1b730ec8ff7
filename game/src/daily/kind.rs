use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use suguru_core::generator::Recipe;
use suguru_core::logic::Level::{self, Easy, Expert, Hard, Master, Medium};
use ts_rs::TS;

/// No two kinds share a size, so a Daily's grid tells its kind and a save need not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DailyKind {
    Quick,
    #[default]
    Classic,
    Tough,
}

impl DailyKind {
    pub const ALL: [DailyKind; 3] = [DailyKind::Quick, DailyKind::Classic, DailyKind::Tough];

    /// The side and the level, from Monday to Sunday.
    #[rustfmt::skip]
    const fn week(self) -> [(usize, Level); 7] {
        match self {
            DailyKind::Quick => [(6, Easy), (6, Easy), (6, Medium), (6, Easy), (6, Medium), (6, Medium), (6, Medium)],
            DailyKind::Classic => [(8, Easy), (8, Medium), (8, Medium), (8, Hard), (8, Hard), (8, Expert), (8, Medium)],
            DailyKind::Tough => [(9, Expert), (9, Expert), (9, Master), (9, Expert), (9, Master), (10, Master), (10, Expert)],
        }
    }

    /// The date of the first Daily of this kind.
    pub const fn first_day(self) -> NaiveDate {
        let month = if matches!(self, DailyKind::Classic) { 1 } else { 11 };
        NaiveDate::from_ymd_opt(2026, month, 1).unwrap()
    }

    pub fn recipe_on(self, date: NaiveDate) -> Recipe {
        let (side, level) = self.week()[date.weekday().num_days_from_monday() as usize];
        Recipe { width: side, height: side, level, bigger: false }
    }

    pub fn level_on(self, date: NaiveDate) -> Level {
        self.recipe_on(date).level
    }

    /// The kind that has boards of this size.
    pub fn of_size(width: usize, height: usize) -> Option<DailyKind> {
        let has_size =
            |kind: &DailyKind| kind.week().iter().any(|&(side, _)| [width, height] == [side; 2]);
        DailyKind::ALL.into_iter().find(has_size)
    }

    /// Whether the Daily of `date` can be played. A clock that is years behind still has today's.
    pub(crate) fn is_out(self, date: NaiveDate, today: NaiveDate) -> bool {
        (self.first_day().min(today)..=today).contains(&date)
    }
}
