//! The player's choices. A setting is a field and its default: the API and the saves follow.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use suguru_core::formats::link::Name;
use suguru_core::generator::{Recipe, Shape};
use suguru_core::logic::Level;
use suguru_core::rating::STARS;
use ts_rs::TS;

const HOURS: RangeInclusive<u8> = 0..=23;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// What "New puzzle" makes.
    pub recipe: Recipe,
    /// Its outline, or none for a rectangle.
    pub shape: Option<Shape>,
    pub mistakes: ShowMistakes,
    pub number_first: bool,
    /// One tap fills a cell that has one number left.
    pub quick_fill: bool,
    pub show_timer: bool,
    pub haptics: bool,
    pub keep_awake: bool,
    pub pad_on_left: bool,
    pub theme: Theme,
    /// A language tag, or none to follow the device.
    pub language: Option<String>,
    pub sounds: bool,
    /// Colours every region from the start, not only those that are finished.
    pub tint_regions: bool,
    /// The hour, 0 to 23, at which to be reminded of the Daily.
    pub reminder_hour: Option<u8>,
    /// How hard a new puzzle is within its level: 1 is gentle, 3 is tough, and none is any.
    pub stars: Option<u8>,
    /// Travels in challenges and replies.
    pub name: Option<Name>,
}

/// Settings under their names in the API and in saves.
pub type ByName = Map<String, Value>;

/// Which mistakes are marked as soon as they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ShowMistakes {
    Off,
    Clashes,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            recipe: Recipe { width: 6, height: 6, level: Level::Easy, bigger: false },
            shape: None,
            mistakes: ShowMistakes::Clashes,
            number_first: false,
            quick_fill: true,
            show_timer: true,
            haptics: true,
            keep_awake: false,
            pad_on_left: false,
            theme: Theme::System,
            language: None,
            sounds: false,
            tint_regions: false,
            reminder_hour: None,
            stars: None,
            name: None,
        }
    }
}

impl Settings {
    pub(crate) fn by_name(&self) -> ByName {
        match serde_json::to_value(self) {
            Ok(Value::Object(all)) => all,
            _ => unreachable!("settings are a struct"),
        }
    }

    /// A value that its setting does not take costs nothing but itself.
    pub(crate) fn with_each(self, changes: impl IntoIterator<Item = (String, Value)>) -> Settings {
        let with_one = |all: Settings, one| all.with([one]).unwrap_or(all);
        changes.into_iter().fold(self, with_one)
    }

    /// None if a value is not one that its setting takes.
    pub(crate) fn with(
        &self,
        changes: impl IntoIterator<Item = (String, Value)>,
    ) -> Option<Settings> {
        let mut all = self.by_name();
        all.extend(changes);
        let changed: Settings = serde_json::from_value(Value::Object(all)).ok()?;
        let is_in_range = changed.reminder_hour.is_none_or(|hour| HOURS.contains(&hour))
            && changed.stars.is_none_or(|stars| STARS.contains(&stars));
        is_in_range.then_some(changed)
    }
}
