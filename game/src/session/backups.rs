//! Importing a backup: showing what it would change, merging it in, and taking that back.

use super::Session;
use crate::save::Plan;
use crate::{BackupError, Moment, Outcome, Refusal};

impl Session {
    pub(super) fn preview_backup(&self, text: &str, now: Moment) -> Outcome {
        match self.plan(text, now) {
            Ok(plan) => Outcome::PreviewBackup { preview: plan.preview() },
            Err(error) => Outcome::BadBackup { error },
        }
    }

    pub(super) fn import(&mut self, text: &str, with_settings: bool, now: Moment) -> Outcome {
        let plan = match self.plan(text, now) {
            Ok(plan) => plan,
            Err(error) => return Outcome::BadBackup { error },
        };
        plan.carry_out(&mut self.state, with_settings, now.epoch_ms);
        self.keep_a_current_game();
        Outcome::Done
    }

    pub(super) fn undo_import(&mut self, now: Moment) -> Result<Outcome, Refusal> {
        self.state.undoable_import(now.epoch_ms).ok_or(Refusal::NoImport)?;
        let kept = self.state.undo_import().ok_or(Refusal::NoImport)?;
        self.keep_a_current_game();
        Ok(Outcome::UndoImport { kept })
    }

    fn plan(&self, text: &str, now: Moment) -> Result<Plan, BackupError> {
        let mut backup = self.state.read_backup(text)?;
        backup.know_dailies(&self.dailies, now);
        Ok(Plan::new(&self.state, &backup, |run| self.is_on_time(run, now)))
    }

    pub(super) fn keep_a_current_game(&mut self) {
        let current = self.current.take().filter(|id| self.state.games.contains_key(id));
        self.current = current.or_else(|| self.last_opened());
    }
}
