//! The record `profile`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use suguru_core::generator::Recipe;

use super::{from_id, id_of};
use crate::results::{LeftZone, Travel};
use crate::save::{state, v1};
use crate::settings;

#[derive(Serialize, Deserialize)]
pub struct Profile {
    settings: Settings,
    lessons: Lessons,
    travel: v1::Travel,
}

/// For each lesson's id, how many of its positions are solved.
pub type Lessons = BTreeMap<String, u32>;

/// A setting that is missing, or whose value is unknown, is at its default.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    recipe: Option<v1::Category>,
    mistakes: Option<String>,
    number_first: Option<bool>,
    show_timer: Option<bool>,
    haptics: Option<bool>,
    keep_awake: Option<bool>,
    pad_on_left: Option<bool>,
    theme: Option<String>,
    language: Option<String>,
    sounds: Option<bool>,
    tint_regions: Option<bool>,
    reminder_hour: Option<u8>,
    stars: Option<u8>,
}

impl From<v1::Profile> for Profile {
    fn from(old: v1::Profile) -> Profile {
        Profile { settings: old.settings.into(), lessons: old.lessons, travel: old.travel }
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
            settings: (&live.settings).into(),
            lessons: lessons_of(live),
            travel: v1::Travel { utc_offset_minutes, left },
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
        state::Profile { travel, ..live_profile(self.settings, self.lessons) }
    }
}

pub fn lessons_of(live: &state::Profile) -> Lessons {
    let known = live.lessons.iter().map(|(&lesson, &count)| (id_of(lesson), count));
    known.chain(live.unknown_lessons.clone()).collect()
}

pub fn live_profile(settings: Settings, lessons: Lessons) -> state::Profile {
    let mut profile = state::Profile { settings: settings.live(), ..state::Profile::default() };
    for (id, count) in lessons {
        match from_id(&id) {
            Some(lesson) => profile.lessons.insert(lesson, count),
            None => profile.unknown_lessons.insert(id, count),
        };
    }
    profile
}

impl From<v1::Settings> for Settings {
    fn from(old: v1::Settings) -> Settings {
        Settings {
            recipe: old.recipe,
            mistakes: old.mistakes,
            number_first: old.number_first,
            show_timer: old.show_timer,
            haptics: old.haptics,
            keep_awake: old.keep_awake,
            pad_on_left: old.pad_on_left,
            theme: old.theme,
            language: old.language,
            ..Settings::default()
        }
    }
}

impl From<&settings::Settings> for Settings {
    fn from(live: &settings::Settings) -> Settings {
        let Recipe { width, height, level, bigger } = live.recipe;
        let side = |cells: usize| u8::try_from(cells).unwrap_or(u8::MAX);
        let (width, height, level) = (side(width), side(height), id_of(level));
        Settings {
            recipe: Some(v1::Category { width, height, level, bigger }),
            mistakes: Some(id_of(live.mistakes)),
            number_first: Some(live.number_first),
            show_timer: Some(live.show_timer),
            haptics: Some(live.haptics),
            keep_awake: Some(live.keep_awake),
            pad_on_left: Some(live.pad_on_left),
            theme: Some(id_of(live.theme)),
            language: live.language.clone(),
            sounds: Some(live.sounds),
            tint_regions: Some(live.tint_regions),
            reminder_hour: live.reminder_hour,
            stars: live.stars,
        }
    }
}

impl Settings {
    fn live(self) -> settings::Settings {
        let default = settings::Settings::default();
        let recipe = |v1::Category { width, height, level, bigger }| Recipe {
            width: width.into(),
            height: height.into(),
            level: from_id(&level).unwrap_or(default.recipe.level),
            bigger,
        };
        settings::Settings {
            recipe: self.recipe.map_or(default.recipe, recipe),
            mistakes: self.mistakes.as_deref().and_then(from_id).unwrap_or(default.mistakes),
            number_first: self.number_first.unwrap_or(default.number_first),
            show_timer: self.show_timer.unwrap_or(default.show_timer),
            haptics: self.haptics.unwrap_or(default.haptics),
            keep_awake: self.keep_awake.unwrap_or(default.keep_awake),
            pad_on_left: self.pad_on_left.unwrap_or(default.pad_on_left),
            theme: self.theme.as_deref().and_then(from_id).unwrap_or(default.theme),
            language: self.language,
            sounds: self.sounds.unwrap_or(default.sounds),
            tint_regions: self.tint_regions.unwrap_or(default.tint_regions),
            reminder_hour: self.reminder_hour.filter(|hour| settings::HOURS.contains(hour)),
            stars: self.stars.filter(|stars| settings::STARS.contains(stars)),
        }
    }
}
