//! A backup: what the records hold, in one file.

use serde::{Deserialize, Serialize};

use super::profile::{Lessons, PutAside, lessons_of, live_profile};
use super::{Friends, Game, Kept, Ledger, Pack, Solve, each};
use crate::save::{State, v1, v2};
use crate::small::map_of;

#[derive(Serialize, Deserialize)]
pub struct Backup {
    settings: v1::Settings,
    lessons: Lessons,
    #[serde(default, rename = "putAside")]
    put_aside: PutAside,
    draft: v1::Draft,
    games: Vec<Game>,
    solves: Vec<Solve>,
    days: v1::Days,
    ledger: Ledger,
    #[serde(default)]
    packs: Vec<Pack>,
    #[serde(default)]
    kept: Vec<Kept>,
    #[serde(default)]
    friends: Friends,
}

impl From<v2::Backup> for Backup {
    fn from(old: v2::Backup) -> Backup {
        Backup {
            settings: old.settings,
            lessons: old.lessons,
            put_aside: PutAside::new(),
            draft: old.draft,
            games: each(old.games),
            solves: each(old.solves),
            days: old.days,
            ledger: old.ledger.into(),
            packs: Vec::new(),
            kept: Vec::new(),
            friends: Friends::default(),
        }
    }
}

impl From<&State> for Backup {
    fn from(live: &State) -> Backup {
        Backup {
            settings: live.profile.settings.by_name(),
            lessons: lessons_of(&live.profile),
            put_aside: map_of(live.profile.put_aside.iter()),
            draft: (&live.draft).into(),
            games: each(live.games.values().filter(|game| game.finish.is_none())),
            solves: each(live.solves.iter()),
            days: live.days.all().clone(),
            ledger: (&live.ledger).into(),
            packs: each(live.packs.values()),
            kept: each(live.shelf.values()),
            friends: (&live.profile.friends).into(),
        }
    }
}

impl Backup {
    /// The player that the backup describes, if all of it holds together.
    pub fn live(self) -> Option<State> {
        let mut state = State {
            profile: live_profile(self.settings, self.lessons, self.put_aside),
            draft: self.draft.live()?,
            ledger: self.ledger.live(),
            ..State::default()
        };
        state.profile.friends = self.friends.live();
        for game in self.games {
            let game = game.live()?;
            state.games.insert(game.id(), game);
        }
        for solve in self.solves {
            state.add_solve(solve.live());
        }
        for (date, on_time) in self.days {
            state.add_day(date, on_time);
        }
        for pack in self.packs {
            let pack = pack.live()?;
            state.packs.insert(pack.id(), pack);
        }
        for kept in self.kept {
            let (id, kept) = kept.live()?;
            state.shelf.insert(id, kept);
        }
        Some(state)
    }
}
