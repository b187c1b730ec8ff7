//! A solve as its page and the history show it.

use chrono::NaiveDate;
use serde::Serialize;
use suguru_core::counter::{COUNT_BUDGET, Solutions, count};
use suguru_core::formats::{link, puzzle_number};
use suguru_core::{Grid, Proper, Puzzle, PuzzleDraft};
use ts_rs::TS;

use super::{Category, Duel, Pace, Solve};
use crate::play::{Entry, Game, Help, Journal, PuzzleId, Solved, tints};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SolveSummary {
    pub id: PuzzleId,
    pub category: Category,
    pub elapsed_ms: u32,
    #[serde(flatten)]
    pub help: Help,
    pub epoch_ms: i64,
    #[ts(type = "string | null")]
    pub daily: Option<NaiveDate>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct HistoryEntry {
    pub solve: SolveSummary,
    /// None for a solve from before puzzles were kept.
    pub puzzle: Option<PuzzleDraft>,
    pub tints: Vec<u8>,
}

/// The first solve of a puzzle. Playing it again changes nothing here but `replaying`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SolveView {
    pub solve: SolveSummary,
    /// None for a solve from before puzzles were kept.
    pub board: Option<SolvedBoard>,
    /// A Daily that counts for no streak.
    pub late: bool,
    /// The Dailies in a row once this one was solved; 0 for any other solve.
    pub streak: u32,
    /// This solve brought the streak to a round number.
    pub milestone: bool,
    /// This solve left no day of its month without a solved Daily.
    #[serde(rename = "perfectMonth")]
    pub perfect_month: bool,
    /// Whether it has beaten all other times of its size and level.
    pub best: bool,
    /// Against each friend's result, the best first.
    pub duels: Vec<Duel>,
    pub replaying: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SolvedBoard {
    pub puzzle: PuzzleDraft,
    pub numbers: Grid,
    pub tints: Vec<u8>,
    pub number: String,
    pub code: String,
    /// For each cell, about the time that led up to its number. Empty if that is not known.
    pub cell_ms: Vec<u32>,
    /// The same in a few rows of blocks, each from 0 for quick to 3 for slow.
    pub blocks: Vec<Vec<u8>>,
    pub solved: Solved,
}

/// Without grading the puzzle, which can take far longer.
pub fn solution_of(puzzle: &Puzzle) -> Option<Grid> {
    match count(puzzle, &mut { COUNT_BUDGET }) {
        Ok(Solutions::One(solution)) => Some(solution),
        _ => None,
    }
}

impl Solve {
    pub fn summary(&self) -> SolveSummary {
        SolveSummary {
            id: self.id.clone(),
            category: self.category,
            elapsed_ms: self.elapsed_ms,
            help: self.help,
            epoch_ms: self.epoch_ms,
            daily: self.daily,
        }
    }

    pub fn history_entry(&self) -> HistoryEntry {
        let puzzle = self.puzzle();
        HistoryEntry {
            solve: self.summary(),
            tints: puzzle.as_ref().map(|puzzle| tints(puzzle.layout())).unwrap_or_default(),
            puzzle: puzzle.map(|puzzle| puzzle.to_draft()),
        }
    }

    /// Plays the solve's journal through, as [`Game::replay`] does. None if it has none that fits.
    pub(crate) fn replay(
        &self,
        puzzle: Puzzle,
        solution: Grid,
        watch: impl FnMut(&Game, &Entry),
    ) -> Option<Game> {
        let proper = Proper::recall(puzzle, solution, self.category.level).ok()?;
        Game::replay(proper.into(), Journal::from_text(self.journal.as_ref()?)?, watch)
    }

    pub(crate) fn for_review(&self, puzzle: Puzzle) -> Solved {
        let (level, journal) = (self.category.level, self.journal.clone());
        Solved { puzzle, level, help: self.help, journal, stalled_at: None }
    }

    pub fn board(&self) -> Option<SolvedBoard> {
        let puzzle = self.puzzle()?;
        let solution = solution_of(&puzzle)?;
        let layout = puzzle.layout();
        let replayed = || {
            let game = self.replay(puzzle.clone(), solution.clone(), |_, _| {})?;
            Pace::of(&game.waits().cell_ms, game.stalled_at().as_ref())
        };
        let pace = self.pace.clone().filter(|pace| pace.fits(layout)).or_else(replayed);
        let pace = pace.as_ref();
        Some(SolvedBoard {
            puzzle: puzzle.to_draft(),
            tints: tints(layout),
            number: puzzle_number(&puzzle),
            code: link::encode(&puzzle),
            cell_ms: pace.map(|pace| pace.cell_ms()).unwrap_or_default(),
            blocks: pace.map(|pace| pace.blocks(layout)).unwrap_or_default(),
            solved: Solved {
                stalled_at: pace.map(|pace| pace.stalled_at(&solution)),
                ..self.for_review(puzzle)
            },
            numbers: solution,
        })
    }
}
