//! What the coach is told of a player's past, and the cards that are put aside.

use chrono::NaiveDate;
use suguru_core::logic::Level;

use super::Session;
use crate::Moment;
use crate::coach::{Past, PastSolve, SOLVES_JUDGED};
use crate::learn::topics;
use crate::results::Solve;
use crate::save::Key;

impl Session {
    pub(super) fn past(&self, now: Moment) -> Past {
        let days_since =
            |date: NaiveDate| u32::try_from((now.date() - date).num_days()).unwrap_or(0);
        let mut counts = [0; Level::ALL.len()];
        let is_judged = |solve: &&Solve| {
            let count = &mut counts[solve.category.level as usize];
            *count += 1;
            *count <= SOLVES_JUDGED
        };
        let tell = |solve: &Solve| PastSolve {
            id: solve.id.clone(),
            days_ago: days_since(Moment { epoch_ms: solve.epoch_ms, ..now }.date()),
            category: solve.category,
            elapsed_ms: solve.elapsed_ms,
            help: solve.help,
            solved: solve.puzzle().map(|puzzle| solve.for_review(puzzle)),
        };
        let profile = &self.state.profile;
        Past {
            solves: self
                .state
                .solves
                .latest_first()
                .into_iter()
                .filter(is_judged)
                .map(tell)
                .collect(),
            lessons: topics(&profile.lessons),
            put_aside: profile
                .put_aside
                .iter()
                .map(|(key, date)| (key, days_since(date)))
                .collect(),
        }
    }

    pub(super) fn put_aside(&mut self, key: String, now: Moment) {
        self.state.profile.put_aside.extend([(key, now.date())]);
        self.state.mark_changed(Key::Profile);
    }
}
