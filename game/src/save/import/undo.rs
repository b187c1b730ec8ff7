//! Taking an import back.

use crate::checksums::CRC_32;
use crate::save::item::Item;
use crate::save::{Key, State, v3};

/// After a week, whatever was imported is simply part of the player's past.
const UNDOABLE_MS: u64 = 7 * 24 * 60 * 60 * 1000;

impl State {
    /// Puts the items in, and remembers what was there.
    pub(crate) fn import(&mut self, items: impl IntoIterator<Item = Item>, epoch_ms: i64) {
        let put = |item: Item| {
            let remembered = ((&self.get(&item)).into(), mark(&item));
            self.put(item);
            remembered
        };
        let items = items.into_iter().map(put).collect();
        self.last_import = Some(v3::Import { epoch_ms, items });
        self.mark_changed(Key::Import);
    }

    /// When the import was made that can still be undone.
    pub fn undoable_import(&self, now_epoch_ms: i64) -> Option<i64> {
        let made = self.last_import.as_ref()?.epoch_ms;
        (made.abs_diff(now_epoch_ms) < UNDOABLE_MS).then_some(made)
    }

    /// Takes back all that is still as the import left it. What was played or chosen since stays.
    /// Says how many games that is.
    pub fn undo_import(&mut self) -> Option<usize> {
        let mut played_since = 0;
        for (before, left) in self.last_import.take()?.items.into_iter().rev() {
            let Some(before) = before.live() else { continue };
            match self.get(&before) {
                now if mark(&now) == left => self.put(before),
                now => played_since += usize::from(matches!(now, Item::Game(_, Some(_)))),
            }
        }
        self.mark_changed(Key::Import);
        Some(played_since)
    }
}

/// A checksum of what the player would miss. Looking at a game, on any of its lines, changes none.
fn mark(item: &Item) -> u32 {
    match item {
        Item::Game(_, Some(game)) => {
            let help = game.help();
            let told = checksum(&(help.hints, help.used_check, help.saw_solution, help.copied));
            game.lines().map(|line| line.journal().mark()).fold(told, u32::wrapping_add)
        }
        other => checksum(&v3::Item::from(other)),
    }
}

fn checksum(value: &impl serde::Serialize) -> u32 {
    CRC_32.checksum(&serde_json::to_vec(value).expect("stored types have only string keys"))
}
