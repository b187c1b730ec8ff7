//! The numbers and notes in the cells, and how placing a number changes the notes around it.

use serde::{Deserialize, Serialize};
use suguru_core::logic::{Candidates, proved};
use suguru_core::{Cell, Digit, DigitSet, Grid, Layout, Placement, Puzzle};

use super::Stroke;

/// One cell. Its notes stay underneath a number, and return when that is erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub number: Option<Digit>,
    pub notes: DigitSet,
    /// Notes that a number nearby has cleared, and that erasing it gives back.
    pub cleared: DigitSet,
    /// Numbers that the player or a hint took from full notes. Auto-notes leaves them out.
    pub struck: DigitSet,
    /// The player's own colour for the cell: 1 to [`suguru_core::COLOURS`], or 0 for none.
    pub colour: u8,
}

impl Square {
    pub fn add_note(&mut self, digit: Digit) {
        self.notes.insert(digit);
        self.cleared.remove(digit);
        self.struck.remove(digit);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub squares: Vec<Square>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Board {
        let squares = puzzle.givens().iter().map(|number| Square { number, ..Square::default() });
        Board { squares: squares.collect() }
    }

    pub fn numbers(&self) -> Grid {
        self.squares.iter().map(|square| square.number).collect()
    }

    /// The notes that show: none in a cell with a number.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let square = self.squares[cell];
        if square.number.is_some() { DigitSet::EMPTY } else { square.notes }
    }

    /// The candidates that the numbers leave.
    pub fn bare<'a>(&self, layout: &'a Layout) -> Candidates<'a> {
        Candidates::new(layout, &self.numbers())
    }

    pub fn struck(&self) -> Vec<Placement> {
        let cells = self.squares.iter().enumerate();
        cells.flat_map(|(index, square)| square.struck.at(Cell::new(index))).collect()
    }

    /// What each cell can still be. Notes have no say, but for struck ones that the engine proves.
    pub fn proved<'a>(&self, layout: &'a Layout) -> Candidates<'a> {
        proved(self.bare(layout), &self.struck())
    }

    /// Journals are replayed through this, so what a stroke does must never change.
    pub fn draw(&mut self, puzzle: &Puzzle, stroke: Stroke) {
        let layout = puzzle.layout();
        match stroke {
            Stroke::Place(number) => self.place(layout, number),
            Stroke::TakeNumber(cell) => self.take_number(layout, cell),
            Stroke::Note(note) => self.squares[note.cell].add_note(note.digit),
            Stroke::Unnote(note) => self.remove_note(layout, note),
            Stroke::Strike(note) => self.strike(layout, note),
            Stroke::ClearNotes(cell) => self.clear_notes(cell),
            Stroke::ShowCandidates(cell) => self.show_candidates(layout, cell),
            Stroke::ResetNotes(cell) => self.reset_notes(layout, cell),
            Stroke::AutoNotes { overwrite } => {
                // Notes go beneath the player's numbers too, for when one is erased.
                for cell in layout.cells().filter(|&cell| puzzle.givens()[cell].is_none()) {
                    if overwrite || self.squares[cell].notes.is_empty() {
                        self.fill_notes(layout, cell);
                    }
                }
            }
            Stroke::Colour(cell, colour) => self.squares[cell].colour = colour,
            Stroke::Restart => *self = Board::new(puzzle),
            Stroke::Set(cell, square) => self.squares[cell] = square,
        }
    }

    fn place(&mut self, layout: &Layout, Placement { cell, digit }: Placement) {
        self.take_number(layout, cell);
        self.squares[cell].number = Some(digit);
        for &other in layout.seen_by(cell) {
            let square = &mut self.squares[other];
            square.cleared |= square.notes & DigitSet::only(digit);
            square.notes.remove(digit);
        }
    }

    fn take_number(&mut self, layout: &Layout, cell: Cell) {
        let Some(digit) = self.squares[cell].number.take() else { return };
        for &other in layout.seen_by(cell) {
            let returning = (self.squares[other].cleared & DigitSet::only(digit))
                - self.numbers_seen_by(layout, other);
            self.squares[other].cleared -= returning;
            self.squares[other].notes |= returning;
        }
    }

    /// Only a note that is taken from full notes counts as ruled out.
    fn remove_note(&mut self, layout: &Layout, Placement { cell, digit }: Placement) {
        let was_full = self.is_fully_noted(layout, cell);
        let square = &mut self.squares[cell];
        square.notes.remove(digit);
        if square.notes.is_empty() {
            self.clear_notes(cell);
        } else if was_full {
            square.struck.insert(digit);
        }
    }

    fn clear_notes(&mut self, cell: Cell) {
        let Square { number, colour, .. } = self.squares[cell];
        self.squares[cell] = Square { number, colour, ..Square::default() };
    }

    /// Whether every number that the rules leave for the cell is noted or was struck out.
    pub fn is_fully_noted(&self, layout: &Layout, cell: Cell) -> bool {
        let Square { notes, struck, .. } = self.squares[cell];
        let left = layout.digits_at(cell) - self.numbers_seen_by(layout, cell);
        !notes.is_empty() && (left - notes - struck).is_empty()
    }

    /// Notes every candidate of a cell, except those struck out.
    fn fill_notes(&mut self, layout: &Layout, cell: Cell) {
        let seen = self.numbers_seen_by(layout, cell);
        let square = &mut self.squares[cell];
        let wanted = layout.digits_at(cell) - square.struck;
        square.notes = wanted - seen;
        square.cleared = wanted & seen;
    }

    /// Notes every candidate of a cell, struck out or not.
    fn reset_notes(&mut self, layout: &Layout, cell: Cell) {
        self.squares[cell].struck = DigitSet::EMPTY;
        self.fill_notes(layout, cell);
    }

    /// Gives a cell without notes its candidates, so that a deduction about them can be seen.
    fn show_candidates(&mut self, layout: &Layout, cell: Cell) {
        if self.squares[cell].number.is_none() && self.squares[cell].notes.is_empty() {
            self.reset_notes(layout, cell);
        }
    }

    fn strike(&mut self, layout: &Layout, Placement { cell, digit }: Placement) {
        self.show_candidates(layout, cell);
        let square = &mut self.squares[cell];
        square.notes.remove(digit);
        square.cleared.remove(digit);
        square.struck.insert(digit);
        if square.notes.is_empty() {
            self.fill_notes(layout, cell);
        }
    }

    fn numbers_seen_by(&self, layout: &Layout, cell: Cell) -> DigitSet {
        layout.seen_by(cell).iter().filter_map(|&other| self.squares[other].number).collect()
    }
}
