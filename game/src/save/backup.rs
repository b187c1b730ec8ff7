//! Everything in one file, and merging such a file in.

use serde::Serialize;
use ts_rs::TS;

use super::versions::{self, Unreadable, VERSION};
use super::{Key, State, v2};
use crate::editor::Editor;
use crate::play::Game;
use crate::settings::Settings;

/// Ten thousand solves and a hundred games in progress take about a tenth of this.
pub const MAX_BACKUP_BYTES: usize = 32 << 20;
const FORMAT: &str = "suguru-backup";

/// It has no checksum, so that a file which an editor has reformatted still reads.
#[derive(Serialize)]
struct File {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    backup: v2::Backup,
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
}

/// How much an import added.
pub struct Added {
    pub games: usize,
    pub solves: usize,
    pub days: usize,
}

/// The player that a backup describes.
fn read(text: &str) -> Result<State, BackupError> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    if !text.contains(FORMAT) {
        return Err(BackupError::NotABackup);
    }
    let text = text.trim_start_matches('\u{feff}');
    match versions::version_of(text).and_then(|version| versions::read(version, text)) {
        Ok(backup) => v2::Backup::live(backup).ok_or(BackupError::Damaged),
        Err(Unreadable::Damaged) => Err(BackupError::Damaged),
        Err(Unreadable::Newer) => Err(BackupError::Newer),
    }
}

impl State {
    pub fn export(&self) -> String {
        let backup = File { format: FORMAT, version: VERSION, backup: self.into() };
        serde_json::to_string(&backup).expect("saved types have only string keys")
    }

    /// Adds what is missing. Settings and the draft are taken only where they are still untouched.
    pub fn import(&mut self, text: &str) -> Result<Added, BackupError> {
        let backup = read(text)?;
        // Games go first, while `solves` still tells what was solved on this device.
        let games = backup.games.into_values().map(|game| self.merge_game(game));
        let games = games.filter(|&added| added).count();
        let solves = backup.solves.iter().map(|solve| self.add_solve(solve.clone()));
        let solves = solves.filter(|&added| added).count();
        let days =
            backup.days.all().iter().filter(|&(&date, &on_time)| self.add_day(date, on_time));
        let days = days.count();

        backup.ledger.iter().for_each(|(id, account)| self.enter(id, account.clone()));
        for (lesson, count) in backup.profile.lessons {
            let practised = self.profile.lessons.entry(lesson).or_default();
            *practised = count.max(*practised);
        }
        if self.profile.settings == Settings::default() {
            self.profile.settings = backup.profile.settings;
        }
        if self.draft == Editor::default() {
            self.draft = backup.draft;
        }
        self.mark_changed(Key::Profile);
        self.mark_changed(Key::Draft);
        Ok(Added { games, solves, days })
    }

    /// Of two games of one puzzle, the one that was played for longer stays.
    fn merge_game(&mut self, mut game: Game) -> bool {
        let id = game.id();
        match self.games.get(&id) {
            Some(own) if own.finish.is_some() || own.elapsed_ms() >= game.elapsed_ms() => {
                return false;
            }
            Some(own) => game.keep_hints_of(own),
            None if self.solves.contains(&id) => return false,
            None => {}
        }
        self.games.insert(id.clone(), game);
        self.mark_changed(Key::Game(id));
        true
    }
}
