//! A position that was reached on paper.

use suguru_core::Grid;

use super::{Action, Board, Game};

impl Game {
    /// Writes `numbers`, which fit the puzzle and do not solve it, as one move that can be undone.
    /// Tells whether that took any number off the board.
    pub(crate) fn take_position(&mut self, numbers: &Grid) -> bool {
        self.paused = false;
        self.act(Action::Discard);
        let replaced = self.numbers().placements().any(|it| numbers[it.cell] != Some(it.digit));
        let mut copied = Board::new(self.proper.puzzle());
        numbers.placements().for_each(|number| copied.place(self.layout(), number));
        self.make_move(|board, _| *board = copied);
        // Asking for this hint again is free. And a game that began half solved sets no best time.
        self.advise();
        self.effort.cover_advice(numbers);
        replaced
    }
}
