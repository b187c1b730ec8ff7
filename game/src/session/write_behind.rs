//! A session that answers first, while its shell stores behind it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Session;
use crate::daily::Table;
use crate::play::{Game, PuzzleId};
use crate::save::Imported;
use crate::{Call, Moment, Record, Reply, Write};

/// A [`Session`] whose calls go on while an earlier [`Batch`] is being stored.
///
/// It keeps the calls that are not stored yet. If another window has written meanwhile,
/// [`WriteBehind::catch_up`] makes them again on top of what that window stored.
pub struct WriteBehind {
    session: Session,
    stored: Checkpoint,
    unstored: VecDeque<Call>,
}

/// All that was unstored at one moment. A batch that storage refuses is simply dropped: the next
/// one holds its changes too.
pub struct Batch {
    writes: Vec<Write>,
    change: u64,
    checkpoint: Checkpoint,
}

/// What this window knew after some call, and the records do not tell.
#[derive(Default)]
struct Checkpoint {
    catch_ups: u64,
    calls: usize,
    current: Option<(PuzzleId, Game)>,
    timed_until_ms: Option<u64>,
    last_import: Option<Arc<Imported>>,
}

impl Batch {
    /// To be stored in this order.
    pub fn writes(&self) -> &[Write] {
        &self.writes
    }
}

impl Default for WriteBehind {
    /// Starts without saves. The first [`WriteBehind::catch_up`] brings them in.
    fn default() -> WriteBehind {
        WriteBehind::around(Session::restore(Vec::new()))
    }
}

impl WriteBehind {
    /// The same with only the first years of the Daily table, for a smaller download. Before each
    /// call, a shell then asks [`WriteBehind::lacks_dailies`].
    pub fn with_first_dailies() -> WriteBehind {
        WriteBehind::around(Session::with_dailies(Vec::new(), Table::first_years()))
    }

    fn around(session: Session) -> WriteBehind {
        WriteBehind { session, stored: Checkpoint::default(), unstored: VecDeque::new() }
    }

    /// Whether today or a solved day lies outside the Dailies that are here.
    pub fn lacks_dailies(&self, now: Moment) -> bool {
        let mut solved = self.session.state.days.all().keys().copied();
        let mut edges = [Some(now.date()), solved.next(), solved.next_back()].into_iter().flatten();
        edges.any(|date| !self.session.dailies.has(date))
    }

    /// Takes the whole table: the bytes of `game/src/daily/table.bin`.
    pub fn take_dailies(&mut self, table: Vec<u8>) {
        self.session.dailies = Table(table.into());
    }

    pub fn handle(&mut self, call: Call) -> Reply {
        self.unstored.push_back(call.clone());
        self.session.handle(call)
    }

    pub fn batch(&self) -> Batch {
        let Session { state, current, timed_until_ms, last_import, .. } = &self.session;
        let with_game = |id: &PuzzleId| Some((id.clone(), state.games.get(id)?.clone()));
        Batch {
            writes: state.pending_writes(),
            change: state.last_change(),
            checkpoint: Checkpoint {
                catch_ups: self.stored.catch_ups,
                calls: self.stored.calls + self.unstored.len(),
                current: current.as_ref().and_then(with_game),
                timed_until_ms: *timed_until_ms,
                last_import: last_import.clone(),
            },
        }
    }

    /// Notes that a batch is stored. What changed after it was made stays pending.
    pub fn confirm(&mut self, Batch { change, checkpoint, .. }: Batch) {
        if checkpoint.catch_ups == self.stored.catch_ups && checkpoint.calls >= self.stored.calls {
            self.unstored.drain(..checkpoint.calls - self.stored.calls);
            self.session.state.confirm_up_to(change);
            self.stored = checkpoint;
        }
    }

    /// Goes on from these records, which hold every confirmed batch and no other of this window.
    pub fn catch_up(&mut self, records: Vec<Record>) {
        self.stored.catch_ups += 1;
        self.session.restart_on(records, self.stored.current.clone());
        self.session.timed_until_ms = self.stored.timed_until_ms;
        self.session.last_import = self.stored.last_import.clone();
        for call in &self.unstored {
            // Its answer has been given already.
            let _ = self.session.apply(call.clone());
        }
    }
}
