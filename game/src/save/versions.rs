//! The upgrade chain: the data of any known version is read as the latest.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{v1, v2, v3};

/// The version in which records and backups are written.
pub const VERSION: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Perhaps whole, but only a later release can tell.
    Newer,
}

/// A record or a backup of the latest version.
pub trait Latest: DeserializeOwned {
    /// Reads the data of an earlier version. A part that has not changed reads as it is.
    fn upgrade(_version: u32, data: &str) -> Result<Self, Unreadable> {
        parse(data)
    }
}

impl Latest for v1::Days {}
impl Latest for v1::Draft {}
impl Latest for v3::Import {}
impl Latest for v3::Kept {}
impl Latest for v3::Pack {}

impl Latest for v3::Game {
    fn upgrade(version: u32, data: &str) -> Result<Self, Unreadable> {
        as_v2::<v1::Game, v2::Game>(version, data).map(Into::into)
    }
}

impl Latest for Vec<v3::Solve> {
    fn upgrade(version: u32, data: &str) -> Result<Self, Unreadable> {
        let solves: Vec<v2::Solve> = match version {
            1 => parse::<Vec<v1::Solve>>(data)?.into_iter().map(Into::into).collect(),
            _ => parse(data)?,
        };
        Ok(solves.into_iter().map(Into::into).collect())
    }
}

impl Latest for v3::Ledger {
    fn upgrade(_: u32, data: &str) -> Result<Self, Unreadable> {
        parse::<v2::Ledger>(data).map(Into::into)
    }
}

impl Latest for v3::Profile {
    fn upgrade(_: u32, data: &str) -> Result<Self, Unreadable> {
        parse::<v1::Profile>(data).map(Into::into)
    }
}

impl Latest for v3::Backup {
    fn upgrade(version: u32, data: &str) -> Result<Self, Unreadable> {
        as_v2::<v1::Backup, v2::Backup>(version, data).map(Into::into)
    }
}

fn as_v2<V1, V2>(version: u32, data: &str) -> Result<V2, Unreadable>
where
    V1: DeserializeOwned + Into<V2>,
    V2: DeserializeOwned,
{
    if version == 1 { parse::<V1>(data).map(Into::into) } else { parse(data) }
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
        1..VERSION => T::upgrade(version, data),
        VERSION => parse(data),
        _ => Err(Unreadable::Newer),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}
