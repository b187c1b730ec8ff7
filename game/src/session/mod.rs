//! The session: takes calls, keeps the clock, and tracks what must be stored.

mod api;
mod arrivals;
mod backups;
mod coaching;
mod dailies;
mod daily_grids;
mod daily_pages;
mod friends;
mod games;
mod links;
mod overview;
mod printing;
mod results;
mod shelf;
mod storing;

use std::collections::VecDeque;

use crate::daily::Tables;
use crate::play::{Aid, Game, PuzzleId};
use crate::save::{Key, State};
use crate::small::set_of;
use crate::{Moment, Record};

pub use api::{Call, Outcome, Refusal, Reply, Request};
pub use arrivals::Arrival;
pub use friends::{FriendEdit, FriendTally};
pub use links::LinkWish;
pub use overview::{DailyBoard, GameSummary, Overview, Rescue};
pub use printing::{Acquaintance, Stake};
pub use storing::Batch;
use storing::Checkpoint;

/// A shell that shows the board calls every few seconds. After a longer silence the device slept.
const LONGEST_GAP_MS: u64 = 15_000;

/// Answers each call from memory, while its shell stores [`Batch`]es behind it.
pub struct Session {
    state: State,
    current: Option<PuzzleId>,
    /// The game of the last reply, whose constant part the shell has.
    shown: Option<PuzzleId>,
    /// The tick up to which the current game has been timed, while its clock runs.
    timed_until_ms: Option<u64>,
    dailies: Tables,
    stored: Checkpoint,
    /// The calls since then, to be made again if another window has written meanwhile.
    unstored: VecDeque<Call>,
}

impl Session {
    /// Rebuilds a session from whatever is stored. Damage is reported in the first reply.
    pub fn restore(records: Vec<Record>) -> Session {
        Session::with_dailies(records, Tables::whole())
    }

    /// The same without the Daily tables, for a smaller download. Before each call, a shell then
    /// asks [`Session::lacking_dailies`].
    pub fn restore_without_dailies(records: Vec<Record>) -> Session {
        Session::with_dailies(records, Tables::none())
    }

    fn with_dailies(records: Vec<Record>, dailies: Tables) -> Session {
        let mut session = Session {
            state: State::restore(records),
            current: None,
            shown: None,
            timed_until_ms: None,
            dailies,
            stored: Checkpoint::default(),
            unstored: VecDeque::new(),
        };
        session.current = session.last_opened();
        session
    }

    pub fn handle(&mut self, call: Call) -> Reply {
        self.unstored.push_back(call.clone());
        let is_in_play = matches!(call.request, Request::Act { .. } | Request::Beat);
        let answer = self.apply(call);
        let before = self.shown.take();
        let game = self.view(|id| !is_in_play || before.as_ref() != Some(id));
        self.shown = game.as_ref().map(|game| game.id.clone());
        Reply {
            game,
            settings: self.state.profile.settings.clone(),
            outcome: answer.unwrap_or_else(|reason| Outcome::Refused { reason }),
            notices: set_of(std::mem::take(&mut self.state.notices)),
        }
    }

    fn apply(&mut self, Call { request, now, attending }: Call) -> Result<Outcome, Refusal> {
        self.run_clock(now);
        if self.state.profile.travel.observe(now) {
            self.state.mark_changed(Key::Profile);
        }
        self.state.know_dailies(&self.dailies, now);
        let answer = self.answer(request, now);
        if attending {
            self.show_board();
        }
        let current = self.current.as_ref().and_then(|id| self.state.games.get(id));
        let clock_runs =
            attending && self.state.visit.is_none() && current.is_some_and(Game::clock_runs);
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
            Request::Tick | Request::Beat => {}
            Request::PlayNew { proper } => {
                self.open(proper, now)?;
            }
            Request::PlayCopied { proper, position } => {
                return self.bring_position(proper, &position, Aid::Copied, now);
            }
            Request::TakeAnswer { proper, position } => {
                return self.bring_position(proper, &position, Aid::Answer, now);
            }
            Request::OpenDaily { kind, date } => return self.open_daily(kind, date, now),
            Request::OpenBrought { proper, code } => {
                return self.open_brought(proper, code.as_deref(), now);
            }
            Request::Visit { proper, code } => self.visit_link(proper, &code)?,
            Request::Link { wish } => return Ok(Outcome::Link { code: self.link(wish)? }),
            Request::Friends { edit } => {
                edit.map(|edit| self.edit_friend(edit)).transpose()?;
                return Ok(Outcome::Friends { friends: self.tallies() });
            }
            Request::PlayAgain { id } => self.play_again(&id, now)?,
            Request::Resume { id } => self.switch_to(id)?,
            Request::Delete { id } => self.delete(&id),
            Request::Reveal { puzzles } => puzzles.iter().for_each(|puzzle| self.reveal(puzzle)),
            Request::Recognise { puzzles } => {
                let found = puzzles.iter().map(|puzzle| self.acquaintance(puzzle, now)).collect();
                return Ok(Outcome::Recognise { found });
            }
            Request::Packs => return Ok(Outcome::Packs { packs: self.packs() }),
            Request::KeepPack { puzzles, look } => self.keep_pack(puzzles, look, now)?,
            Request::Shelf { edit } => return self.shelf(edit, now),
            Request::Act { action } => return self.act(action, now),
            Request::ChangeSettings { changes } => {
                let settings = &mut self.state.profile.settings;
                *settings = settings.with(changes).ok_or(Refusal::BadSetting)?;
                self.state.mark_changed(Key::Profile);
            }
            Request::Edit { edit } => {
                if let Some(edit) = edit {
                    self.state.draft.apply(edit);
                    self.state.mark_changed(Key::Draft);
                }
                return Ok(Outcome::Edit { editor: Box::new(self.state.draft.view()) });
            }
            Request::Studied { topic } => self.state.count_practice(topic),
            Request::Past => {
                let past = self.past(now);
                return Ok(Outcome::Past { welcome: past.welcome(), past });
            }
            Request::PutAside { key } => self.put_aside(key, now),
            Request::Overview => {
                return Ok(Outcome::Overview {
                    overview: self.overview(now).ok_or(Refusal::NoSuchDaily)?,
                });
            }
            Request::Calendar { kind, year, month } => {
                return Ok(Outcome::Calendar {
                    days: self.calendar(kind, year, month, now).ok_or(Refusal::NoSuchMonth)?,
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
            Request::MergeBackup { text, settings } => {
                return Ok(self.import(&text, settings, now));
            }
            Request::LastImport => {
                return Ok(Outcome::LastImport {
                    epoch_ms: self.state.undoable_import(now.epoch_ms),
                });
            }
            Request::UndoImport => return self.undo_import(now),
        }
        Ok(Outcome::Done)
    }
}
