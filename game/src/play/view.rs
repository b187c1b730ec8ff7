//! What the play screen shows. Cells are parallel arrays, because large replies are slow on Android.

use chrono::NaiveDate;
use serde::Serialize;
use suguru_core::formats::link::{self, Name, Score};
use suguru_core::formats::puzzle_number;
use suguru_core::logic::Level;
use suguru_core::{Cell, DigitSet, Grid, Placement, PuzzleDraft, Region};
use ts_rs::TS;

use super::{Finish, Game, Help, PuzzleId, Solved, WhatIfView, tints};
use crate::settings::Settings;

/// What no move changes.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleView {
    pub puzzle: PuzzleDraft,
    pub level: Level,
    /// How much work the puzzle is within its level, from 1 to 3.
    pub stars: u8,
    pub bigger: bool,
    /// The short number by which two people see that they have the same grid.
    pub number: String,
    /// The code of this puzzle's link.
    pub code: String,
    /// A pastel from 0 to 5 for each region.
    pub tints: Vec<u8>,
    /// The largest number in the puzzle.
    pub largest: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameState")]
pub struct GameView {
    pub id: PuzzleId,
    /// The reply to a move or a beat leaves this out, if the reply before it was about the same game.
    #[serde(flatten)]
    #[ts(skip)]
    pub constant: Option<PuzzleView>,
    #[ts(type = "string | null")]
    pub daily: Option<NaiveDate>,
    /// The best of the friends' results, and whose it is.
    pub challenge: Option<Score>,
    pub challenger: Option<Name>,
    /// The code of a link that also carries `challenge`.
    pub to_beat_code: Option<String>,
    /// Whether the puzzle came from a link, a file or the editor.
    pub brought: bool,
    /// It is a friend's position, which is no game of the player's and never finishes.
    pub is_visit: bool,
    /// The clues and the player's numbers.
    pub numbers: Grid,
    pub notes: Vec<DigitSet>,
    /// The player's colour for each cell, or 0.
    pub colours: Vec<u8>,
    /// The regions that are full without a clash.
    pub earned: Vec<Region>,
    /// The numbers that one tap writes.
    pub quick: Vec<Placement>,
    /// Writing the first of `quick`, until there is none, solves the puzzle.
    pub can_finish: bool,
    /// How many cells have only some of their candidates noted.
    pub hand_noted: usize,
    /// The cells that are marked: wrong numbers, and both numbers of a clash.
    pub mistakes: Vec<Cell>,
    /// Those of `mistakes` that are marked for differing from the solution.
    pub wrong: Vec<Cell>,
    /// Check was the last thing done, so `wrong` has every wrong number.
    pub checked: bool,
    pub full_but_wrong: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub elapsed_ms: u32,
    pub paused: bool,
    #[serde(flatten)]
    pub help: Help,
    /// The other ways that this game went, on other devices.
    pub others: Vec<LineView>,
    pub what_if: Option<WhatIfView>,
    pub can_resume_what_if: bool,
    pub finish: Option<FinishView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FinishView {
    pub new_best: bool,
    /// The puzzle had been solved before, so this solve is not counted.
    pub solved_before: bool,
    /// For each cell, the time that led up to its number.
    pub cell_ms: Vec<u32>,
    /// For the job that reviews the solve.
    pub solved: Solved,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LineView {
    pub numbers: Grid,
    pub elapsed_ms: u32,
}

impl Game {
    pub fn view(&self, id: PuzzleId, settings: &Settings, whole: bool) -> GameView {
        let Settings { mistakes: show, quick_fill, .. } = *settings;
        let numbers = self.numbers();
        let wrong = self.marked_wrong(show);
        GameView {
            id,
            constant: whole.then(|| self.puzzle_view()),
            daily: self.daily.map(|run| run.date),
            challenge: None,
            challenger: None,
            to_beat_code: None,
            is_visit: false,
            brought: self.brought,
            notes: self.layout().places().map(|cell| self.board.notes(cell)).collect(),
            colours: self.board.squares.iter().map(|square| square.colour).collect(),
            earned: self.earned_regions(),
            quick: if quick_fill { self.quick_fills() } else { Vec::new() },
            can_finish: quick_fill && self.can_finish(),
            hand_noted: self.hand_noted(),
            checked: self.checked.is_fresh && self.what_if.is_none(),
            can_resume_what_if: self.discarded.is_some() && self.what_if.is_none(),
            mistakes: self.marked_mistakes(show, &wrong),
            wrong,
            full_but_wrong: self.layout().empty_cells(&numbers) == 0 && !self.is_solved(),
            numbers,
            can_undo: self.active_history().can_undo(),
            can_redo: self.active_history().can_redo(),
            elapsed_ms: self.elapsed_ms,
            paused: self.paused,
            help: self.help(),
            others: self
                .others
                .iter()
                .map(|line| LineView { numbers: line.numbers(), elapsed_ms: line.elapsed_ms })
                .collect(),
            what_if: self.what_if_view(),
            finish: self.finish.map(|finish| self.finish_view(finish)),
        }
    }

    fn puzzle_view(&self) -> PuzzleView {
        let (puzzle, layout) = (self.proper.puzzle(), self.layout());
        PuzzleView {
            puzzle: puzzle.to_draft(),
            level: self.proper.level(),
            stars: self.proper.stars(),
            bigger: layout.has_bigger_regions(),
            number: puzzle_number(puzzle),
            code: link::encode(puzzle),
            tints: tints(layout),
            largest: layout.largest_region(),
        }
    }

    fn finish_view(&self, finish: Finish) -> FinishView {
        let puzzle = self.proper.puzzle();
        FinishView {
            new_best: finish.new_best,
            solved_before: finish.solved_before,
            cell_ms: self.waits.cell_ms.clone(),
            solved: Solved {
                puzzle: puzzle.clone(),
                level: self.proper.level(),
                journal: Some(self.journal.to_text()),
                stalled_at: self.stalled_at(),
                help: self.help(),
            },
        }
    }
}
