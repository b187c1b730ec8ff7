//! Importing a backup: showing what it would change, merging it in, and taking that back.

use std::sync::Arc;

use super::Session;
use crate::save::{ImportChange, Plan};
use crate::{BackupError, Moment, Outcome, Refusal};

impl Session {
    pub(super) fn preview_backup(&self, text: &str, now: Moment) -> Outcome {
        match self.plan(text, now) {
            Ok(plan) => Outcome::PreviewBackup { preview: plan.preview() },
            Err(error) => Outcome::BadBackup { error },
        }
    }

    /// Without the player's answer, settings are taken only where none have been chosen.
    pub(super) fn import(&mut self, text: &str, settings: Option<bool>, now: Moment) -> Outcome {
        let plan = match self.plan(text, now) {
            Ok(plan) => plan,
            Err(error) => return Outcome::BadBackup { error },
        };
        let preview = plan.preview();
        let with_settings = settings.unwrap_or(preview.settings_untouched);
        self.last_import = Some(Arc::new(plan.carry_out(&mut self.state, with_settings)));
        self.keep_a_current_game();
        Outcome::ImportBackup {
            games: preview.count(&[ImportChange::NewGame, ImportChange::FurtherGame]),
            solves: preview.count(&[ImportChange::NewSolve]),
            days: preview.count(&[ImportChange::NewDay, ImportChange::TimelyDay]),
        }
    }

    pub(super) fn undo_import(&mut self) -> Result<(), Refusal> {
        self.last_import.take().ok_or(Refusal::NoImport)?.undo(&mut self.state);
        self.keep_a_current_game();
        Ok(())
    }

    fn plan(&self, text: &str, now: Moment) -> Result<Plan, BackupError> {
        let backup = self.state.read_backup(text)?;
        Ok(Plan::new(&self.state, &backup, |run| self.is_on_time(run, now)))
    }

    fn keep_a_current_game(&mut self) {
        let current = self.current.take().filter(|id| self.state.games.contains_key(id));
        self.current = current.or_else(|| self.last_opened());
    }
}
