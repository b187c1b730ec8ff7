//! All that is stored, and which records of it wait to be written.

use chrono::{Datelike, NaiveDate};
use litemap::LiteMap;

use super::{Key, SaveNotice, Write, v3};
use crate::coach::PutAside;
use crate::editor::Editor;
use crate::learn::Topic;
use crate::play::{Game, PuzzleId};
use crate::print::{Pack, PackId};
use crate::results::{Account, Days, Friends, Ledger, Solve, Solves, Travel};
use crate::settings::Settings;
use crate::shelf::Kept;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    /// How many practice positions of each lesson are solved.
    pub lessons: LiteMap<Topic, u32>,
    /// The same for ids that this build has no lesson for. They are stored again as they came.
    pub unknown_lessons: LiteMap<String, u32>,
    pub put_aside: PutAside,
    pub friends: Friends,
    pub travel: Travel,
    /// Up to this date, games and solves have been held against the Dailies.
    pub dailies_known_until: Option<NaiveDate>,
}

#[derive(Default)]
pub struct State {
    pub games: LiteMap<PuzzleId, Game>,
    pub solves: Solves,
    pub days: Days,
    pub ledger: Ledger,
    pub profile: Profile,
    pub draft: Editor,
    pub shelf: LiteMap<PuzzleId, Kept>,
    pub packs: LiteMap<PackId, Pack>,
    /// A friend's position, which is on the board until a game is opened.
    pub visit: Option<Game>,
    pub notices: Vec<SaveNotice>,
    /// For each record that waits to be written, the number of its latest change.
    pub(super) changed: LiteMap<Key, u64>,
    pub(super) last_change: u64,
    pub(super) last_import: Option<v3::Import>,
    pub(super) damaged: Vec<Write>,
    pub(super) read_only: bool,
}

impl State {
    pub fn count_practice(&mut self, topic: Topic) {
        let practised = self.profile.lessons.entry(topic).or_default();
        *practised = practised.saturating_add(1);
        self.mark_changed(Key::Profile);
    }

    pub fn mark_changed(&mut self, key: Key) {
        self.last_change += 1;
        self.changed.insert(key, self.last_change);
    }

    pub fn last_change(&self) -> u64 {
        self.last_change
    }

    pub fn add_solve(&mut self, solve: Solve) -> bool {
        let is_first = !self.solves.contains(&solve.id);
        if let Some(page) = self.solves.add(solve) {
            self.mark_changed(Key::Solves(page));
        }
        is_first
    }

    pub fn enter(&mut self, id: &PuzzleId, account: Account) {
        if self.ledger.add(id, account) {
            self.mark_changed(Key::Ledger);
        }
    }

    pub fn add_day(&mut self, date: NaiveDate, on_time: bool) -> bool {
        self.days.add(date, on_time).then(|| self.mark_changed(Key::Days(date.year()))).is_some()
    }

    /// Enters a finished game in the stats and the calendar. Doing so twice changes nothing.
    pub fn count_finished(&mut self, id: &PuzzleId) {
        let Some(game) = self.games.get(id) else { return };
        let (Some(finish), daily) = (game.finish, game.daily) else { return };
        self.add_solve(Solve::of(id, game, finish.epoch_ms));
        if let Some(run) = daily {
            self.add_day(run.date, finish.on_time);
        }
    }

    pub fn pending_writes(&self) -> Vec<Write> {
        if self.read_only {
            return Vec::new();
        }
        let write = |key: &Key| match self.text_of(key) {
            Some(text) => Write::Put { key: key.to_string(), text },
            None => Write::Remove { key: key.to_string() },
        };
        let mut writes = self.damaged.clone();
        writes.extend(self.changed.keys().map(write));
        // A finished game may go only once its solve is safe.
        tiny_sort::stable::sort_by_key(&mut writes, |write| matches!(write, Write::Remove { .. }));
        writes
    }

    pub fn confirm_up_to(&mut self, stored: u64) {
        self.changed.retain(|_, &change| change > stored);
        self.damaged.clear();
    }
}
