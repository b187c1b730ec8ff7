//! A position that was reached on paper.

use suguru_core::Grid;

use super::{Action, Aid, Event, Game, Stroke};

impl Game {
    /// Writes `numbers`, which fit the puzzle and do not solve it, as one move that can be undone.
    /// Tells whether that took any number off the board.
    pub(crate) fn take_position(&mut self, numbers: &Grid) -> bool {
        self.paused = false;
        self.act(Action::Discard);
        let replaced = self.numbers().placements().any(|it| numbers[it.cell] != Some(it.digit));
        if *numbers != self.numbers() {
            let clues = self.proper.puzzle().givens();
            let own = numbers.placements().filter(|number| clues[number.cell].is_none());
            let strokes: Vec<Stroke> =
                [Stroke::Restart].into_iter().chain(own.map(Stroke::Place)).collect();
            self.record(Event::Move(strokes));
        }
        // A game that began half solved sets no best time.
        self.tell(Aid::Copied);
        replaced
    }
}
