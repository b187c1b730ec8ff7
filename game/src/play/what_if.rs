//! The what-if layer: suppose a number, play on, and come back. It never reads the solution.

use std::cmp::Reverse;

use serde::Serialize;
use suguru_core::logic::DeadEnd;
use suguru_core::{Cell, Clash, Layout, Placement, clashes, is_solution};
use ts_rs::TS;

use super::board::Board;
use super::history::History;
use super::{Event, Feedback, Game, Stroke};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhatIf {
    /// The board as it was, which Discard restores.
    pub base: Board,
    pub history: History,
}

/// A what-if as it stood when it was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discarded {
    board: Board,
    history: History,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WhatIfView {
    /// The trial's numbers in the order they were placed. The first is the supposition.
    pub numbers: Vec<Placement>,
    pub contradiction: Option<Contradiction>,
    /// Every number up to the contradiction was forced, so the supposition is false.
    pub refuted: bool,
    /// The cells that a dead end leaves without a number.
    pub dead: Vec<Cell>,
    /// The board could not be finished before the trial began, so nothing is blamed on the trial.
    pub broken_before: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Contradiction {
    Clash { clash: Clash },
    DeadEnd { dead_end: DeadEnd },
}

impl WhatIf {
    /// The trial's numbers in the order they were placed.
    fn numbers(&self, board: &Board) -> Vec<Placement> {
        let is_new = |number: &Placement| self.base.squares[number.cell].number.is_none();
        let mut numbers: Vec<Placement> = board.numbers().placements().filter(is_new).collect();
        tiny_sort::stable::sort_by_key(&mut numbers, |number| {
            Reverse(self.history.age_of_number(number.cell))
        });
        numbers
    }

    /// Replays the trial's numbers on the base, up to the first contradiction.
    pub fn view(&self, layout: &Layout, board: &Board) -> WhatIfView {
        let numbers = self.numbers(board);
        let mut grid = self.base.numbers();
        let mut candidates = self.base.proved(layout);
        let broken_before = !clashes(layout, &grid).is_empty() || candidates.dead_end().is_some();
        let mut forced = true;
        let mut contradiction = None;
        for (index, &number) in numbers.iter().enumerate().filter(|_| !broken_before) {
            forced &= index == 0 || candidates.forces(number);
            grid[number.cell] = Some(number.digit);
            candidates.place(number);
            let clash = clashes(layout, &grid).first().map(|&clash| Contradiction::Clash { clash });
            contradiction =
                clash.or(candidates.dead_end().map(|dead_end| Contradiction::DeadEnd { dead_end }));
            if contradiction.is_some() {
                break;
            }
        }
        let dead = match contradiction {
            Some(Contradiction::DeadEnd { dead_end: DeadEnd::NoCandidate { cell } }) => vec![cell],
            Some(Contradiction::DeadEnd { dead_end: DeadEnd::NoSpot { region, .. } }) => layout
                .cells_of(region)
                .iter()
                .copied()
                .filter(|&cell| grid[cell].is_none())
                .collect(),
            Some(Contradiction::Clash { .. }) | None => Vec::new(),
        };
        let refuted = forced && contradiction.is_some();
        WhatIfView { numbers, contradiction, refuted, dead, broken_before }
    }
}

impl Game {
    pub(super) fn what_if_view(&self) -> Option<WhatIfView> {
        self.what_if.as_ref().map(|layer| layer.view(self.layout(), &self.board))
    }

    pub(super) fn start_what_if(&mut self) {
        self.what_if = Some(WhatIf { base: self.board.clone(), history: History::default() });
    }

    pub(super) fn keep_what_if(&mut self, at_ms: u32) {
        if let Some(layer) = self.what_if.take() {
            // Only now is it known that the wait ended in a number.
            if let Some(supposed) = layer.numbers(&self.board).first() {
                self.waits.credit(supposed.cell, at_ms, layer.base.numbers());
            }
            self.history.append(layer.history);
        }
    }

    /// A trial that fills the board within the rules has solved the puzzle.
    pub(super) fn keep_what_if_once_complete(&mut self) {
        if self.what_if.is_some() && is_solution(self.proper.puzzle(), &self.numbers()) {
            self.record(Event::Keep);
        }
    }

    pub(super) fn discard_what_if(&mut self) {
        if let Some(WhatIf { base, history }) = self.what_if.take() {
            let board = std::mem::replace(&mut self.board, base);
            self.discarded = history.can_undo().then_some(Discarded { board, history });
        }
    }

    pub(super) fn resume_what_if(&mut self) {
        if let Some(Discarded { board, history }) = self.discarded.take() {
            let base = std::mem::replace(&mut self.board, board);
            self.what_if = Some(WhatIf { base, history });
        }
    }

    pub(super) fn strike_supposed(&mut self) -> Feedback {
        let refuted = self.what_if_view().filter(|view| view.refuted);
        let Some(supposed) = refuted.and_then(|view| view.numbers.first().copied()) else {
            return Feedback::Refused;
        };
        self.record(Event::Discard);
        self.make_move([Stroke::Strike(supposed)]);
        Feedback::Done
    }
}
