//! Version 2, as released, and the way to it from version 1. Nothing here may change: players hold
//! records and backups of it. The records `days`, `profile` and `draft` are as in version 1.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Deserialize;

use super::v1;

#[derive(Deserialize)]
pub struct Backup {
    pub settings: v1::Settings,
    pub lessons: BTreeMap<String, u32>,
    pub draft: v1::Draft,
    pub games: Vec<Game>,
    pub solves: Vec<Solve>,
    pub days: v1::Days,
    pub ledger: Ledger,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    pub proper: v1::Proper,
    pub opened: u32,
    pub brought: bool,
    pub daily: Option<v1::DailyRun>,
    pub challenge: Option<v1::Challenge>,
    pub finish: Option<v1::Finish>,
    pub paused: bool,
    pub board: Board,
    pub history: History,
    pub what_if: Option<WhatIf>,
    pub effort: Effort,
}

/// Version 1's 31 bits, then three for the colour.
pub type Square = u64;
pub type Move = Vec<(u16, Square, Square)>;

pub const COLOUR_SHIFT: u32 = 31;

#[derive(Deserialize)]
pub struct Board {
    pub squares: Vec<Square>,
}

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

/// A record also has `hintedAt`, a checksum of the last hint that only its release can read.
#[derive(Deserialize)]
pub struct Effort {
    #[serde(flatten)]
    pub counts: v1::Effort,
    /// The mistakes that a hint was counted for, each a cell and its number.
    pub explained: Vec<(u16, u8)>,
}

/// The puzzle's id, its kind, the time in milliseconds, the hints, when it was solved, and details.
#[derive(Deserialize)]
pub struct Solve(pub String, pub Kind, pub u32, pub u16, pub i64, pub Details);

/// Width, height, level, and whether regions are bigger.
pub type Kind = (u8, u8, String, bool);

/// The link's code, the Daily's date, the hardest lesson hinted, and the pace.
pub type Details = (Option<String>, Option<NaiveDate>, Option<String>, Option<Pace>);

/// The longest wait in milliseconds, and a letter a cell.
pub type Pace = (u32, String);

/// By puzzle id.
pub type Ledger = BTreeMap<String, Account>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    pub elapsed_ms: u32,
    pub hints: u16,
    /// A lesson's id.
    pub hinted: Option<String>,
    pub rivals: Vec<v1::Challenge>,
}

impl From<v1::Backup> for Backup {
    fn from(old: v1::Backup) -> Backup {
        Backup {
            settings: old.settings,
            lessons: old.lessons,
            draft: old.draft,
            games: old.games.into_iter().map(Game::from).collect(),
            solves: old.solves.into_iter().map(Solve::from).collect(),
            days: old.days,
            ledger: Ledger::default(),
        }
    }
}

impl From<v1::Game> for Game {
    fn from(old: v1::Game) -> Game {
        Game {
            proper: old.proper,
            opened: old.opened,
            brought: old.brought,
            daily: old.daily,
            challenge: old.challenge,
            finish: old.finish,
            paused: old.paused,
            board: old.board.into(),
            history: old.history.into(),
            what_if: (old.what_if)
                .map(|layer| WhatIf { base: layer.base.into(), history: layer.history.into() }),
            effort: Effort { counts: old.effort, explained: Vec::new() },
        }
    }
}

fn upgrade(square: v1::Square) -> Square {
    Square::from(square) & ((1 << COLOUR_SHIFT) - 1)
}

impl From<v1::Board> for Board {
    fn from(old: v1::Board) -> Board {
        Board { squares: old.squares.into_iter().map(upgrade).collect() }
    }
}

impl From<v1::History> for History {
    fn from(old: v1::History) -> History {
        let change = |(cell, before, after)| (cell, upgrade(before), upgrade(after));
        let one = |changes: v1::Move| changes.into_iter().map(change).collect();
        let all = |moves: Vec<v1::Move>| moves.into_iter().map(one).collect();
        History { done: all(old.done), undone: all(old.undone) }
    }
}

impl From<v1::Solve> for Solve {
    fn from(v1::Solve { id, category, elapsed_ms, hints, epoch_ms }: v1::Solve) -> Solve {
        let v1::Category { width, height, level, bigger } = category;
        Solve(id, (width, height, level, bigger), elapsed_ms, hints, epoch_ms, Details::default())
    }
}
