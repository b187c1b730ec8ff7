//! The packs that were printed, and what printing a solution would give away.

use std::cmp::Reverse;

use chrono::NaiveDate;
use serde::Serialize;
use suguru_core::Puzzle;
use ts_rs::TS;

use super::{Refusal, Session};
use crate::Moment;
use crate::play::PuzzleId;
use crate::print::{Look, Pack};
use crate::save::Key;

/// From this many on, a new pack takes the place of the oldest. An import removes none.
const PACKS_KEPT: usize = 20;

/// What a puzzle is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Acquaintance {
    pub stake: Stake,
    #[ts(type = "string | null")]
    pub daily: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stake {
    Unmet,
    /// It is in progress or was, or it waits as a Daily or a challenge.
    Open,
    Solved,
}

impl Session {
    /// The last saved first.
    pub(super) fn packs(&self) -> Vec<Pack> {
        let mut packs = Vec::from_iter(self.state.packs.values().cloned());
        tiny_sort::stable::sort_by_key(&mut packs, |pack| Reverse(pack.epoch_ms));
        packs
    }

    pub(super) fn keep_pack(
        &mut self,
        puzzles: Vec<Puzzle>,
        look: Look,
        now: Moment,
    ) -> Result<(), Refusal> {
        let pack = Pack::new(puzzles, look, now.epoch_ms).ok_or(Refusal::BadPack)?;
        let (id, packs) = (pack.id(), &self.state.packs);
        let is_full = packs.len() >= PACKS_KEPT && !packs.contains_key(&id);
        let oldest = packs.iter().min_by_key(|(_, pack)| pack.epoch_ms).map(|(&id, _)| id);
        if let Some(oldest) = oldest.filter(|_| is_full) {
            self.state.packs.remove(&oldest);
            self.state.mark_changed(Key::Pack(oldest));
        }
        self.state.packs.insert(id, pack);
        self.state.mark_changed(Key::Pack(id));
        Ok(())
    }

    pub(super) fn acquaintance(&self, puzzle: &Puzzle, now: Moment) -> Acquaintance {
        let (id, state) = (PuzzleId::of(puzzle), &self.state);
        let daily = self.run_of(puzzle, now).map(|run| run.date);
        let stake = if state.games.get(&id).is_some_and(|game| game.finish.is_none()) {
            Stake::Open
        } else if state.solves.contains(&id) {
            Stake::Solved
        } else if daily.is_some() || state.ledger.get(&id).is_some() {
            Stake::Open
        } else {
            Stake::Unmet
        };
        Acquaintance { stake, daily }
    }
}
