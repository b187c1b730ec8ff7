//! Quick fill: the numbers that the board itself spells out. The solution has no say.

use suguru_core::{Cell, DigitSet, Layout, Placement, Puzzle, is_solution};

use super::{Board, Game, Stroke};

impl Game {
    pub(super) fn quick_fills(&self) -> Vec<Placement> {
        self.board.quick_fills(self.layout()).collect()
    }

    /// Whether half the open cells are filled, and taking the first quick fill again and again
    /// would solve the puzzle.
    pub(super) fn can_finish(&self) -> bool {
        let puzzle = self.proper.puzzle();
        let open = puzzle.layout().empty_cells(puzzle.givens());
        let left = puzzle.layout().empty_cells(&self.numbers());
        self.what_if.is_none()
            && (1..=open / 2).contains(&left)
            && self.board.clone().fills_itself(puzzle)
    }
}

impl Board {
    fn quick_fills(&self, layout: &Layout) -> impl Iterator<Item = Placement> {
        let open = layout.cells().filter(|&cell| self.squares[cell].number.is_none());
        open.filter_map(move |cell| {
            let (lacking, notes) = (self.lacking(layout, cell), self.squares[cell].notes);
            let left = match (lacking.len(), notes.len()) {
                (1, _) => lacking,
                (_, 1) if self.is_fully_noted(layout, cell) => notes,
                _ => DigitSet::EMPTY,
            };
            left.at(cell).next()
        })
    }

    /// The numbers that the cell's region lacks. If that is one, the cell is its last empty one.
    fn lacking(&self, layout: &Layout, cell: Cell) -> DigitSet {
        let region = layout.cells_of(layout.region_of(cell));
        let written: DigitSet = region.iter().filter_map(|&at| self.squares[at].number).collect();
        layout.digits_at(cell) - written
    }

    fn fills_itself(mut self, puzzle: &Puzzle) -> bool {
        loop {
            let Some(number) = self.quick_fills(puzzle.layout()).next() else {
                return is_solution(puzzle, &self.numbers());
            };
            self.draw(puzzle, Stroke::Place(number));
        }
    }
}
