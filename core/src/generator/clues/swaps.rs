//! Two cells of a region that can trade numbers make a second solution, so one of them must be a
//! clue. That is why many clues are needed, and it is much quicker to see than being stuck.

use super::skill::Player;
use crate::{Cell, CellList, Grid, Layout, MAX_REGION_SIZE, Placement};

pub struct Swaps(Vec<CellList<MAX_REGION_SIZE>>);

impl Swaps {
    pub fn new(layout: &Layout, solution: &Grid) -> Swaps {
        let can_take = |taker: Cell, giver: Cell| {
            let holds_it = |&other: &Cell| other != giver && solution[other] == solution[giver];
            !layout.touching(taker).iter().any(holds_it)
        };
        let partners = |cell| {
            let mates = layout.cells_of(layout.region_of(cell)).iter().copied();
            mates
                .filter(|&mate| mate != cell && can_take(cell, mate) && can_take(mate, cell))
                .collect()
        };
        Swaps(layout.places().map(partners).collect())
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|partners| partners.len()).sum::<usize>() / 2
    }

    /// The numbers that `cell` can trade with, and that `player` has yet to place.
    pub fn open_partners(&self, player: &Player, cell: Cell) -> impl Iterator<Item = Placement> {
        self.0[cell].iter().filter_map(|&partner| player.lacking_at(partner))
    }
}
