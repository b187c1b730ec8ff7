//! A table has one entry a day from its kind's first: a length byte, then what [`entry`] packs.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use chrono::{NaiveDate, TimeDelta};
use suguru_core::Puzzle;

use super::{DailyKind, entry};

/// Ten years, in whole weeks so that an entry always falls on the same weekday.
pub const DAYS_IN_TABLE: usize = 522 * 7;

const TABLES: [&[u8]; 3] =
    [include_bytes!("quick.bin"), include_bytes!("table.bin"), include_bytes!("tough.bin")];

/// A browser fetches a table in pages of so many days. `ui/build/dailies.ts` cuts them.
const DAYS_IN_PAGE: usize = 126;
const PAGES_IN_TABLE: usize = DAYS_IN_TABLE / DAYS_IN_PAGE;

/// The pages that are here, numbered through the tables in the order of [`DailyKind::ALL`].
#[derive(Clone, Debug)]
pub(crate) struct Tables(Vec<Cow<'static, [u8]>>);

impl Tables {
    pub fn whole() -> Tables {
        let pages = |mut table: &'static [u8]| {
            (0..PAGES_IN_TABLE).map_while(move |_| {
                let bytes = entries(table).take(DAYS_IN_PAGE).map(|entry| 1 + entry.len()).sum();
                table.split_off(..bytes).map(Cow::Borrowed)
            })
        };
        Tables(TABLES.into_iter().flat_map(pages).collect())
    }

    pub fn none() -> Tables {
        Tables(vec![Cow::default(); TABLES.len() * PAGES_IN_TABLE])
    }

    pub fn take(&mut self, number: usize, bytes: Vec<u8>) {
        if let Some(page) = self.0.get_mut(number) {
            *page = bytes.into();
        }
    }

    /// The pages with a Daily of these dates that are not here.
    pub fn lacking(&self, dates: RangeInclusive<NaiveDate>) -> Vec<usize> {
        let (&first, &last) = (dates.start(), dates.end());
        let steps = first.iter_days().step_by(DAYS_IN_PAGE).take(PAGES_IN_TABLE);
        let mut pages = Vec::new();
        for date in steps.take_while(|&date| date < last).chain([last]) {
            for kind in DailyKind::ALL {
                let page = page_and_place(kind, date).0;
                if self.0[page].is_empty() && !pages.contains(&page) {
                    pages.push(page);
                }
            }
        }
        pages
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
            let pages = self.0[kind as usize * PAGES_IN_TABLE..].iter().take(PAGES_IN_TABLE);
            let day = pages.enumerate().find_map(|(number, page)| {
                Some(number * DAYS_IN_PAGE + entries(page).position(|entry| entry == packed)?)
            })?;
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
        let (page, place) = page_and_place(kind, date);
        entries(&self.0[page]).nth(place)
    }
}

fn entries(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = bytes.split_off_first()?;
        bytes.split_off(..usize::from(*length))
    })
}

fn page_and_place(kind: DailyKind, date: NaiveDate) -> (usize, usize) {
    let day = lap_and_day(kind, date).1;
    (kind as usize * PAGES_IN_TABLE + day / DAYS_IN_PAGE, day % DAYS_IN_PAGE)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::daily::puzzle_on;

    #[test]
    fn the_pages_that_were_lacking_hold_every_daily_of_their_dates() {
        let whole = Tables::whole();
        for (start, days) in [(-400, 0), (0, 0), (125, 1), (100, 300), (3600, 100), (5, 4000)] {
            let first = DailyKind::Classic.first_day() + TimeDelta::days(start);
            let (last, mut some) = (first + TimeDelta::days(days), Tables::none());
            let lacking = some.lacking(first..=last);
            assert!(lacking.len() <= 3 * (2 + days as usize / DAYS_IN_PAGE));
            lacking.into_iter().for_each(|page| some.take(page, whole.0[page].to_vec()));
            for date in first.iter_days().take_while(|&date| date <= last) {
                for kind in DailyKind::ALL {
                    assert_eq!(
                        some.entry_on(kind, date).unwrap(),
                        whole.entry_on(kind, date).unwrap()
                    );
                }
            }
        }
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
