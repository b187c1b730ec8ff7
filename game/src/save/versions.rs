//! The upgrade chain: the data of any known version is read as the latest.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{v1, v2};

/// The version in which records and backups are written.
pub const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Perhaps whole, but only a later release can tell.
    Newer,
}

/// A record or a backup of the latest version.
pub trait Latest: DeserializeOwned {
    type V1: DeserializeOwned + Into<Self>;
}

impl Latest for v2::Game {
    type V1 = v1::Game;
}

impl Latest for v2::Solves {
    type V1 = Vec<v1::Solve>;
}

impl Latest for v2::Days {
    type V1 = v1::Days;
}

impl Latest for v2::Ledger {
    type V1 = Self;
}

impl Latest for v2::Profile {
    type V1 = v1::Profile;
}

impl Latest for v2::Draft {
    type V1 = v1::Draft;
}

impl Latest for v2::Backup {
    type V1 = v1::Backup;
}

/// Reads nothing but the version, because a newer one may have changed all the rest.
pub fn version_of(text: &str) -> Result<u32, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match parse(text)? {
        Versioned { version } if version > VERSION => Err(Unreadable::Newer),
        Versioned { version } => Ok(version),
    }
}

pub fn read<T: Latest>(version: u32, data: &str) -> Result<T, Unreadable> {
    match version {
        0 => Err(Unreadable::Damaged),
        1 => parse::<T::V1>(data).map(Into::into),
        VERSION => parse(data),
        _ => Err(Unreadable::Newer),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}
