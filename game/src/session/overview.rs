//! What Home shows: today's Dailies, the games in progress and the streak.

use std::cmp::Reverse;

use chrono::NaiveDate;
use serde::Serialize;
use suguru_core::logic::Level;
use suguru_core::{Grid, PuzzleDraft};
use ts_rs::TS;

use super::Session;
use crate::Moment;
use crate::daily::DailyKind;
use crate::learn::{TopicProgress, topics};
use crate::play::{Game, PuzzleId, tints};
use crate::results::{CalendarDay, DayStatus, Streak, solution_of};

/// What the screens outside play show.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Overview {
    /// The games in progress, the last opened first.
    pub games: Vec<GameSummary>,
    /// The kind of Daily that was played last.
    pub kind: DailyKind,
    /// Today, for that kind.
    pub today: CalendarDay,
    pub dailies: Vec<DailyBoard>,
    pub streak: Streak,
    pub rescue: Option<Rescue>,
    /// How many puzzles are solved.
    pub solved: usize,
    /// How many are in My puzzles.
    pub kept: usize,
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

/// A Daily of today as far as the player has come: its clues, the game in progress, or the solution.
#[derive(Clone, Debug, Serialize, TS)]
pub struct DailyBoard {
    pub kind: DailyKind,
    pub today: CalendarDay,
    /// The level of the next one of its kind.
    pub tomorrow: Level,
    pub puzzle: PuzzleDraft,
    pub numbers: Grid,
    pub tints: Vec<u8>,
}

/// An earlier Daily on which the streak hangs: it can still be solved on time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Rescue {
    pub kind: DailyKind,
    #[ts(type = "string")]
    pub date: NaiveDate,
    /// The days in a row before it.
    pub days: u32,
}

impl Session {
    pub(super) fn overview(&self, now: Moment) -> Option<Overview> {
        let mut games: Vec<_> = self.in_progress().collect();
        tiny_sort::stable::sort_by_key(&mut games, |(_, game)| Reverse(game.opened));
        let kind = self.last_kind();
        Some(Overview {
            games: games.into_iter().map(|(id, game)| self.summarise(id, game)).collect(),
            kind,
            today: self.calendar_day(kind, now.date(), now),
            dailies: DailyKind::ALL
                .into_iter()
                .map(|kind| self.daily_board(kind, now))
                .collect::<Option<_>>()?,
            streak: self.streak(now),
            rescue: self.rescue(now),
            solved: self.state.solves.len(),
            kept: self.state.shelf.len(),
            topics: topics(&self.state.profile.lessons),
        })
    }

    fn daily_board(&self, kind: DailyKind, now: Moment) -> Option<DailyBoard> {
        let date = now.date();
        let (puzzle, today) =
            (self.dailies.puzzle_on(kind, date)?, self.calendar_day(kind, date, now));
        let numbers = match today.status {
            DayStatus::Solved | DayStatus::SolvedLate => solution_of(&puzzle),
            _ => (self.unfinished())
                .find(|(_, game)| *game.proper.puzzle() == puzzle)
                .map(|(_, game)| game.numbers()),
        };
        Some(DailyBoard {
            kind,
            today,
            tomorrow: kind.level_on(date.succ_opt().unwrap_or(date)),
            numbers: numbers.unwrap_or_else(|| puzzle.givens().clone()),
            tints: tints(puzzle.layout()),
            puzzle: puzzle.to_draft(),
        })
    }

    fn summarise(&self, id: &PuzzleId, game: &Game) -> GameSummary {
        let (puzzle, numbers) = (game.proper.puzzle(), game.numbers());
        let clues = puzzle.givens().placements().count();
        let filled = numbers.placements().count() - clues;
        GameSummary {
            id: id.clone(),
            puzzle: puzzle.to_draft(),
            percent_filled: 100 * filled / (puzzle.layout().cell_count() - clues).max(1),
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
