//! Wrong numbers and clashes: which are marked, and the way back to before them.

use suguru_core::{Cell, Clash, Grid, Placement, Region, clashes};

use super::Game;
use super::history::Change;
use crate::settings::ShowMistakes;

/// What Check found, for as long as it stays true.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checked {
    /// The wrong numbers that have stood since.
    pub wrong: Vec<Placement>,
    /// No move has been made since, so these are all.
    pub is_fresh: bool,
}

impl Checked {
    pub fn age(&mut self, numbers: &Grid) {
        self.wrong.retain(|number| numbers[number.cell] == Some(number.digit));
        self.is_fresh = false;
    }
}

impl Game {
    /// The player's numbers that differ from the solution.
    pub(super) fn wrong_numbers(&self) -> Vec<Placement> {
        self.numbers().placements().filter(|&number| !self.proper.is_right(number)).collect()
    }

    /// The clues and the player's numbers, without the wrong ones.
    pub(super) fn right_numbers(&self) -> Grid {
        self.right_among(self.numbers())
    }

    pub(super) fn right_among(&self, numbers: Grid) -> Grid {
        let pairs = numbers.iter().zip(self.proper.solution().iter());
        pairs.map(|(number, right)| number.filter(|_| number == right)).collect()
    }

    pub(super) fn marked_wrong(&self, show: ShowMistakes) -> Vec<Cell> {
        let marked = match show {
            _ if self.what_if.is_some() => Vec::new(),
            ShowMistakes::Wrong => self.wrong_numbers(),
            _ => self.checked.wrong.clone(),
        };
        marked.into_iter().map(|number| number.cell).collect()
    }

    /// `wrong`, and the player's cells in a clash that none of those explains.
    pub(super) fn marked_mistakes(&self, show: ShowMistakes, wrong: &[Cell]) -> Vec<Cell> {
        let mut cells = wrong.to_vec();
        if show == ShowMistakes::Clashes || self.what_if.is_some() {
            let found = clashes(self.layout(), &self.numbers());
            let unexplained =
                |clash: &&Clash| !clash.cells().iter().any(|cell| wrong.contains(cell));
            let blamed = found.iter().filter(unexplained).flat_map(Clash::cells);
            cells.extend(blamed.filter(|&&cell| self.proper.puzzle().givens()[cell].is_none()));
        }
        cells.sort();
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

    /// How many undos reach the last board with no wrong number.
    pub(super) fn moves_to_rewind(&self) -> usize {
        let mut numbers = self.numbers();
        let mut undos = 0;
        for changes in self.history.done.iter().rev() {
            if numbers.placements().all(|number| self.proper.is_right(number)) {
                break;
            }
            changes.iter().for_each(|&Change(cell, before, _)| numbers[cell] = before.number);
            undos += 1;
        }
        undos
    }

    pub(super) fn rewind(&mut self) {
        let moves = self.moves_to_rewind();
        self.with_history(|history, board| (0..moves).for_each(|_| history.undo(board)));
        // A mistake can be older than the history, or have come with the puzzle.
        let left = self.wrong_numbers();
        self.make_move(|board, layout| {
            left.iter().for_each(|wrong| board.take_number(layout, wrong.cell));
        });
    }
}
