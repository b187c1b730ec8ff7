//! Playing the Daily: which dates are open, what counts as on time, and the calendar.

use chrono::{Datelike, NaiveDate};
use suguru_core::Proper;

use super::Session;
use crate::play::{DailyRun, PuzzleId};
use crate::records::{CalendarDay, DayStatus, Streak};
use crate::{Moment, Refusal, daily};

impl Session {
    pub(super) fn play_daily(&mut self, date: NaiveDate, now: Moment) -> Result<(), Refusal> {
        if self.calendar_day(date, now).status == DayStatus::Unavailable {
            return Err(Refusal::NoSuchDaily);
        }
        let proper = Proper::new(daily::puzzle_on(date))?;
        let id = PuzzleId::of(proper.puzzle());
        let is_this_day = |run: &DailyRun| run.date == date;
        let earlier = self.state.games.get(&id);
        // A solve of the same grid from a link is no solve of the Daily.
        if earlier.is_some_and(|g| g.finish.is_some() && !g.daily.as_ref().is_some_and(is_this_day))
        {
            self.delete(&id);
        }
        let fresh = DailyRun { date, opened_on_time: date >= self.earliest_today(now) };
        let game = self.open(proper)?;
        game.daily = game.daily.filter(is_this_day).or(Some(fresh));
        Ok(())
    }

    /// A friend's link to today's Daily is today's Daily.
    pub(super) fn run_if_todays_daily(&self, proper: &Proper, now: Moment) -> Option<DailyRun> {
        let date = now.date();
        (daily::puzzle_on(date) == *proper.puzzle())
            .then_some(DailyRun { date, opened_on_time: true })
    }

    /// A Daily opened on its date may be finished on the next, so that midnight breaks no streak.
    pub(super) fn is_on_time(&self, run: DailyRun, now: Moment) -> bool {
        run.opened_on_time && Some(run.date) >= self.earliest_today(now).pred_opt()
    }

    pub(super) fn streak(&self, now: Moment) -> Streak {
        let still_on_time = self.open_runs().filter(|&run| self.is_on_time(run, now));
        let open_day = still_on_time.map(|run| run.date).fold(self.earliest_today(now), Ord::min);
        self.state.days.streak(open_day)
    }

    pub(super) fn calendar(&self, year: i32, month: u32, now: Moment) -> Option<Vec<CalendarDay>> {
        let dates = NaiveDate::from_ymd_opt(year, month, 1)?.iter_days();
        let dates = dates.take_while(|date| date.month() == month);
        Some(dates.map(|date| self.calendar_day(date, now)).collect())
    }

    pub(super) fn calendar_day(&self, date: NaiveDate, now: Moment) -> CalendarDay {
        let today = now.date();
        let unsolved = if self.open_runs().any(|run| run.date == date) {
            DayStatus::Started
        } else if (daily::FIRST_DAY.min(today)..=today).contains(&date) {
            DayStatus::Unplayed
        } else {
            DayStatus::Unavailable
        };
        let status = self.state.days.status(date).unwrap_or(unsolved);
        CalendarDay { date, level: daily::level_on(date), status }
    }

    fn open_runs(&self) -> impl Iterator<Item = DailyRun> {
        self.unfinished().filter_map(|(_, game)| game.daily)
    }

    fn earliest_today(&self, now: Moment) -> NaiveDate {
        self.state.profile.travel.earliest_today(now)
    }
}
