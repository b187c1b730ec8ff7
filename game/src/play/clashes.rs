//! What the rules alone say of a board: its clashes, and the regions that are done.

use suguru_core::{Cell, Clash, Region, clashes};

use super::Game;
use crate::settings::ShowMistakes;

impl Game {
    /// `wrong`, and both numbers of each clash that none of those explains.
    pub(super) fn marked_mistakes(&self, show: ShowMistakes, wrong: &[Cell]) -> Vec<Cell> {
        let mut cells = wrong.to_vec();
        if show == ShowMistakes::Clashes || self.what_if.is_some() {
            let found = clashes(self.layout(), &self.numbers());
            let unexplained =
                |clash: &&Clash| !clash.cells().iter().any(|cell| wrong.contains(cell));
            cells.extend(found.iter().filter(unexplained).flat_map(Clash::cells));
        }
        tiny_sort::stable::sort(&mut cells);
        cells.dedup();
        cells
    }

    /// The regions that are full without a clash. The solution has no say, nor has a what-if.
    pub(super) fn earned_regions(&self) -> Vec<Region> {
        let layout = self.layout();
        let numbers = self.what_if.as_ref().map_or(&self.board, |layer| &layer.base).numbers();
        let found = clashes(layout, &numbers);
        let is_settled = |cell: &Cell| {
            numbers[*cell].is_some() && !found.iter().any(|clash| clash.cells().contains(cell))
        };
        layout.regions().filter(|&region| layout.cells_of(region).iter().all(is_settled)).collect()
    }
}
