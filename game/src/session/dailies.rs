//! Playing the Daily: which dates are open, what counts as on time, and the calendar.

use chrono::{Datelike, Days, NaiveDate};
use suguru_core::{Proper, Puzzle};

use super::{Rescue, Session};
use crate::daily::Table;
use crate::play::{DailyRun, Game};
use crate::results::{CalendarDay, DayStatus, Solve, Streak};
use crate::{Moment, Refusal, daily};

/// Reminders are set this many days ahead, so they stop for a player who has left.
const DAYS_AHEAD: usize = 28;

impl Session {
    /// Whether today or a solved day lies outside the Dailies that are here.
    pub fn lacks_dailies(&self, now: Moment) -> bool {
        let mut solved = self.state.days.all().keys().copied();
        let mut edges = [Some(now.date()), solved.next(), solved.next_back()].into_iter().flatten();
        edges.any(|date| !self.dailies.has(date))
    }

    /// Takes the whole table: the bytes of `game/src/daily/table.bin`.
    pub fn take_dailies(&mut self, table: Vec<u8>) {
        self.dailies = Table(table.into());
    }

    pub(super) fn play_daily(&mut self, date: NaiveDate, now: Moment) -> Result<(), Refusal> {
        if self.calendar_day(date, now).status == DayStatus::Unavailable {
            return Err(Refusal::NoSuchDaily);
        }
        let puzzle = self.dailies.puzzle_on(date).ok_or(Refusal::NoSuchDaily)?;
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
        let still_on_time = self.open_runs().filter(|&run| self.is_on_time(run, now));
        let open_day = still_on_time.map(|run| run.date).fold(self.earliest_today(now), Ord::min);
        self.state.days.streak(open_day, now)
    }

    pub(super) fn rescue(&self, now: Moment) -> Option<Rescue> {
        let due =
            self.open_runs().filter(|&run| run.date < now.date() && self.is_on_time(run, now));
        let date = due.map(|run| run.date).min()?;
        let days = self.state.days.run_up_to(date.pred_opt()?);
        (days > 0).then_some(Rescue { date, days })
    }

    /// Whether a game is a Daily that was opened on its day, and so recently that it may count.
    pub(super) fn holds_a_day(&self, game: &Game) -> bool {
        let runs = self.state.games.values().filter_map(|game| game.daily);
        let latest = runs.filter(|run| run.opened_on_time).map(|run| run.date).max();
        let oldest = latest.and_then(|date| date.checked_sub_days(Days::new(2)));
        game.daily.is_some_and(|run| run.opened_on_time && Some(run.date) >= oldest)
    }

    /// The coming days, from today, whose Daily is not solved.
    pub(super) fn unsolved_days(&self, now: Moment) -> Vec<CalendarDay> {
        let dates = now.date().iter_days().take(DAYS_AHEAD);
        let unsolved = dates.filter(|&date| self.state.days.status(date).is_none());
        unsolved.map(|date| self.calendar_day(date, now)).collect()
    }

    pub(super) fn calendar(&self, year: i32, month: u32, now: Moment) -> Option<Vec<CalendarDay>> {
        let dates = NaiveDate::from_ymd_opt(year, month, 1)?.iter_days();
        let dates = dates.take_while(|date| date.month() == month);
        Some(dates.map(|date| self.calendar_day(date, now)).collect())
    }

    pub(super) fn calendar_day(&self, date: NaiveDate, now: Moment) -> CalendarDay {
        let today = now.date();
        let mut runs = self.in_progress().filter_map(|(_, game)| game.daily);
        let unsolved = if runs.any(|run| run.date == date) {
            DayStatus::Started
        } else if (daily::FIRST_DAY.min(today)..=today).contains(&date) {
            DayStatus::Unplayed
        } else {
            DayStatus::Unavailable
        };
        let status = self.state.days.status(date).unwrap_or(unsolved);
        let score = self.solve_on(date).map(Solve::score);
        CalendarDay { date, level: daily::level_on(date), status, score }
    }

    /// The Dailies that were opened and are not solved.
    fn open_runs(&self) -> impl Iterator<Item = DailyRun> {
        let runs = self.unfinished().filter_map(|(_, game)| game.daily);
        runs.filter(|run| self.state.days.status(run.date).is_none())
    }

    fn earliest_today(&self, now: Moment) -> NaiveDate {
        self.state.profile.travel.earliest_today(now)
    }
}
