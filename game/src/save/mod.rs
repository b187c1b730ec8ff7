//! The save format: small records, each versioned, checksummed and kept twice.

mod backup;
mod contents;
mod envelope;
mod import;
mod item;
mod key;
mod restore;
mod state;
mod v1;
mod v2;
mod v3;
mod versions;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use backup::{BackupError, MAX_BACKUP_BYTES};
pub(crate) use import::Plan;
pub use import::{GameName, ImportChange, ImportPreview};
pub(crate) use key::Key;
pub(crate) use state::State;

/// One record as the shell found it, damaged or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StoredRecord")]
pub struct Record {
    pub key: String,
    pub main: Option<String>,
    /// The copy that the shell writes atomically.
    pub spare: Option<String>,
}

/// A change for the shell to store, in the order given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Write {
    /// Replace both copies, the spare first.
    Put {
        key: String,
        text: String,
    },
    Remove {
        key: String,
    },
    /// Keep this damaged text where nothing overwrites it.
    SetAside {
        key: String,
        text: String,
    },
}

/// What the player must be told about their stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SaveNotice {
    /// A record was damaged, and its last good copy was used.
    Recovered,
    /// Both copies of a record were damaged.
    Lost,
    /// A newer version wrote the data, so nothing is stored.
    Newer,
}
