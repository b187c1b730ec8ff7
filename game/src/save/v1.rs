//! Version 1, as released. Nothing here may change: players hold records and backups of it.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Backup {
    pub settings: Settings,
    pub lessons: BTreeMap<String, u32>,
    pub draft: Draft,
    pub games: Vec<Game>,
    pub solves: Vec<Solve>,
    pub days: Days,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    pub proper: Proper,
    pub opened: u32,
    pub brought: bool,
    pub daily: Option<DailyRun>,
    pub challenge: Option<Challenge>,
    pub finish: Option<Finish>,
    pub paused: bool,
    pub board: Board,
    pub history: History,
    pub what_if: Option<WhatIf>,
    pub effort: Effort,
}

#[derive(Serialize, Deserialize)]
pub struct Proper {
    pub puzzle: Puzzle,
    pub solution: Vec<u8>,
    pub level: String,
}

#[derive(Serialize, Deserialize)]
pub struct Puzzle {
    pub width: usize,
    pub height: usize,
    pub regions: Vec<u32>,
    pub givens: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DailyRun {
    pub date: NaiveDate,
    pub opened_on_time: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Challenge {
    pub seconds: u32,
    pub hints: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Finish {
    pub epoch_ms: i64,
    pub on_time: bool,
    pub new_best: bool,
    pub solved_before: bool,
}

/// The number in bits 0–3, then nine bits each for the notes that show, were cleared, were struck.
pub type Square = u32;

#[derive(Deserialize)]
pub struct Board {
    pub squares: Vec<Square>,
}

/// For each cell that changed: its index, its square before and its square after.
pub type Move = Vec<(u16, Square, Square)>;

#[derive(Deserialize)]
pub struct History {
    pub done: Vec<Move>,
    pub undone: Vec<Move>,
}

#[derive(Deserialize)]
pub struct WhatIf {
    pub base: Board,
    pub history: History,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Effort {
    pub elapsed_ms: u32,
    pub hints: u16,
    pub hinted: Option<String>,
    pub cell_ms: Vec<u32>,
    pub last_number_ms: u32,
    pub longest_stall_ms: u32,
    pub stalled_at: Option<Vec<u8>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Solve {
    pub id: String,
    pub category: Category,
    pub elapsed_ms: u32,
    pub hints: u16,
    pub epoch_ms: i64,
}

#[derive(Deserialize)]
pub struct Category {
    pub width: u8,
    pub height: u8,
    pub level: String,
    pub bigger: bool,
}

/// For each solved date, whether it was solved on time.
pub type Days = BTreeMap<NaiveDate, bool>;

#[derive(Deserialize)]
pub struct Profile {
    pub settings: Settings,
    pub lessons: BTreeMap<String, u32>,
    pub travel: Travel,
}

/// By name. One that is missing, or whose value is unknown, is at its default.
pub type Settings = serde_json::Map<String, serde_json::Value>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Travel {
    pub utc_offset_minutes: Option<i16>,
    pub left: Option<LeftZone>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LeftZone {
    pub utc_offset_minutes: i16,
    pub until_epoch_ms: i64,
}

/// Each text is a link's code, a space, and `#` or `.` for each cell that is in a region or not.
#[derive(Serialize, Deserialize)]
pub struct Draft {
    pub now: String,
    pub done: Vec<String>,
    pub undone: Vec<String>,
}
