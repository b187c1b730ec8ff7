use chrono::NaiveDate;
use suguru_core::formats::Challenge;
use suguru_core::{Cell, Digit, Grid, Layout, Placement, Proper};

use super::board::{Board, Square};
use super::effort::Effort;
use super::history::History;
use super::mistakes::Checked;
use super::what_if::{Discarded, WhatIf};
use super::{Hint, PuzzleId};

/// A player who has studied a board this long has started it, with or without a move.
const STUDIED_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub proper: Proper,
    /// Rises each time a game is opened; the highest is the current game. No clock can upset it.
    pub opened: u32,
    /// Whether the puzzle came from outside, and so cannot be replaced by making another.
    pub brought: bool,
    pub daily: Option<DailyRun>,
    pub challenge: Option<Challenge>,
    pub finish: Option<Finish>,
    pub paused: bool,
    pub board: Board,
    pub history: History,
    pub what_if: Option<WhatIf>,
    pub effort: Effort,
    /// The hint for this very position, so that asking for it again costs no second hint.
    pub hint: Option<Hint>,
    pub checked: Checked,
    /// The what-if that was discarded since the last move.
    pub discarded: Option<Discarded>,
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
    pub fn new(proper: Proper) -> Game {
        Game {
            opened: 0,
            brought: false,
            daily: None,
            challenge: None,
            finish: None,
            paused: false,
            board: Board::new(proper.puzzle()),
            history: History::default(),
            what_if: None,
            effort: Effort::new(proper.layout().cell_count()),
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

    pub fn elapsed_ms(&self) -> u32 {
        self.effort.elapsed_ms
    }

    pub fn hints(&self) -> u16 {
        self.effort.hints
    }

    /// Keeps the open hint and Check's marks, which are not stored, if the board is still the same.
    pub fn keep_marks_of(&mut self, before: Game) {
        if before.board == self.board {
            (self.hint, self.checked) = (before.hint, before.checked);
            self.discarded = before.discarded;
        }
    }

    pub fn is_solved(&self) -> bool {
        self.what_if.is_none() && self.numbers() == *self.proper.solution()
    }

    /// Whether the player would miss this game.
    pub fn is_started(&self) -> bool {
        self.brought
            || self.what_if.is_some()
            || self.history.can_undo()
            || self.history.can_redo()
            || self.hints() > 0
            || self.elapsed_ms() >= STUDIED_MS
    }

    pub fn clock_runs(&self) -> bool {
        !self.paused && self.finish.is_none()
    }

    pub fn add_time(&mut self, ms: u32) {
        self.effort.elapsed_ms = self.effort.elapsed_ms.saturating_add(ms);
    }

    /// Whether a stored game holds together, so that nothing done to it later can panic.
    pub fn is_sound(&self) -> bool {
        let layout = self.layout();
        let allowed = |cell: Cell, square: Square| {
            let fits = |digit: Digit| layout.digits_at(cell).contains(digit);
            layout.contains(cell)
                && square.number.is_none_or(fits)
                && self.proper.puzzle().givens()[cell]
                    .is_none_or(|clue| square.number == Some(clue))
        };
        let sound = |board: &Board, history: &History| {
            board.squares.len() == layout.cell_count()
                && layout.cells().all(|cell| allowed(cell, board.squares[cell]))
                && history.all(allowed)
        };
        self.effort.fits(layout.cell_count())
            && sound(&self.board, &self.history)
            && self.what_if.as_ref().is_none_or(|layer| sound(&layer.base, &layer.history))
            && self.finish.is_some() == self.is_solved()
    }

    /// The history that moves go to: the what-if layer's while there is one.
    pub(super) fn active_history(&self) -> &History {
        self.what_if.as_ref().map_or(&self.history, |layer| &layer.history)
    }

    /// Runs `travel` on the active history and the board.
    pub(super) fn with_history(&mut self, travel: impl FnOnce(&mut History, &mut Board)) {
        let history = self.what_if.as_mut().map_or(&mut self.history, |layer| &mut layer.history);
        travel(history, &mut self.board);
        self.hint = None;
        self.discarded = None;
        self.checked.age(&self.board.numbers());
    }

    /// Makes whatever `edit` does to the board one move.
    pub(super) fn make_move(&mut self, edit: impl FnOnce(&mut Board, &Layout)) {
        let mut after = self.board.clone();
        edit(&mut after, self.layout());
        if after != self.board {
            self.with_history(|history, board| {
                history.record(board, &after);
                *board = after;
            });
        }
    }

    pub(super) fn place(&mut self, number: Placement) {
        if self.board.squares[number.cell].number != Some(number.digit) {
            self.credit(number.cell);
            self.make_move(|board, layout| board.place(layout, number));
        }
    }

    /// Ends the wait for a number. One that is only tried ends none.
    pub(super) fn credit(&mut self, cell: Cell) {
        if self.what_if.is_none() {
            let position = self.right_numbers();
            self.effort.credit(cell, position);
        }
    }
}
