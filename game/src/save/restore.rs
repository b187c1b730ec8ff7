//! Reading records back: each is checked whole, and a damaged one falls back to its spare.
//!
//! A record of an earlier version is upgraded in memory, and rewritten only when it next changes.
//! So there is no migration for a kill to cut short: any mixture of versions is a whole save.

use super::versions::{Unreadable, version_of};
use super::{Key, Record, SaveNotice, State, Write};
use crate::play::PuzzleId;

impl State {
    pub fn restore(records: Vec<Record>) -> State {
        let mut state = State::default();
        records.into_iter().for_each(|record| state.restore_record(record));
        let ids: Vec<PuzzleId> = state.games.keys().cloned().collect();
        ids.iter().for_each(|id| state.count_finished(id));
        if state.read_only {
            state.notices = [SaveNotice::Newer].into();
        }
        state
    }

    fn restore_record(&mut self, Record { key: name, main, spare }: Record) {
        let key = Key::parse(&name);
        let loads = |state: &mut State, copy: &Option<String>| match (&key, copy) {
            (Some(key), Some(text)) => state.load(key, text).is_ok(),
            _ => false,
        };
        let whole = loads(self, &main);
        if whole && spare == main {
            return;
        }
        let is_newer = |text: &String| version_of(text) == Err(Unreadable::Newer);
        self.read_only |= main.iter().chain(&spare).any(is_newer);
        let recovered = !whole && loads(self, &spare);
        let Some(key) = key else { return };
        self.mark_changed(key);
        if whole {
            return;
        }
        // A lone good spare is a first write that was cut short, which lost nothing.
        let damaged: Vec<String> = main.into_iter().chain(spare.filter(|_| !recovered)).collect();
        if !damaged.is_empty() {
            self.notices.push(if recovered { SaveNotice::Recovered } else { SaveNotice::Lost });
        }
        let set_aside = |text| Write::SetAside { key: name.clone(), text };
        self.damaged.extend(damaged.into_iter().map(set_aside));
    }
}
