//! A table has one entry a day from its kind's first: a length byte, then what [`entry`] packs.

use std::borrow::Cow;

use chrono::{NaiveDate, TimeDelta};
use suguru_core::Puzzle;

use super::{DailyKind, entry};

/// Ten years, in whole weeks so that an entry always falls on the same weekday.
pub const DAYS_IN_TABLE: usize = 522 * 7;

const TABLES: [&[u8]; 3] =
    [include_bytes!("quick.bin"), include_bytes!("table.bin"), include_bytes!("tough.bin")];

/// The browser's first download has the Dailies before this day.
const END_OF_FIRST_YEARS: NaiveDate = NaiveDate::from_ymd_opt(2028, 1, 1).unwrap();

/// The table of each kind, whole or only its first years.
#[derive(Clone, Debug)]
pub(crate) struct Tables(pub [Cow<'static, [u8]>; 3]);

impl Tables {
    pub fn whole() -> Tables {
        Tables(TABLES.map(Cow::Borrowed))
    }

    pub fn first_years() -> Tables {
        // Copies made at compile time, so that the linker can leave the rest out.
        macro_rules! start {
            ($kind:expr) => {{
                static START: [u8; first_years_bytes($kind)] =
                    *TABLES[$kind as usize].first_chunk().unwrap();
                Cow::Borrowed(&START[..])
            }};
        }
        Tables([start!(DailyKind::Quick), start!(DailyKind::Classic), start!(DailyKind::Tough)])
    }

    pub fn has(&self, kind: DailyKind, date: NaiveDate) -> bool {
        self.entry_on(kind, date).is_some()
    }

    pub fn puzzle_on(&self, kind: DailyKind, date: NaiveDate) -> Option<Puzzle> {
        let puzzle = entry::unpack(self.entry_on(kind, date)?, kind.recipe_on(date).width)?;
        Some(in_lap(puzzle, lap_and_day(kind, date).0))
    }

    /// The latest date up to `today` whose Daily this is. The packed puzzle is sought among the
    /// entries, so none has to be unpacked.
    pub fn date_of(&self, puzzle: &Puzzle, today: NaiveDate) -> Option<NaiveDate> {
        let kind = DailyKind::of_size(puzzle.layout().width(), puzzle.layout().height())?;
        let date_in_lap = |lap: i64| {
            let unmirrored = if lap.rem_euclid(8) < 4 { puzzle.clone() } else { puzzle.mirrored() };
            let packed = entry::pack(&in_lap(unmirrored, (-lap).rem_euclid(4)));
            let day = self.entries(kind).position(|entry| entry == packed)?;
            let days = TimeDelta::days(lap * DAYS_IN_TABLE as i64 + day as i64);
            kind.first_day().checked_add_signed(days)
        };
        let (last_lap, _) = lap_and_day(kind, today);
        let laps = (0.min(last_lap)..=last_lap).rev().take(9);
        laps.filter_map(date_in_lap)
            .filter(|&date| kind.is_out(date, today))
            .find(|&date| self.puzzle_on(kind, date).as_ref() == Some(puzzle))
    }

    fn entry_on(&self, kind: DailyKind, date: NaiveDate) -> Option<&[u8]> {
        self.entries(kind).nth(lap_and_day(kind, date).1)
    }

    fn entries(&self, kind: DailyKind) -> impl Iterator<Item = &[u8]> {
        let mut table = &*self.0[kind as usize];
        std::iter::from_fn(move || {
            let length = table.split_off_first()?;
            table.split_off(..usize::from(*length))
        })
    }
}

/// An entry's puzzle as it is when the table has gone round `lap` times.
pub fn in_lap(puzzle: Puzzle, lap: i64) -> Puzzle {
    let turned = (0..lap.rem_euclid(4)).fold(puzzle, |puzzle, _| puzzle.turned());
    if lap.rem_euclid(8) < 4 { turned } else { turned.mirrored() }
}

fn lap_and_day(kind: DailyKind, date: NaiveDate) -> (i64, usize) {
    let (days, length) = ((date - kind.first_day()).num_days(), DAYS_IN_TABLE as i64);
    (days.div_euclid(length), days.rem_euclid(length) as usize)
}

const fn first_years_bytes(kind: DailyKind) -> usize {
    let table = TABLES[kind as usize];
    let mut days = END_OF_FIRST_YEARS.signed_duration_since(kind.first_day()).num_days();
    let mut end = 0;
    while days > 0 && end < table.len() {
        (end, days) = (end + 1 + table[end] as usize, days - 1);
    }
    end
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::daily::puzzle_on;

    #[test]
    fn the_first_years_agree_with_the_whole_and_then_end() {
        let start = Tables::first_years();
        for kind in DailyKind::ALL {
            for date in kind.first_day().iter_days().take_while(|&date| date < END_OF_FIRST_YEARS) {
                assert_eq!(start.puzzle_on(kind, date), Some(puzzle_on(kind, date)));
            }
            assert!(!start.has(kind, END_OF_FIRST_YEARS));
        }
        assert!(first_years_bytes(DailyKind::Quick) + first_years_bytes(DailyKind::Tough) < 18_000);
    }

    #[test]
    fn a_daily_is_known_by_its_grid_from_its_day_on_in_every_lap() {
        for kind in DailyKind::ALL {
            for date in kind.first_day().iter_days().step_by(457).take(70) {
                let date_on = |today| Tables::whole().date_of(&puzzle_on(kind, date), today);
                assert_eq!(date_on(date), Some(date));
                assert_eq!(date_on(date + TimeDelta::days(4000)), Some(date));
                assert_ne!(date_on(date - TimeDelta::days(1)), Some(date));
            }
        }
    }
}
