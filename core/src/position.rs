//! A puzzle as far as a player has come.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, CellName, Digit, DigitSet, Grid, Puzzle};

/// How many colours a player can give to cells.
pub const COLOURS: u8 = 5;

/// A position as JSON holds it, not yet checked. Lists run row by row, and one that is left out or
/// empty has nothing in any cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionDraft {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// The player's numbers: 0 where there is none, or a clue.
    #[serde(default)]
    pub entries: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Vec<u32>>,
    /// 1 to [`COLOURS`], or 0 for none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colours: Vec<u32>,
}

/// A puzzle with a player's numbers, notes and colours. They fit their regions, but may be wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "PositionDraft", into = "PositionDraft")]
#[ts(type = "PuzzleDraft & { entries: number[]; notes?: number[][]; colours?: number[] }")]
pub struct Position {
    puzzle: Puzzle,
    entries: Grid,
    notes: Vec<DigitSet>,
    colours: Vec<u8>,
}

/// Why a draft is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("the grid has {expected} cells, but {list} are given for {found}")]
    Count { list: &'static str, expected: usize, found: usize },
    #[error("{cell} is a hole, so nothing can be written in it")]
    InHole { cell: CellName },
    #[error("{cell} has the clue {clue}, so it cannot have the entry {number}")]
    OnClue { cell: CellName, clue: Digit, number: u32 },
    #[error("the entry at {cell} is {number}, but its region takes 1 to {size}")]
    BadEntry { cell: CellName, number: u32, size: usize },
    #[error("a note at {cell} is {number}, but its region takes 1 to {size}")]
    BadNote { cell: CellName, number: u32, size: usize },
    #[error("the colour at {cell} is {colour}, but colours run from 1 to {COLOURS}")]
    BadColour { cell: CellName, colour: u32 },
}

impl Position {
    /// An entry that repeats its cell's clue is dropped, and so are the notes under a number.
    pub fn new(draft: PositionDraft) -> Result<Position, PositionError> {
        let PositionDraft { puzzle, entries, notes, colours } = draft;
        let expected = puzzle.layout().area();
        let counts =
            [("entries", entries.len()), ("notes", notes.len()), ("colours", colours.len())];
        if let Some((list, found)) = counts.into_iter().find(|it| ![0, expected].contains(&it.1)) {
            return Err(PositionError::Count { list, expected, found });
        }
        let mut position = Position::from(puzzle);
        let layout = position.puzzle.layout();
        for at in layout.places() {
            let (cell, digits, clue) =
                (layout.name(at), layout.digits_at(at), position.puzzle.givens()[at]);
            let size = digits.len();
            let fit = |number| digits.iter().find(|digit| u32::from(digit.get()) == number);
            let [entry, colour] = [&entries, &colours].map(|it| *it.get(at.index()).unwrap_or(&0));
            let noted = notes.get(at.index()).map_or(&[][..], |it| it);
            if !layout.contains(at) && (entry, colour, noted.len()) != (0, 0, 0) {
                return Err(PositionError::InHole { cell });
            }
            match (entry, clue) {
                (0, _) => {}
                (number, Some(clue)) if number == u32::from(clue.get()) => {}
                (number, Some(clue)) => return Err(PositionError::OnClue { cell, clue, number }),
                (number, None) => {
                    let unfit = PositionError::BadEntry { cell, number, size };
                    position.entries[at] = Some(fit(number).ok_or(unfit)?);
                }
            }
            if clue.or(position.entries[at]).is_none() {
                for &number in noted {
                    let unfit = PositionError::BadNote { cell, number, size };
                    position.notes[at].insert(fit(number).ok_or(unfit)?);
                }
            }
            let known = u8::try_from(colour).ok().filter(|&it| it <= COLOURS);
            position.colours[at] = known.ok_or(PositionError::BadColour { cell, colour })?;
        }
        Ok(position)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The player's numbers alone.
    pub fn entries(&self) -> &Grid {
        &self.entries
    }

    /// The clues and the player's numbers.
    pub fn numbers(&self) -> Grid {
        let pairs = self.puzzle.givens().iter().zip(self.entries.iter());
        pairs.map(|(clue, entry)| clue.or(entry)).collect()
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.notes[cell]
    }

    /// 1 to [`COLOURS`], or 0 for none.
    pub fn colour(&self, cell: Cell) -> u8 {
        self.colours[cell]
    }

    /// Whether the player has written nothing.
    pub fn is_blank(&self) -> bool {
        *self == Position::from(self.puzzle.clone())
    }

    /// The cells in which `other`, a position of the same puzzle, has another number or other notes.
    pub fn changes_in(&self, other: &Position) -> Vec<Cell> {
        let written = |it: &Position, cell| (it.entries[cell], it.notes(cell));
        let cells = self.puzzle.layout().cells();
        cells.filter(|&cell| written(self, cell) != written(other, cell)).collect()
    }
}

impl PositionDraft {
    /// `numbers` may hold the clues too.
    pub fn of_numbers(puzzle: Puzzle, numbers: &Grid) -> PositionDraft {
        let entries = numbers.to_numbers().into_iter().map(u32::from).collect();
        PositionDraft { puzzle, entries, notes: Vec::new(), colours: Vec::new() }
    }

    /// Adds the notes and the colour of each cell, if any cell has some.
    pub fn with_marks(
        mut self,
        marks: impl Iterator<Item = (DigitSet, u8)> + Clone,
    ) -> PositionDraft {
        if marks.clone().any(|(notes, _)| !notes.is_empty()) {
            let list = |notes: DigitSet| notes.iter().map(|digit| digit.get().into()).collect();
            self.notes = marks.clone().map(|(notes, _)| list(notes)).collect();
        }
        if marks.clone().any(|(_, colour)| colour > 0) {
            self.colours = marks.map(|(_, colour)| colour.into()).collect();
        }
        self
    }
}

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Position {
        let cells = puzzle.layout().area();
        let (notes, colours) = (vec![DigitSet::EMPTY; cells], vec![0; cells]);
        Position { puzzle, entries: Grid::empty(cells), notes, colours }
    }
}

impl TryFrom<PositionDraft> for Position {
    type Error = PositionError;

    fn try_from(draft: PositionDraft) -> Result<Position, PositionError> {
        Position::new(draft)
    }
}

impl From<Position> for PositionDraft {
    fn from(Position { puzzle, entries, notes, colours }: Position) -> PositionDraft {
        PositionDraft::of_numbers(puzzle, &entries).with_marks(notes.into_iter().zip(colours))
    }
}
