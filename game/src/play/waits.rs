//! Where the time went.

use serde::{Deserialize, Serialize};
use suguru_core::{Cell, Grid};

/// Stored in the journal of a game that is older than journals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waits {
    /// For each cell, the time that led up to its numbers.
    pub cell_ms: Vec<u32>,
    pub last_number_ms: u32,
    pub longest_ms: u32,
    /// The numbers on the board during the longest wait for a next one.
    pub stalled_at: Option<Grid>,
}

impl Waits {
    pub(super) fn new(area: usize) -> Waits {
        Waits { cell_ms: vec![0; area], last_number_ms: 0, longest_ms: 0, stalled_at: None }
    }

    pub(super) fn fits(&self, area: usize) -> bool {
        self.cell_ms.len() == area && self.stalled_at.as_ref().is_none_or(|grid| grid.len() == area)
    }

    /// Credits the time since the last number to `cell`, which gets one at `at_ms`.
    pub(super) fn credit(&mut self, cell: Cell, at_ms: u32, position: Grid) {
        let waited_ms = at_ms.saturating_sub(self.last_number_ms);
        self.last_number_ms = at_ms;
        self.cell_ms[cell] = self.cell_ms[cell].saturating_add(waited_ms);
        if waited_ms > self.longest_ms {
            self.longest_ms = waited_ms;
            self.stalled_at = Some(position);
        }
    }
}
