//! The slow work on results: rating a solved puzzle.

use serde::{Deserialize, Serialize};
use suguru_core::logic::Level;
use suguru_core::{Puzzle, rating};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ResultsJob")]
pub enum Job {
    Stars { puzzle: Puzzle, level: Level },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ResultsOutput")]
pub enum Output {
    Stars { stars: u8 },
}

pub fn run(Job::Stars { puzzle, level }: Job) -> Output {
    Output::Stars { stars: rating::stars(&puzzle, level) }
}
