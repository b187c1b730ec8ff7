//! What the rules say of each cell, so that a shell can light a selection without knowing them.

use serde::Serialize;
use suguru_core::{Cell, Layout};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Guide {
    pub cells: Vec<Sight>,
}

/// The cells that cannot hold the same number as one cell, and the largest that it can hold.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Sight {
    pub touching: Vec<Cell>,
    /// The other cells of its region.
    pub mates: Vec<Cell>,
    pub largest: usize,
}

impl Guide {
    pub(crate) fn of(layout: &Layout) -> Guide {
        let sight = |cell: Cell| {
            let region = layout.cells_of(layout.region_of(cell));
            Sight {
                touching: layout.touching(cell).to_vec(),
                mates: region.iter().copied().filter(|&mate| mate != cell).collect(),
                largest: region.len(),
            }
        };
        Guide { cells: layout.cells().map(sight).collect() }
    }
}
