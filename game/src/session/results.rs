//! Solved puzzles: the way to their results, their pages, the history, and playing them again.

use chrono::{Datelike, NaiveDate};
use suguru_core::Proper;

use super::Session;
use crate::daily::DailyKind;
use crate::play::PuzzleId;
use crate::results::{DayStatus, HistoryEntry, Solve, SolveView, is_milestone};
use crate::{Moment, Outcome, Refusal};

const HISTORY_PAGE: usize = 30;

impl Session {
    pub(super) fn open_daily(
        &mut self,
        kind: DailyKind,
        date: NaiveDate,
        now: Moment,
    ) -> Result<Outcome, Refusal> {
        let solved = self.solve_on(kind, date).map(|solve| solve.id.clone());
        if solved.is_none() {
            self.play_daily(kind, date, now)?;
        }
        Ok(Outcome::Opened { solved, arrival: None })
    }

    pub(super) fn play_again(&mut self, id: &PuzzleId, now: Moment) -> Result<(), Refusal> {
        let puzzle = self.state.solves.get(id).and_then(Solve::puzzle);
        let proper = Proper::new(puzzle.ok_or(Refusal::NoSuchSolve)?)?;
        self.forget_finished(id);
        self.open(proper, now).map(drop)
    }

    pub(super) fn forget_finished(&mut self, id: &PuzzleId) {
        if self.state.games.get(id).is_some_and(|game| game.finish.is_some()) {
            self.delete(id);
        }
    }

    pub(super) fn result(&self, id: &PuzzleId) -> Result<SolveView, Refusal> {
        let solve = self.state.solves.get(id).ok_or(Refusal::NoSuchSolve)?;
        let (days, daily) = (&self.state.days, solve.daily);
        let streak = daily.map_or(0, |date| self.streak_made_by(solve, date));
        // Another kind on the same day adds nothing to the streak or the month.
        let new_day = daily.filter(|&date| self.first_solve_on(date) == Some(solve));
        Ok(SolveView {
            board: solve.board(),
            late: daily.and_then(|date| days.status(date)) == Some(DayStatus::SolvedLate),
            streak,
            milestone: new_day.is_some() && is_milestone(streak),
            perfect_month: new_day.is_some_and(|date| self.completes_month(solve, date)),
            best: self.state.solves.is_record(solve),
            duels: self.duels(solve),
            replaying: self.in_progress().any(|(other, _)| other == id),
            solve: solve.summary(),
        })
    }

    /// A Daily that is finished a day late may join the next day's, which was solved first.
    fn streak_made_by(&self, solve: &Solve, date: NaiveDate) -> u32 {
        let came_first = |&next: &NaiveDate| {
            self.first_solve_on(next).is_some_and(|other| other.epoch_ms < solve.epoch_ms)
        };
        let days = &self.state.days;
        match days.run_up_to(date) {
            0 => 0,
            run => {
                date.succ_opt().filter(came_first).map_or(run, |next| days.run_up_to(next).max(run))
            }
        }
    }

    /// Whether every other day of its month had a Daily solved before this one.
    fn completes_month(&self, solve: &Solve, date: NaiveDate) -> bool {
        let mut month = (1..=31).filter_map(|day| date.with_day(day));
        month.clone().all(|day| self.state.days.status(day).is_some())
            && month.all(|day| {
                self.first_solve_on(day).is_none_or(|first| first.epoch_ms <= solve.epoch_ms)
            })
    }

    pub(super) fn history(&self, skip: usize) -> Vec<HistoryEntry> {
        let page = self.state.solves.latest_first().into_iter().skip(skip).take(HISTORY_PAGE);
        page.map(Solve::history_entry).collect()
    }

    pub(super) fn first_solve_on(&self, date: NaiveDate) -> Option<&Solve> {
        let solves = DailyKind::ALL.into_iter().filter_map(|kind| self.solve_on(kind, date));
        solves.min_by_key(|solve| solve.epoch_ms)
    }

    /// The solve of a date's Daily.
    pub(super) fn solve_on(&self, kind: DailyKind, date: NaiveDate) -> Option<&Solve> {
        self.state.days.status(date)?;
        self.state.solves.get(&PuzzleId::of(&self.dailies.puzzle_on(kind, date)?))
    }
}
