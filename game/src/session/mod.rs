//! The session: takes calls, keeps the clock, and tracks what must be stored.

mod backups;
mod copied;
mod dailies;
mod games;
mod overview;
mod results;
mod write_behind;

use std::sync::Arc;

use crate::daily::Table;
use crate::play::{Game, Guide, PuzzleId};
use crate::save::{Imported, Key, State};
use crate::settings::Settings;
use crate::{Call, Moment, Outcome, Record, Refusal, Reply, Request, Write};

pub use overview::{DailyBoard, GameSummary, Overview, Rescue};
pub use write_behind::{Batch, WriteBehind};

/// A shell that shows the board calls every few seconds. After a longer silence the device slept.
const LONGEST_GAP_MS: u64 = 15_000;

pub struct Session {
    state: State,
    current: Option<PuzzleId>,
    /// The tick up to which the current game has been timed, while its clock runs.
    timed_until_ms: Option<u64>,
    last_import: Option<Arc<Imported>>,
    dailies: Table,
}

impl Session {
    /// Rebuilds a session from whatever is stored. Damage is reported in the first reply.
    pub fn restore(records: Vec<Record>) -> Session {
        Session::with_dailies(records, Table::whole())
    }

    fn with_dailies(records: Vec<Record>, dailies: Table) -> Session {
        let mut session = Session {
            state: State::restore(records),
            current: None,
            timed_until_ms: None,
            last_import: None,
            dailies,
        };
        session.current = session.last_opened();
        session
    }

    /// Takes in what another window has stored, and stays on this window's game.
    pub fn reload(&mut self, records: Vec<Record>) {
        let own = self.current.as_ref().and_then(|id| self.state.games.remove_entry(id));
        self.restart_on(records, own);
    }

    pub fn handle(&mut self, call: Call) -> Reply {
        let answer = self.apply(call);
        let settings = self.state.profile.settings.clone();
        let current = self.current.as_ref().and_then(|id| self.state.games.get_key_value(id));
        Reply {
            game: current
                .map(|(id, game)| self.with_first_result(game.view(id.clone(), settings.mistakes))),
            settings,
            refusal: answer.as_ref().err().copied(),
            outcome: answer.unwrap_or(Outcome::Refused),
            notices: std::mem::take(&mut self.state.notices).into_iter().collect(),
        }
    }

    /// What must be stored. The writes stay pending until [`Session::confirm_writes`].
    pub fn pending_writes(&self) -> Vec<Write> {
        self.state.pending_writes()
    }

    pub fn confirm_writes(&mut self) {
        self.state.confirm_up_to(self.state.last_change());
    }

    fn restart_on(&mut self, records: Vec<Record>, own: Option<(PuzzleId, Game)>) {
        self.state = State::restore(records);
        self.current = own.as_ref().map(|(id, _)| id.clone()).or_else(|| self.last_opened());
        if let Some((id, own)) = own {
            self.state.games.entry(id).or_insert(own.clone()).keep_marks_of(own);
        }
    }

    fn apply(&mut self, Call { request, now, attending }: Call) -> Result<Outcome, Refusal> {
        self.run_clock(now);
        if self.state.profile.travel.observe(now) {
            self.state.mark_changed(Key::Profile);
        }
        let answer = self.answer(request, now);
        let current = self.current.as_ref().and_then(|id| self.state.games.get(id));
        let clock_runs = attending && current.is_some_and(Game::clock_runs);
        self.timed_until_ms = clock_runs.then_some(now.tick_ms);
        answer
    }

    fn run_clock(&mut self, now: Moment) {
        let Some(since_ms) = self.timed_until_ms else { return };
        let gap_ms = now.tick_ms.saturating_sub(since_ms).min(LONGEST_GAP_MS);
        if let Some(game) = self.current_game_mut().filter(|game| game.clock_runs()) {
            game.add_time(gap_ms as u32);
        }
    }

    fn answer(&mut self, request: Request, now: Moment) -> Result<Outcome, Refusal> {
        match request {
            Request::Tick => {}
            Request::PlayNew { proper } => {
                self.open(proper.try_into()?)?;
            }
            Request::PlayBrought { proper, challenge } => {
                self.bring(proper.try_into()?, challenge, now)?
            }
            Request::PlayCopied { proper, numbers } => {
                let replaced = self.bring_position(proper.try_into()?, &numbers, now)?;
                return Ok(Outcome::PlayCopied { replaced });
            }
            Request::PlayDaily { date } => self.play_daily(date, now)?,
            Request::OpenDaily { date } => return self.open_daily(date, now),
            Request::OpenBrought { proper, challenge } => {
                return self.open_brought(proper.try_into()?, challenge, now);
            }
            Request::PlayAgain { id } => self.play_again(&id)?,
            Request::Resume { id } => self.switch_to(id)?,
            Request::Delete { id } => self.delete(&id),
            Request::Act { action } => return self.act(action, now),
            Request::Configure { settings } => self.configure(settings)?,
            Request::ChangeSettings { changes } => {
                self.configure(self.state.profile.settings.clone().with(changes))?;
            }
            Request::Edit { edit } => {
                if let Some(edit) = edit {
                    self.state.draft.apply(edit);
                    self.state.mark_changed(Key::Draft);
                }
                return Ok(Outcome::Edit { editor: self.state.draft.view() });
            }
            Request::Practised { lesson } => self.state.count_practice(lesson.into()),
            Request::Studied { topic } => self.state.count_practice(topic),
            Request::Guide { puzzle } => {
                return Ok(Outcome::Guide { guide: Guide::of(puzzle.layout()) });
            }
            Request::Overview => {
                return Ok(Outcome::Overview {
                    overview: self.overview(now).ok_or(Refusal::NoSuchDaily)?,
                });
            }
            Request::Calendar { year, month } => {
                return Ok(Outcome::Calendar {
                    days: self.calendar(year, month, now).ok_or(Refusal::NoSuchMonth)?,
                });
            }
            Request::Stats => {
                return Ok(Outcome::Stats { categories: self.state.solves.stats() });
            }
            Request::Progress => {
                return Ok(Outcome::Progress { progress: self.state.solves.progress(now) });
            }
            Request::Result { id } => {
                return Ok(Outcome::Result { result: Box::new(self.result(&id)?) });
            }
            Request::History { skip } => {
                let total = self.state.solves.len();
                return Ok(Outcome::History { entries: self.history(skip), total });
            }
            Request::UnsolvedDays => {
                return Ok(Outcome::UnsolvedDays { days: self.unsolved_days(now) });
            }
            Request::ExportBackup => {
                return Ok(Outcome::ExportBackup { text: self.state.export() });
            }
            Request::PreviewBackup { text } => return Ok(self.preview_backup(&text, now)),
            Request::ImportBackup { text } => return Ok(self.import(&text, None, now)),
            Request::MergeBackup { text, settings } => {
                return Ok(self.import(&text, Some(settings), now));
            }
            Request::UndoImport => self.undo_import()?,
        }
        Ok(Outcome::Done)
    }

    fn configure(&mut self, settings: Settings) -> Result<(), Refusal> {
        if !settings.is_in_range() {
            return Err(Refusal::BadSetting);
        }
        self.state.profile.settings = settings;
        self.state.mark_changed(Key::Profile);
        Ok(())
    }
}
