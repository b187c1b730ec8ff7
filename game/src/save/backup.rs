//! Everything in one file.

use serde::Serialize;
use ts_rs::TS;

use super::versions::{self, Unreadable, VERSION};
use super::{State, v3};

/// Ten thousand solves and a hundred games in progress take about a quarter of this.
pub const MAX_BACKUP_BYTES: usize = 32 << 20;
const FORMAT: &str = "suguru-backup";

/// It has no checksum, so that a file which an editor has reformatted still reads.
#[derive(Serialize)]
struct File {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    backup: v3::Backup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BackupError {
    #[error("the file is larger than {} MB", MAX_BACKUP_BYTES >> 20)]
    TooLarge,
    #[error("the file is not a Suguru backup")]
    NotABackup,
    #[error("the backup was made by a newer version")]
    Newer,
    #[error("the backup is damaged or cut short")]
    Damaged,
    #[error("the saves here are of a newer version, so nothing can be stored")]
    ReadOnly,
}

impl State {
    pub fn export(&self) -> String {
        let backup = File { format: FORMAT, version: VERSION, backup: self.into() };
        serde_json::to_string(&backup).expect("saved types have only string keys")
    }

    /// The player that a backup describes, if it can be imported here.
    pub fn read_backup(&self, text: &str) -> Result<State, BackupError> {
        if self.read_only {
            return Err(BackupError::ReadOnly);
        }
        if text.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        if !text.contains(FORMAT) {
            return Err(BackupError::NotABackup);
        }
        let text = text.trim_start_matches('\u{feff}');
        match versions::version_of(text).and_then(|version| versions::read(version, text)) {
            Ok(backup) => v3::Backup::live(backup).ok_or(BackupError::Damaged),
            Err(Unreadable::Damaged) => Err(BackupError::Damaged),
            Err(Unreadable::Newer) => Err(BackupError::Newer),
        }
    }
}
