//! A Daily is known by its grid, also if that came before its day or from an earlier release.

use chrono::NaiveDate;
use suguru_core::Puzzle;

use crate::Moment;
use crate::daily::{DailyKind, Tables};
use crate::play::{DailyRun, PuzzleId};
use crate::results::Category;
use crate::save::{Key, State};

const LONGEST_PAST_DAYS: usize = 30 * 366;

impl State {
    /// Holds the games and solves against the Dailies of the days that have come since last time.
    pub(super) fn know_dailies(&mut self, tables: &Tables, now: Moment) {
        let (today, known) = (now.date(), self.profile.dailies_known_until);
        if known == Some(today) {
            return;
        }
        // A clock that is centuries ahead must not hold up the start.
        let dates = std::iter::successors(Some(today), NaiveDate::pred_opt).take(LONGEST_PAST_DAYS);
        for kind in DailyKind::ALL {
            if !self.has_grid_that_may_be(kind) {
                continue;
            }
            let is_new = |&date: &NaiveDate| {
                date == today || (kind.is_out(date, today) && Some(date) > known)
            };
            for date in dates.clone().take_while(is_new) {
                // A later call brings the page that is not here.
                let Some(puzzle) = tables.puzzle_on(kind, date) else { return };
                // A game that was here on an earlier day was opened before this one.
                let opened_on_time = known.is_some() || date == today;
                self.know_daily(&puzzle, DailyRun { date, opened_on_time }, now);
            }
        }
        self.profile.dailies_known_until = Some(today);
        self.mark_changed(Key::Profile);
    }

    pub(super) fn has_grids(&self) -> bool {
        !self.games.is_empty() || self.solves.len() > 0
    }

    fn has_grid_that_may_be(&self, kind: DailyKind) -> bool {
        let games = self.games.values().filter(|game| game.daily.is_none());
        let solves = self.solves.iter().filter(|solve| solve.daily.is_none());
        let mut categories =
            games.map(|game| Category::of(&game.proper)).chain(solves.map(|it| it.category));
        categories.any(|category| category.daily_kind() == Some(kind))
    }

    fn know_daily(&mut self, puzzle: &Puzzle, run: DailyRun, now: Moment) {
        let id = PuzzleId::of(puzzle);
        if let Some(game) =
            self.games.get_mut(&id).filter(|it| it.finish.is_none() && it.daily.is_none())
        {
            game.daily = Some(run);
            self.mark_changed(Key::Game(id.clone()));
        }
        if let Some(solve) = self.solves.get(&id) {
            let on_time = Moment { epoch_ms: solve.epoch_ms, ..now }.date() <= run.date;
            self.add_solve(solve.known_as(puzzle, Some(run.date)));
            self.add_day(run.date, on_time);
        }
    }
}
