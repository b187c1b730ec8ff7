use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How much reasoning a puzzle needs: see [`grade`](super::grade).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    #[serde(rename = "beyond")]
    Master,
}

impl Level {
    pub const ALL: [Level; 5] =
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

    /// The name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Master => "beyond",
        }
    }
}
