//! What Home shows: today's Daily, the games in progress and the streak.

use std::cmp::Reverse;

use chrono::NaiveDate;
use serde::Serialize;
use suguru_core::logic::Level;
use suguru_core::{Grid, Puzzle, PuzzleDraft};
use ts_rs::TS;

use super::Session;
use crate::learn::{TopicProgress, topics};
use crate::play::{Game, PuzzleId, tints};
use crate::results::{CalendarDay, Streak, solution_of};
use crate::{Moment, daily};

/// What the screens outside play show.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Overview {
    /// The games in progress, the last opened first.
    pub games: Vec<GameSummary>,
    pub today: CalendarDay,
    pub daily: DailyBoard,
    /// The level of the next Daily.
    pub tomorrow: Level,
    pub streak: Streak,
    pub rescue: Option<Rescue>,
    /// How many puzzles are solved.
    pub solved: usize,
    pub topics: Vec<TopicProgress>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    pub id: PuzzleId,
    pub puzzle: PuzzleDraft,
    pub numbers: Grid,
    pub tints: Vec<u8>,
    pub level: Level,
    pub bigger: bool,
    #[ts(type = "string | null")]
    pub daily: Option<NaiveDate>,
    /// The share of the empty cells that now have a number.
    pub percent_filled: usize,
    pub elapsed_ms: u32,
    /// The puzzle is solved, and is being played once more.
    pub again: bool,
}

/// Today's Daily as far as the player has come: its clues, the game in progress, or the solution.
#[derive(Clone, Debug, Serialize, TS)]
pub struct DailyBoard {
    pub puzzle: PuzzleDraft,
    pub numbers: Grid,
    pub tints: Vec<u8>,
}

/// An earlier Daily on which the streak hangs: it can still be solved on time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Rescue {
    #[ts(type = "string")]
    pub date: NaiveDate,
    /// The days in a row before it.
    pub days: u32,
}

impl Session {
    pub(super) fn overview(&self, now: Moment) -> Option<Overview> {
        let mut games: Vec<_> = self.in_progress().collect();
        games.sort_by_cached_key(|(_, game)| Reverse(game.opened));
        let today = now.date();
        Some(Overview {
            games: games.into_iter().map(|(id, game)| self.summarise(id, game)).collect(),
            today: self.calendar_day(today, now),
            daily: self.daily_board(today, self.dailies.puzzle_on(today)?),
            tomorrow: daily::level_on(today.succ_opt().unwrap_or(today)),
            streak: self.streak(now),
            rescue: self.rescue(now),
            solved: self.state.solves.len(),
            topics: topics(&self.state.profile.lessons),
        })
    }

    fn daily_board(&self, date: NaiveDate, puzzle: Puzzle) -> DailyBoard {
        let numbers = match self.state.days.status(date) {
            Some(_) => solution_of(&puzzle),
            None => (self.unfinished())
                .find(|(_, game)| *game.proper.puzzle() == puzzle)
                .map(|(_, game)| game.numbers()),
        };
        DailyBoard {
            numbers: numbers.unwrap_or_else(|| puzzle.givens().clone()),
            tints: tints(puzzle.layout()),
            puzzle: puzzle.to_draft(),
        }
    }

    fn summarise(&self, id: &PuzzleId, game: &Game) -> GameSummary {
        let (puzzle, numbers) = (game.proper.puzzle(), game.numbers());
        let clues = puzzle.givens().placements().count();
        let filled = numbers.placements().count() - clues;
        GameSummary {
            id: id.clone(),
            puzzle: puzzle.to_draft(),
            percent_filled: 100 * filled / (numbers.len() - clues).max(1),
            numbers,
            tints: tints(puzzle.layout()),
            level: game.proper.level(),
            bigger: game.proper.layout().has_bigger_regions(),
            daily: game.daily.map(|run| run.date),
            elapsed_ms: game.elapsed_ms,
            again: self.state.solves.contains(id),
        }
    }
}
