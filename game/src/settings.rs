//! The player's choices.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};
use suguru_core::generator::Recipe;
use suguru_core::logic::Level;
pub(crate) use suguru_core::rating::STARS;
use ts_rs::TS;

pub(crate) const HOURS: RangeInclusive<u8> = 0..=23;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// What "New puzzle" makes.
    pub recipe: Recipe,
    pub mistakes: ShowMistakes,
    pub number_first: bool,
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
}

/// Some settings. Those that are left out stay as they are.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Changes {
    recipe: Option<Recipe>,
    mistakes: Option<ShowMistakes>,
    number_first: Option<bool>,
    show_timer: Option<bool>,
    haptics: Option<bool>,
    keep_awake: Option<bool>,
    pad_on_left: Option<bool>,
    theme: Option<Theme>,
    #[serde(deserialize_with = "given")]
    language: Option<Option<String>>,
    sounds: Option<bool>,
    tint_regions: Option<bool>,
    #[serde(deserialize_with = "given")]
    reminder_hour: Option<Option<u8>>,
    #[serde(deserialize_with = "given")]
    stars: Option<Option<u8>>,
}

/// Tells a setting that is changed to `null` from one that is left out.
fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(json: D) -> Result<Option<T>, D::Error> {
    T::deserialize(json).map(Some)
}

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
            mistakes: ShowMistakes::Clashes,
            number_first: false,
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
        }
    }
}

impl Settings {
    pub(crate) fn with(self, changes: Changes) -> Settings {
        Settings {
            recipe: changes.recipe.unwrap_or(self.recipe),
            mistakes: changes.mistakes.unwrap_or(self.mistakes),
            number_first: changes.number_first.unwrap_or(self.number_first),
            show_timer: changes.show_timer.unwrap_or(self.show_timer),
            haptics: changes.haptics.unwrap_or(self.haptics),
            keep_awake: changes.keep_awake.unwrap_or(self.keep_awake),
            pad_on_left: changes.pad_on_left.unwrap_or(self.pad_on_left),
            theme: changes.theme.unwrap_or(self.theme),
            language: changes.language.unwrap_or(self.language),
            sounds: changes.sounds.unwrap_or(self.sounds),
            tint_regions: changes.tint_regions.unwrap_or(self.tint_regions),
            reminder_hour: changes.reminder_hour.unwrap_or(self.reminder_hour),
            stars: changes.stars.unwrap_or(self.stars),
        }
    }

    pub(crate) fn is_in_range(&self) -> bool {
        self.reminder_hour.is_none_or(|hour| HOURS.contains(&hour))
            && self.stars.is_none_or(|stars| STARS.contains(&stars))
    }
}
