//! The smallest parts of the state that an import changes, so that each can be put back alone.

use chrono::{Datelike, NaiveDate};
use litemap::LiteMap;
use serde_json::Value;

use super::{Key, State};
use crate::coach::PutAside;
use crate::editor::Editor;
use crate::learn::Topic;
use crate::play::{Game, PuzzleId};
use crate::print::{Pack, PackId};
use crate::results::{Account, Friends, Solve};
use crate::shelf::Kept;

/// A place in the state, and what it holds.
#[derive(Clone, PartialEq)]
pub enum Item {
    Game(PuzzleId, Option<Box<Game>>),
    Solve(PuzzleId, Option<Solve>),
    Day(NaiveDate, Option<bool>),
    Account(PuzzleId, Option<Account>),
    Lesson(Topic, Option<u32>),
    UnknownLesson(String, Option<u32>),
    PutAside(PutAside),
    Friends(Friends),
    Setting(String, Value),
    Draft(Editor),
    Pack(PackId, Option<Pack>),
    Kept(PuzzleId, Option<Kept>),
}

impl State {
    /// What is now in the place of `item`.
    pub(super) fn get(&self, item: &Item) -> Item {
        let profile = &self.profile;
        match item {
            Item::Game(id, _) => Item::Game(id.clone(), self.games.get(id).cloned().map(Box::new)),
            Item::Solve(id, _) => Item::Solve(id.clone(), self.solves.get(id).cloned()),
            Item::Day(date, _) => Item::Day(*date, self.days.all().get(date).copied()),
            Item::Account(id, _) => Item::Account(id.clone(), self.ledger.get(id).cloned()),
            Item::Lesson(lesson, _) => Item::Lesson(*lesson, profile.lessons.get(lesson).copied()),
            Item::UnknownLesson(id, _) => {
                Item::UnknownLesson(id.clone(), profile.unknown_lessons.get(id).copied())
            }
            Item::PutAside(_) => Item::PutAside(profile.put_aside.clone()),
            Item::Friends(_) => Item::Friends(profile.friends.clone()),
            Item::Setting(name, _) => {
                let value = profile.settings.by_name().get(name).cloned();
                Item::Setting(name.clone(), value.unwrap_or_default())
            }
            Item::Pack(id, _) => Item::Pack(*id, self.packs.get(id).cloned()),
            Item::Kept(id, _) => Item::Kept(id.clone(), self.shelf.get(id).cloned()),
            Item::Draft(_) => Item::Draft(self.draft.clone()),
        }
    }

    pub(super) fn put(&mut self, item: Item) {
        let key = match item {
            Item::Game(id, game) => {
                set(&mut self.games, id.clone(), game.map(|game| *game));
                Key::Game(id)
            }
            Item::Solve(id, solve) => match self.solves.set(&id, solve) {
                Some(page) => Key::Solves(page),
                None => return,
            },
            Item::Day(date, on_time) => {
                self.days.remove(date);
                on_time.map(|on_time| self.days.add(date, on_time));
                Key::Days(date.year())
            }
            Item::Account(id, account) => {
                self.ledger.remove(&id);
                account.map(|account| self.ledger.add(&id, account));
                Key::Ledger
            }
            Item::Lesson(lesson, count) => {
                set(&mut self.profile.lessons, lesson, count);
                Key::Profile
            }
            Item::UnknownLesson(id, count) => {
                set(&mut self.profile.unknown_lessons, id, count);
                Key::Profile
            }
            Item::PutAside(cards) => {
                self.profile.put_aside = cards;
                Key::Profile
            }
            Item::Friends(friends) => {
                self.profile.friends = friends;
                Key::Profile
            }
            Item::Setting(name, value) => {
                self.profile.settings = self.profile.settings.clone().with_each([(name, value)]);
                Key::Profile
            }
            Item::Pack(id, pack) => {
                set(&mut self.packs, id, pack);
                Key::Pack(id)
            }
            Item::Kept(id, kept) => {
                set(&mut self.shelf, id.clone(), kept);
                Key::Kept(id)
            }
            Item::Draft(draft) => {
                self.draft = draft;
                Key::Draft
            }
        };
        self.mark_changed(key);
    }
}

fn set<K: Ord, V>(map: &mut LiteMap<K, V>, key: K, value: Option<V>) {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    };
}
