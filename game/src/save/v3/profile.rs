//! The record `profile`.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Friends;
use crate::ids::{from_id, id_of};
use crate::results::{LeftZone, Travel};
use crate::save::{state, v1};
use crate::settings::Settings;
use crate::small::map_of;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    settings: v1::Settings,
    lessons: Lessons,
    #[serde(default)]
    put_aside: PutAside,
    #[serde(default)]
    friends: Friends,
    travel: v1::Travel,
    dailies_known_until: Option<NaiveDate>,
}

/// For each lesson's id, how many of its positions are solved.
pub type Lessons = BTreeMap<String, u32>;

/// For each of the coach's cards that was skipped or done, its key and the date.
pub type PutAside = BTreeMap<String, NaiveDate>;

impl From<v1::Profile> for Profile {
    fn from(old: v1::Profile) -> Profile {
        let v1::Profile { settings, lessons, travel } = old;
        Profile {
            settings,
            lessons,
            put_aside: PutAside::new(),
            friends: Friends::default(),
            travel,
            dailies_known_until: None,
        }
    }
}

impl From<&state::Profile> for Profile {
    fn from(live: &state::Profile) -> Profile {
        let Travel { utc_offset_minutes, left } = live.travel;
        let left = left.map(|LeftZone { utc_offset_minutes, until_epoch_ms }| v1::LeftZone {
            utc_offset_minutes,
            until_epoch_ms,
        });
        Profile {
            settings: live.settings.by_name(),
            lessons: lessons_of(live),
            put_aside: map_of(live.put_aside.iter()),
            friends: (&live.friends).into(),
            travel: v1::Travel { utc_offset_minutes, left },
            dailies_known_until: live.dailies_known_until,
        }
    }
}

impl Profile {
    pub fn live(self) -> state::Profile {
        let v1::Travel { utc_offset_minutes, left } = self.travel;
        let left = left.map(|v1::LeftZone { utc_offset_minutes, until_epoch_ms }| LeftZone {
            utc_offset_minutes,
            until_epoch_ms,
        });
        let travel = Travel { utc_offset_minutes, left };
        let dailies_known_until = self.dailies_known_until;
        state::Profile {
            friends: self.friends.live(),
            travel,
            dailies_known_until,
            ..live_profile(self.settings, self.lessons, self.put_aside)
        }
    }
}

pub fn lessons_of(live: &state::Profile) -> Lessons {
    let known = live.lessons.iter().map(|(&lesson, &count)| (id_of(lesson), count));
    map_of(known.chain(live.unknown_lessons.clone()))
}

pub fn live_profile(
    settings: v1::Settings,
    lessons: Lessons,
    put_aside: PutAside,
) -> state::Profile {
    let mut profile = state::Profile {
        settings: Settings::default().with_each(settings),
        put_aside: put_aside.into_iter().collect(),
        ..state::Profile::default()
    };
    for (id, count) in lessons {
        match from_id(&id) {
            Some(lesson) => profile.lessons.insert(lesson, count),
            None => profile.unknown_lessons.insert(id, count),
        };
    }
    profile
}
