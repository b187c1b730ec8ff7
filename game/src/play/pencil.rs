//! Notes and colours, for one cell or several. Each call is one move.

use suguru_core::{Cell, Digit, Placement};

use super::{Game, Square, Stroke};

impl Game {
    /// Notes `digit` in those of `cells` that can take it or, if all have it, takes it from all.
    pub(super) fn toggle_notes(&mut self, cells: &[Cell], digit: Digit) {
        let takes_it = |&cell: &Cell| {
            self.board.squares[cell].number.is_none()
                && self.layout().digits_at(cell).contains(digit)
        };
        let open: Vec<Cell> = cells.iter().copied().filter(takes_it).collect();
        let all_have_it = open.iter().all(|&cell| self.board.notes(cell).contains(digit));
        let stroke = |&cell: &Cell| match self.before_noting(cell, digit) {
            _ if !all_have_it => Stroke::Note(Placement { cell, digit }),
            Some(square) => Stroke::Set(cell, square),
            None => Stroke::Unnote(Placement { cell, digit }),
        };
        self.make_move(open.iter().map(stroke).collect::<Vec<_>>());
    }

    /// The square as it was, if its last change added this note. Taking that off again is a
    /// change of mind, not a deduction.
    fn before_noting(&self, cell: Cell, digit: Digit) -> Option<Square> {
        let before = self.active_history().square_before(cell)?;
        let mut noted = before;
        noted.add_note(digit);
        (noted != before && noted == self.board.squares[cell]).then_some(before)
    }

    /// Notes the candidates of the cells without notes, and with `overwrite` of all.
    pub(super) fn auto_notes(&mut self, overwrite: bool) {
        let (stroke, mut after) = (Stroke::AutoNotes { overwrite }, self.board.clone());
        after.draw(self.proper.puzzle(), stroke);
        if self.layout().cells().any(|cell| after.notes(cell) != self.board.notes(cell)) {
            self.make_move([stroke]);
        }
    }

    /// How many cells have only some of their candidates noted.
    pub(super) fn hand_noted(&self) -> usize {
        let layout = self.layout();
        let is_partial = |&cell: &Cell| {
            !self.board.notes(cell).is_empty() && !self.board.is_fully_noted(layout, cell)
        };
        layout.cells().filter(is_partial).count()
    }

    /// Erases one kind of mark from `cells`: numbers, or else notes, or else colours.
    pub(super) fn erase(&mut self, cells: &[Cell]) {
        let among = |has: &dyn Fn(Square) -> bool| -> Vec<Cell> {
            let marked = |&cell: &Cell| self.is_writable(cell) && has(self.board.squares[cell]);
            cells.iter().copied().filter(marked).collect()
        };
        let numbered = among(&|square| square.number.is_some());
        let noted = among(&|square| !square.notes.is_empty());
        match (&numbered[..], &noted[..]) {
            ([], []) => self.make_move(cells.iter().map(|&cell| Stroke::Colour(cell, 0))),
            ([], _) => self.make_move(noted.into_iter().map(Stroke::ClearNotes)),
            _ => self.make_move(numbered.into_iter().map(Stroke::TakeNumber)),
        }
    }

    /// Gives `cells` a colour or, if all have it, takes it from all.
    pub(super) fn toggle_colour(&mut self, cells: &[Cell], colour: u8) {
        let all_have_it = cells.iter().all(|&cell| self.board.squares[cell].colour == colour);
        let colour = if all_have_it { 0 } else { colour };
        self.make_move(cells.iter().map(|&cell| Stroke::Colour(cell, colour)));
    }
}
