//! The Dailies: three puzzles a date, the same for everyone and in every version.
//!
//! The generator may change, so each kind ships as a table, which must never be rewritten.

mod entry;
mod kind;
mod number;
mod table;

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};
use suguru_core::Puzzle;
use suguru_core::generator::generate;
use suguru_core::logic::{Level, grade};

pub use kind::DailyKind;
pub use table::DAYS_IN_TABLE;
pub(crate) use table::Tables;

/// Outside its ten years a table goes round again, each time turned or mirrored in another way.
pub fn puzzle_on(kind: DailyKind, date: NaiveDate) -> Puzzle {
    Tables::whole().puzzle_on(kind, date).expect("a test reads every entry of the tables")
}

/// A new table, made by today's generator. This is how those that ship were made.
pub fn write_table(kind: DailyKind) -> Vec<u8> {
    let (mut table, mut layouts) = (Vec::new(), BTreeSet::new());
    for date in kind.first_day().iter_days().take(DAYS_IN_TABLE) {
        let recipe = kind.recipe_on(date);
        // A Master's level rests on its hints, which may differ once the board is turned.
        let keeps_level = |puzzle: &Puzzle| {
            recipe.level < Level::Master
                || (1..8).all(|lap| grade(&table::in_lap(puzzle.clone(), lap)).is_none())
        };
        let seeds = (0..).map(|nth| nth << 32 | date.num_days_from_ce() as u64);
        let mut made =
            seeds.map(|seed| generate(recipe, seed).expect("a Daily is on offer").into_puzzle());
        let suits = |it: &Puzzle| keeps_level(it) && layouts.insert(it.to_draft().regions);
        let packed = entry::pack(&made.find(suits).expect("seeds do not run out"));
        table.push(packed.len() as u8);
        table.extend(packed);
    }
    table
}
