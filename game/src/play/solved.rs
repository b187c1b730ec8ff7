use serde::{Deserialize, Serialize};
use suguru_core::logic::Level;
use suguru_core::{Grid, Puzzle};
use ts_rs::TS;

use super::Help;

/// How a puzzle was solved.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Solved {
    pub puzzle: Puzzle,
    pub level: Level,
    pub help: Help,
    /// As a save holds it. A solve of an earlier release has none.
    pub journal: Option<String>,
    /// The right numbers on the board during the longest wait for a next one.
    pub stalled_at: Option<Grid>,
}
