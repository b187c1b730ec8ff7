//! Storing behind the reply, and catching up with what another window has stored.

use super::Session;
use crate::play::{Game, PuzzleId};
use crate::save::State;
use crate::{Record, Write};

/// All that was unstored at one moment. A batch that storage refuses is simply dropped: the next
/// one holds its changes too.
pub struct Batch {
    writes: Vec<Write>,
    change: u64,
    checkpoint: Checkpoint,
}

/// What this window knew after some call, and the records do not tell.
#[derive(Default)]
pub(super) struct Checkpoint {
    catch_ups: u64,
    calls: usize,
    current: Option<(PuzzleId, Game)>,
    timed_until_ms: Option<u64>,
}

impl Batch {
    /// To be stored in this order.
    pub fn writes(&self) -> &[Write] {
        &self.writes
    }
}

impl Session {
    pub fn batch(&self) -> Batch {
        let with_game = |id: &PuzzleId| Some((id.clone(), self.state.games.get(id)?.clone()));
        Batch {
            writes: self.state.pending_writes(),
            change: self.state.last_change(),
            checkpoint: Checkpoint {
                catch_ups: self.stored.catch_ups,
                calls: self.stored.calls + self.unstored.len(),
                current: self.current.as_ref().and_then(with_game),
                timed_until_ms: self.timed_until_ms,
            },
        }
    }

    /// Notes that a batch is stored. What changed after it was made stays pending.
    pub fn confirm(&mut self, Batch { change, checkpoint, .. }: Batch) {
        if checkpoint.catch_ups == self.stored.catch_ups && checkpoint.calls >= self.stored.calls {
            self.unstored.drain(..checkpoint.calls - self.stored.calls);
            self.state.confirm_up_to(change);
            self.stored = checkpoint;
        }
    }

    /// Goes on from these records, which hold every confirmed batch and no other of this window.
    /// It stays on its own game, and makes the calls that are not stored yet once more.
    pub fn catch_up(&mut self, records: Vec<Record>) {
        self.stored.catch_ups += 1;
        self.state = State::restore(records);
        self.current = self.last_opened();
        if let Some((id, own)) = self.stored.current.clone() {
            self.current = Some(id.clone());
            self.state.games.entry(id).or_insert(own.clone()).keep_hint_of(own);
        }
        self.timed_until_ms = self.stored.timed_until_ms;
        for call in self.unstored.clone() {
            // Its answer has been given already.
            let _ = self.apply(call);
        }
    }
}
