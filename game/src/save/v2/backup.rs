//! A backup: what the records hold, in one file.

use serde::{Deserialize, Serialize};

use super::profile::{Lessons, Settings, lessons_of, live_profile};
use super::{Days, Draft, Game, Ledger, Solves, each};
use crate::save::{State, v1};

#[derive(Serialize, Deserialize)]
pub struct Backup {
    settings: Settings,
    lessons: Lessons,
    draft: Draft,
    games: Vec<Game>,
    solves: Solves,
    days: Days,
    ledger: Ledger,
}

impl From<v1::Backup> for Backup {
    fn from(old: v1::Backup) -> Backup {
        Backup {
            settings: old.settings.into(),
            lessons: old.lessons,
            draft: old.draft.into(),
            games: each(old.games),
            solves: old.solves.into(),
            days: old.days.into(),
            ledger: Ledger::default(),
        }
    }
}

impl From<&State> for Backup {
    fn from(live: &State) -> Backup {
        Backup {
            settings: (&live.profile.settings).into(),
            lessons: lessons_of(&live.profile),
            draft: (&live.draft).into(),
            games: each(live.games.values().filter(|game| game.finish.is_none())),
            solves: Solves::of(live.solves.iter()),
            days: Days(live.days.all().clone()),
            ledger: (&live.ledger).into(),
        }
    }
}

impl Backup {
    /// The player that the backup describes, if all of it holds together.
    pub fn live(self) -> Option<State> {
        let mut state = State {
            profile: live_profile(self.settings, self.lessons),
            draft: self.draft.live()?,
            ledger: self.ledger.live(),
            ..State::default()
        };
        for game in self.games {
            let game = game.live()?;
            state.games.insert(game.id(), game);
        }
        for solve in self.solves.live() {
            state.add_solve(solve);
        }
        for (date, on_time) in self.days.0 {
            state.add_day(date, on_time);
        }
        Some(state)
    }
}
