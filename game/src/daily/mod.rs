//! The Daily: one puzzle a date, the same for everyone and in every version.
//!
//! The generator may change, so the Dailies ship as a table. `table.bin` has one entry a day from
//! [`FIRST_DAY`]: a length byte, then the puzzle as [`entry`] packs it. It must never be rewritten.

mod entry;
mod number;

use std::borrow::Cow;

use chrono::{Datelike, NaiveDate, TimeDelta, Weekday};
use suguru_core::Puzzle;
use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::Level;

/// The date of the first Daily.
pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap();

/// Ten years, in whole weeks so that an entry always falls on the same weekday.
pub const DAYS_IN_TABLE: usize = 522 * 7;

const TABLE: &[u8] = include_bytes!("table.bin");

/// Up to the start of 2028.
const FIRST_YEARS_BYTES: usize = 14_900;

pub fn level_on(date: NaiveDate) -> Level {
    match date.weekday() {
        Weekday::Mon => Level::Easy,
        Weekday::Tue | Weekday::Wed | Weekday::Sun => Level::Medium,
        Weekday::Thu | Weekday::Fri => Level::Hard,
        Weekday::Sat => Level::Expert,
    }
}

/// The classic 8×8 of any date. Outside its ten years the table goes round again, each time turned
/// or mirrored in another of the eight ways.
pub fn puzzle_on(date: NaiveDate) -> Puzzle {
    Table::whole().puzzle_on(date).expect("a test reads every entry of the table")
}

/// The table, or only its first years, which keeps the browser's first download small.
#[derive(Clone, Debug)]
pub(crate) struct Table(pub Cow<'static, [u8]>);

impl Table {
    pub fn whole() -> Table {
        Table(Cow::Borrowed(TABLE))
    }

    pub fn first_years() -> Table {
        // A copy made at compile time, so that the linker can leave the rest out.
        static START: [u8; FIRST_YEARS_BYTES] = *TABLE.first_chunk().unwrap();
        Table(Cow::Borrowed(&START))
    }

    pub fn has(&self, date: NaiveDate) -> bool {
        self.entry_on(date).is_some()
    }

    pub fn puzzle_on(&self, date: NaiveDate) -> Option<Puzzle> {
        let puzzle = entry::unpack(self.entry_on(date)?)?;
        let lap = lap_of(date).rem_euclid(8);
        let turned = (0..lap % 4).fold(puzzle, |puzzle, _| puzzle.turned());
        Some(if lap < 4 { turned } else { turned.mirrored() })
    }

    pub fn has_size(width: usize, height: usize) -> bool {
        (width, height) == (entry::SIDE, entry::SIDE)
    }

    /// The latest date up to `today` whose Daily this is. The packed puzzle is sought among the
    /// entries, so none has to be unpacked.
    pub fn date_of(&self, puzzle: &Puzzle, today: NaiveDate) -> Option<NaiveDate> {
        let layout = puzzle.layout();
        if !Table::has_size(layout.width(), layout.height()) {
            return None;
        }
        let in_lap = |lap: i64| {
            let unmirrored = if lap.rem_euclid(8) < 4 { puzzle.clone() } else { puzzle.mirrored() };
            let upright = (0..(-lap).rem_euclid(4)).fold(unmirrored, |puzzle, _| puzzle.turned());
            let packed = entry::pack(&upright);
            let day = entries(&self.0).position(|entry| entry == packed)?;
            FIRST_DAY.checked_add_signed(TimeDelta::days(lap * DAYS_IN_TABLE as i64 + day as i64))
        };
        let laps = (0.min(lap_of(today))..=lap_of(today)).rev().take(9);
        laps.filter_map(in_lap)
            .filter(|date| (FIRST_DAY.min(today)..=today).contains(date))
            .find(|&date| self.puzzle_on(date).as_ref() == Some(puzzle))
    }

    fn entry_on(&self, date: NaiveDate) -> Option<&[u8]> {
        entries(&self.0)
            .nth((date - FIRST_DAY).num_days().rem_euclid(DAYS_IN_TABLE as i64) as usize)
    }
}

fn lap_of(date: NaiveDate) -> i64 {
    (date - FIRST_DAY).num_days().div_euclid(DAYS_IN_TABLE as i64)
}

fn entries(mut table: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = table.split_off_first()?;
        table.split_off(..usize::from(*length))
    })
}

/// A new table, made by today's generator. This is how `table.bin` was made.
pub fn write_table() -> Vec<u8> {
    let mut table = Vec::new();
    for date in FIRST_DAY.iter_days().take(DAYS_IN_TABLE) {
        let recipe = Recipe {
            width: entry::SIDE,
            height: entry::SIDE,
            level: level_on(date),
            bigger: false,
        };
        let made = generate(recipe, date.num_days_from_ce() as u64).expect("8×8 is on offer");
        let packed = entry::pack(made.puzzle());
        table.push(packed.len() as u8);
        table.extend(packed);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_years_agree_with_the_whole_and_then_end() {
        let start = Table::first_years();
        let known: Vec<_> = FIRST_DAY.iter_days().take_while(|&date| start.has(date)).collect();
        assert!((730..760).contains(&known.len()), "{}", known.len());
        assert!(known.iter().all(|&date| start.puzzle_on(date) == Some(puzzle_on(date))));
    }

    #[test]
    fn a_daily_is_known_by_its_grid_from_its_day_on_in_every_lap() {
        for date in FIRST_DAY.iter_days().step_by(457).take(70) {
            let date_on = |today| Table::whole().date_of(&puzzle_on(date), today);
            assert_eq!(date_on(date), Some(date));
            assert_eq!(date_on(date + TimeDelta::days(4000)), Some(date));
            assert_ne!(date_on(date - TimeDelta::days(1)), Some(date));
        }
    }

    #[test]
    fn a_packed_puzzle_unpacks_to_itself() {
        for seed in 0..200 {
            let level = [Level::Easy, Level::Expert][seed as usize % 2];
            let recipe = Recipe { width: 8, height: 8, level, bigger: false };
            let puzzle = generate(recipe, seed).unwrap().into_puzzle();
            assert_eq!(entry::unpack(&entry::pack(&puzzle)), Some(puzzle));
        }
    }
}
