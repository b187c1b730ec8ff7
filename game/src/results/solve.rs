//! The first solve of a puzzle, as it is kept for good.

use chrono::NaiveDate;
use suguru_core::Puzzle;
use suguru_core::formats::link;

use super::{Category, Pace, Score};
use crate::learn::Topic;
use crate::play::{Game, PuzzleId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    pub id: PuzzleId,
    pub category: Category,
    pub elapsed_ms: u32,
    pub hints: u16,
    pub epoch_ms: i64,
    pub details: Details,
}

/// What a result's page needs beyond the figures. Version 1 stored none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Details {
    /// The puzzle as a link's code. It is read only when it is shown, so a long past loads quickly.
    pub code: Option<String>,
    pub daily: Option<NaiveDate>,
    /// The hardest lesson among the hints taken.
    pub hinted: Option<Topic>,
    pub pace: Option<Pace>,
}

impl Solve {
    pub fn of(id: &PuzzleId, game: &Game, epoch_ms: i64) -> Solve {
        let effort = &game.effort;
        Solve {
            id: id.clone(),
            category: Category::of(&game.proper),
            elapsed_ms: game.elapsed_ms(),
            hints: game.hints(),
            epoch_ms,
            details: Details {
                hinted: effort.hinted,
                pace: Pace::of(&effort.cell_ms, effort.stalled_at.as_ref()),
                ..Details::of(game.proper.puzzle(), game.daily.map(|run| run.date))
            },
        }
    }

    pub fn score(&self) -> Score {
        Score { hints: self.hints, seconds: self.elapsed_ms / 1000 }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let puzzle = link::decode(self.details.code.as_ref()?).ok()?.puzzle;
        (PuzzleId::of(&puzzle) == self.id).then_some(puzzle)
    }

    /// Takes what it lacks from another record of its puzzle, and says whether there was any.
    pub fn learn_from(&mut self, other: Solve) -> bool {
        let before = self.details.clone();
        let Details { code, daily, hinted, pace } = other.details;
        self.details.code = self.details.code.take().or(code);
        self.details.daily = self.details.daily.or(daily);
        if (self.epoch_ms, self.elapsed_ms) == (other.epoch_ms, other.elapsed_ms) {
            self.details.hinted = self.details.hinted.or(hinted);
            self.details.pace = self.details.pace.take().or(pace);
        }
        self.details != before
    }
}

impl Details {
    /// What is true of a puzzle, however it was solved.
    pub fn of(puzzle: &Puzzle, daily: Option<NaiveDate>) -> Details {
        Details { code: Some(link::encode(puzzle)), daily, ..Details::default() }
    }
}
