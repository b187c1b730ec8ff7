//! The first solve of a puzzle, as it is kept for good.

use chrono::NaiveDate;
use suguru_core::Puzzle;
use suguru_core::formats::link::{self, Score};

use super::{Category, Pace};
use crate::play::{Game, Help, Journal, PuzzleId, Spent};
use crate::small::set_of;

/// Its puzzle and journals stay text until they are shown, so that a long past loads quickly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    pub id: PuzzleId,
    pub category: Category,
    pub elapsed_ms: u32,
    pub help: Help,
    pub epoch_ms: i64,
    /// The puzzle as a link's code. Version 1 did not store it.
    pub code: Option<String>,
    pub daily: Option<NaiveDate>,
    /// What version 2 kept in place of a journal.
    pub pace: Option<Pace>,
    pub journal: Option<String>,
    /// The journals of later solves, by which an unfinished copy of one is known to be over.
    pub replays: Vec<String>,
}

impl Solve {
    pub fn of(id: &PuzzleId, game: &Game, epoch_ms: i64) -> Solve {
        Solve {
            id: id.clone(),
            category: Category::of(&game.proper),
            elapsed_ms: game.elapsed_ms,
            help: game.help(),
            epoch_ms,
            code: Some(link::encode(game.proper.puzzle())),
            daily: game.daily.map(|run| run.date),
            pace: None,
            journal: Some(game.journal().to_text()),
            replays: Vec::new(),
        }
    }

    pub fn score(&self) -> Score {
        self.spent().score()
    }

    pub fn spent(&self) -> Spent {
        Spent { elapsed_ms: self.elapsed_ms, help: self.help }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let puzzle = link::decode(self.code.as_ref()?).ok()?.puzzle;
        (PuzzleId::of(&puzzle) == self.id).then_some(puzzle)
    }

    /// Every journal of this puzzle that ended in a solve.
    pub fn finished_lines(&self) -> Vec<Journal> {
        self.journal.iter().chain(&self.replays).filter_map(|it| Journal::from_text(it)).collect()
    }

    /// With what is true of its puzzle, however it was solved.
    pub fn known_as(&self, puzzle: &Puzzle, daily: Option<NaiveDate>) -> Solve {
        Solve { code: Some(link::encode(puzzle)), daily, ..self.clone() }
    }

    /// Takes what it lacks from another record of its puzzle, and says whether there was any.
    pub fn learn_from(&mut self, other: Solve) -> bool {
        let before = self.clone();
        self.code = self.code.take().or(other.code);
        self.daily = self.daily.or(other.daily);
        if (self.epoch_ms, self.elapsed_ms) == (other.epoch_ms, other.elapsed_ms) {
            self.help.hinted = self.help.hinted.or(other.help.hinted);
            self.pace = self.pace.take().or(other.pace);
            self.journal = self.journal.take().or(other.journal.clone());
        }
        self.replays = set_of(self.replays.drain(..).chain(other.replays).chain(other.journal));
        self.replays.retain(|replay| Some(replay) != self.journal.as_ref());
        *self != before
    }
}
