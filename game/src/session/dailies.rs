//! Playing the Dailies: which dates are open, what counts as on time, and the calendar.

use chrono::{Datelike, Days, NaiveDate};
use suguru_core::{Proper, Puzzle};

use super::{Rescue, Session};
use crate::daily::DailyKind;
use crate::play::{DailyRun, Game};
use crate::results::{CalendarDay, Category, DayStatus, Solve, Streak};
use crate::{Moment, Refusal};

/// Reminders are set this many days ahead, so they stop for a player who has left.
const DAYS_AHEAD: usize = 28;

impl Session {
    pub(super) fn play_daily(
        &mut self,
        kind: DailyKind,
        date: NaiveDate,
        now: Moment,
    ) -> Result<(), Refusal> {
        if self.calendar_day(kind, date, now).status == DayStatus::Unavailable {
            return Err(Refusal::NoSuchDaily);
        }
        let puzzle = self.dailies.puzzle_on(kind, date).ok_or(Refusal::NoSuchDaily)?;
        self.open(Proper::new(puzzle)?, now).map(drop)
    }

    /// Which Daily a grid is, if its day has come, were it opened now.
    pub(super) fn run_of(&self, puzzle: &Puzzle, now: Moment) -> Option<DailyRun> {
        let date = self.dailies.date_of(puzzle, now.date())?;
        Some(DailyRun { date, opened_on_time: date >= self.earliest_today(now) })
    }

    /// A Daily opened on its date may be finished on the next, so that midnight breaks no streak.
    pub(super) fn is_on_time(&self, run: DailyRun, now: Moment) -> bool {
        run.opened_on_time && Some(run.date) >= self.earliest_today(now).pred_opt()
    }

    pub(super) fn streak(&self, now: Moment) -> Streak {
        let still_on_time =
            self.open_runs().map(|(_, run)| run).filter(|&run| self.is_on_time(run, now));
        let open_day = still_on_time.map(|run| run.date).fold(self.earliest_today(now), Ord::min);
        self.state.days.streak(open_day, now)
    }

    pub(super) fn rescue(&self, now: Moment) -> Option<Rescue> {
        let due =
            self.open_runs().filter(|&(_, run)| run.date < now.date() && self.is_on_time(run, now));
        let (kind, DailyRun { date, .. }) = due.min_by_key(|(_, run)| run.date)?;
        let days = self.state.days.run_up_to(date.pred_opt()?);
        (days > 0).then_some(Rescue { kind, date, days })
    }

    /// Whether a game is a Daily that was opened on its day, and so recently that it may count.
    pub(super) fn holds_a_day(&self, game: &Game) -> bool {
        let runs = self.state.games.values().filter_map(|game| game.daily);
        let latest = runs.filter(|run| run.opened_on_time).map(|run| run.date).max();
        let oldest = latest.and_then(|date| date.checked_sub_days(Days::new(2)));
        game.daily.is_some_and(|run| run.opened_on_time && Some(run.date) >= oldest)
    }

    /// The coming days, from today, on which no Daily is solved.
    pub(super) fn unsolved_days(&self, now: Moment) -> Vec<CalendarDay> {
        let dates = now.date().iter_days().take(DAYS_AHEAD);
        let unsolved = dates.filter(|&date| self.state.days.status(date).is_none());
        let kind = self.last_kind();
        unsolved.map(|date| self.calendar_day(kind, date, now)).collect()
    }

    pub(super) fn calendar(
        &self,
        kind: DailyKind,
        year: i32,
        month: u32,
        now: Moment,
    ) -> Option<Vec<CalendarDay>> {
        let dates = NaiveDate::from_ymd_opt(year, month, 1)?.iter_days();
        let dates = dates.take_while(|date| date.month() == month);
        Some(dates.map(|date| self.calendar_day(kind, date, now)).collect())
    }

    pub(super) fn calendar_day(
        &self,
        kind: DailyKind,
        date: NaiveDate,
        now: Moment,
    ) -> CalendarDay {
        let mut runs = self.in_progress().filter_map(|(_, game)| run_and_kind(game));
        let unsolved = if runs.any(|(other, run)| (other, run.date) == (kind, date)) {
            DayStatus::Started
        } else if kind.is_out(date, now.date()) {
            DayStatus::Unplayed
        } else {
            DayStatus::Unavailable
        };
        let (day, solve) = (self.state.days.status(date), self.solve_on(kind, date));
        // An early release kept some days without their solve, and had only the classic kind.
        let is_solved =
            solve.is_some() || (kind == DailyKind::Classic && self.first_solve_on(date).is_none());
        let status = day.filter(|_| is_solved).unwrap_or(unsolved);
        CalendarDay {
            date,
            level: kind.level_on(date),
            status,
            day,
            score: solve.map(Solve::score),
        }
    }

    /// The kind on the board, or else of the latest date that was played, unfinished ones first.
    pub(super) fn last_kind(&self) -> DailyKind {
        let current = self.current.as_ref().and_then(|id| self.state.games.get(id));
        let games = self.in_progress().filter_map(|(_, game)| {
            let (kind, run) = run_and_kind(game)?;
            Some(((run.date, true, i64::from(game.opened)), kind))
        });
        let solves = (self.state.solves.iter()).filter_map(|solve| {
            Some(((solve.daily?, false, solve.epoch_ms), solve.category.daily_kind()?))
        });
        let latest = || games.chain(solves).max_by_key(|&(when, _)| when).map(|(_, kind)| kind);
        current.and_then(run_and_kind).map(|(kind, _)| kind).or_else(latest).unwrap_or_default()
    }

    /// The Dailies that were opened and are not solved, on days that do not count yet.
    fn open_runs(&self) -> impl Iterator<Item = (DailyKind, DailyRun)> {
        let unsolved = self.unfinished().filter(|(id, _)| !self.state.solves.contains(id));
        let runs = unsolved.filter_map(|(_, game)| run_and_kind(game));
        runs.filter(|(_, run)| self.state.days.status(run.date) != Some(DayStatus::Solved))
    }

    fn earliest_today(&self, now: Moment) -> NaiveDate {
        self.state.profile.travel.earliest_today(now)
    }
}

fn run_and_kind(game: &Game) -> Option<(DailyKind, DailyRun)> {
    Category::of(&game.proper).daily_kind().zip(game.daily)
}
