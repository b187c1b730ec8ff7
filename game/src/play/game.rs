use chrono::NaiveDate;
use suguru_core::formats::link::Score;
use suguru_core::{Grid, Layout, is_solution};

use super::gate::{Checked, Hint};
use super::help::Tally;
use super::what_if::{Discarded, WhatIf};
use super::{Board, Help, History, Journal, PuzzleId, Sealed, Waits};

/// A player who has studied a board this long has started it, with or without a move.
const STUDIED_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub proper: Sealed,
    pub(super) journal: Journal,
    pub elapsed_ms: u32,
    /// Copies from elsewhere that have parted from this one. They have no others of their own.
    pub others: Vec<Game>,
    /// Rises each time a game is opened; the highest is the current game. No clock can upset it.
    pub opened: u32,
    /// Whether the puzzle came from outside, and so cannot be replaced by making another.
    pub brought: bool,
    pub daily: Option<DailyRun>,
    /// A time to beat from an older save. The ledger holds those that come now.
    pub challenge: Option<Score>,
    pub finish: Option<Finish>,
    pub paused: bool,
    /// What Apply would do, while its position is on the board.
    pub(super) hint: Option<Hint>,

    // The rest follows from the journal.
    pub(super) board: Board,
    pub(super) history: History,
    pub(super) what_if: Option<WhatIf>,
    /// The what-if that was discarded since the last move.
    pub(super) discarded: Option<Discarded>,
    pub(super) checked: Checked,
    pub(super) tally: Tally,
    pub(super) waits: Waits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyRun {
    pub date: NaiveDate,
    pub opened_on_time: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub epoch_ms: i64,
    pub on_time: bool,
    pub new_best: bool,
    pub solved_before: bool,
}

impl Game {
    pub fn new(proper: Sealed) -> Game {
        Game {
            journal: Journal::default(),
            elapsed_ms: 0,
            others: Vec::new(),
            opened: 0,
            brought: false,
            daily: None,
            challenge: None,
            finish: None,
            paused: false,
            board: Board::new(proper.puzzle()),
            history: History::default(),
            what_if: None,
            tally: Tally::default(),
            waits: Waits::new(proper.layout().area()),
            hint: None,
            checked: Checked::default(),
            discarded: None,
            proper,
        }
    }

    pub fn id(&self) -> PuzzleId {
        PuzzleId::of(self.proper.puzzle())
    }

    pub fn layout(&self) -> &Layout {
        self.proper.layout()
    }

    pub fn numbers(&self) -> Grid {
        self.board.numbers()
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn waits(&self) -> &Waits {
        &self.waits
    }

    pub fn help(&self) -> Help {
        self.tally.help
    }

    /// Keeps the open hint, which is not stored, if the board is still the same.
    pub fn keep_hint_of(&mut self, before: Game) {
        if before.board == self.board {
            self.hint = before.hint;
        }
    }

    pub fn is_solved(&self) -> bool {
        self.what_if.is_none() && is_solution(self.proper.puzzle(), &self.numbers())
    }

    /// Whether the player would miss this game.
    pub fn is_started(&self) -> bool {
        self.brought
            || self.lines().any(|line| line.journal.has_moves())
            || self.help().hints > 0
            || self.elapsed_ms >= STUDIED_MS
    }

    pub fn clock_runs(&self) -> bool {
        !self.paused && self.finish.is_none()
    }

    pub fn add_time(&mut self, ms: u32) {
        self.elapsed_ms = self.elapsed_ms.saturating_add(ms);
    }

    /// The history that moves go to: the what-if layer's while there is one.
    pub(super) fn active_history(&self) -> &History {
        self.what_if.as_ref().map_or(&self.history, |layer| &layer.history)
    }
}
