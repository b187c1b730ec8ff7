//! Where the time went and where help was needed. It lives outside the history: Undo wins none back.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::Serialize;
use suguru_core::{Cell, Grid, Placement};

use crate::learn::Topic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effort {
    pub elapsed_ms: u32,
    pub hints: u16,
    /// The hardest topic among the hints taken.
    pub hinted: Option<Topic>,
    /// For each cell, the time that led up to its numbers.
    pub cell_ms: Vec<u32>,
    pub last_number_ms: u32,
    pub longest_stall_ms: u32,
    /// The right numbers on the board during the longest wait for a next one.
    pub stalled_at: Option<Grid>,
    /// The mistakes that a hint was already counted for.
    pub explained: Vec<Placement>,
    /// A checksum of the position for which a hint was last counted.
    pub hinted_at: Option<u32>,
}

impl Effort {
    pub fn new(cell_count: usize) -> Effort {
        Effort {
            elapsed_ms: 0,
            hints: 0,
            hinted: None,
            cell_ms: vec![0; cell_count],
            last_number_ms: 0,
            longest_stall_ms: 0,
            stalled_at: None,
            explained: Vec::new(),
            hinted_at: None,
        }
    }

    pub fn fits(&self, cell_count: usize) -> bool {
        self.cell_ms.len() == cell_count
            && self.stalled_at.as_ref().is_none_or(|grid| grid.len() == cell_count)
            && self.explained.iter().all(|number| number.cell.index() < cell_count)
    }

    pub fn count_hint(&mut self, topic: Option<Topic>) {
        self.hints = self.hints.saturating_add(1);
        self.hinted = self.hinted.max(topic);
    }

    /// Counts one hint for a mistake, however often it is asked about.
    pub fn count_mistake(&mut self, number: Placement) {
        if !self.explained.contains(&number) {
            self.explained.push(number);
            self.count_hint(None);
        }
    }

    /// Counts a hint, unless it is the last one again: `advice` at the same `numbers`.
    pub fn count_advice(&mut self, numbers: &Grid, advice: &impl Serialize, topic: Option<Topic>) {
        let position = checksum(numbers, advice);
        let last = std::mem::replace(&mut self.hinted_at, position);
        if last != position && last != checksum(numbers, &()) {
            self.count_hint(topic);
        }
    }

    /// Lets the hints counted so far, at least one, stand for the next advice at `numbers` too.
    pub(super) fn cover_advice(&mut self, numbers: &Grid) {
        self.hints = self.hints.max(1);
        self.hinted_at = checksum(numbers, &());
    }

    /// Credits the time since the last number to `cell`, which is about to get one.
    pub fn credit(&mut self, cell: Cell, position: Grid) {
        let waited_ms = self.elapsed_ms.saturating_sub(self.last_number_ms);
        self.last_number_ms = self.elapsed_ms;
        self.cell_ms[cell] = self.cell_ms[cell].saturating_add(waited_ms);
        if waited_ms > self.longest_stall_ms {
            self.longest_stall_ms = waited_ms;
            self.stalled_at = Some(position);
        }
    }
}

fn checksum(numbers: &Grid, advice: &impl Serialize) -> Option<u32> {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    serde_json::to_vec(&(numbers, advice)).ok().map(|text| CRC.checksum(&text))
}
