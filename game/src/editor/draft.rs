//! A puzzle in which some cells are in no region yet.

use serde::{Deserialize, Serialize};
use suguru_core::formats::link;
use suguru_core::{Cell, Clash, Digit, Layout, MAX_SIDE, Puzzle, Region, clashes};

const FIRST_SIDE: usize = 6;
const DRAWN: char = '#';
const UNDRAWN: char = '.';

pub(super) struct Draft {
    /// Holds each undrawn cell as a region of its own.
    puzzle: Puzzle,
    drawn: Vec<bool>,
}

#[derive(PartialEq)]
enum Owner {
    Nobody(usize),
    Region(Region),
    Stroke,
}

impl From<Puzzle> for Draft {
    fn from(puzzle: Puzzle) -> Draft {
        Draft { drawn: vec![true; puzzle.layout().cell_count()], puzzle }
    }
}

impl Draft {
    /// A region that has lost the cells that joined it falls into several.
    fn build(
        width: usize,
        height: usize,
        square: impl Fn(usize) -> (Owner, Option<Digit>),
    ) -> Option<Draft> {
        if width > MAX_SIDE || height > MAX_SIDE {
            return None;
        }
        let (owners, clues): (Vec<_>, Vec<_>) = (0..width * height).map(square).unzip();
        let layout = Layout::from_patches(width, height, &owners).ok()?;
        let drawn = owners.iter().map(|owner| !matches!(owner, Owner::Nobody(_))).collect();
        Some(Draft { puzzle: Puzzle::new(layout, clues.into_iter().collect()).ok()?, drawn })
    }

    fn blank(width: usize, height: usize) -> Option<Draft> {
        Draft::build(width, height, |index| (Owner::Nobody(index), None))
    }

    fn layout(&self) -> &Layout {
        self.puzzle.layout()
    }

    /// What `cell` holds, for the place `index` of a new draft.
    fn square(&self, cell: Cell, index: usize) -> (Owner, Option<Digit>) {
        let region = self.layout().region_of(cell);
        let owner = if self.drawn[cell] { Owner::Region(region) } else { Owner::Nobody(index) };
        (owner, self.puzzle.givens()[cell])
    }

    pub fn with_region(&self, cells: &[Cell]) -> Option<Draft> {
        Draft::build(self.layout().width(), self.layout().height(), |index| {
            let (owner, clue) = self.square(Cell::new(index), index);
            (if cells.contains(&Cell::new(index)) { Owner::Stroke } else { owner }, clue)
        })
    }

    pub fn with_clue(mut self, cell: Cell, digit: Option<Digit>) -> Option<Draft> {
        self.layout().contains(cell).then(|| {
            self.puzzle.set_given(cell, digit);
            self
        })
    }

    pub fn resized(&self, width: usize, height: usize) -> Option<Draft> {
        let old = self.layout();
        Draft::build(width, height, |index| match (index / width, index % width) {
            (row, column) if row < old.height() && column < old.width() => {
                self.square(Cell::new(row * old.width() + column), index)
            }
            _ => (Owner::Nobody(index), None),
        })
    }

    pub fn cleared(&self) -> Option<Draft> {
        Draft::blank(self.layout().width(), self.layout().height())
    }

    pub fn undrawn(&self) -> impl Iterator<Item = Cell> {
        self.layout().cells().filter(|&cell| self.is_undrawn(cell))
    }

    /// A cell that is left over between regions is a region of one, without a stroke of its own.
    fn is_undrawn(&self, cell: Cell) -> bool {
        let width = self.layout().width();
        let (index, column) = (cell.index(), cell.index() % width);
        let left = (column > 0).then(|| index - 1);
        let right = (column + 1 < width).then_some(index + 1);
        let sides = [left, right, index.checked_sub(width), Some(index + width)];
        let is_free = |side| self.drawn.get(side) == Some(&false);
        is_free(index) && sides.into_iter().flatten().any(is_free)
    }

    /// No clue is too large for a region that is yet to be drawn.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut found = clashes(self.layout(), self.puzzle.givens());
        found.retain(
            |clash| !matches!(clash, Clash::TooLarge { cell, .. } if self.is_undrawn(*cell)),
        );
        found
    }

    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    pub fn snapshot(&self) -> Snapshot {
        let marks = self.drawn.iter().map(|&drawn| if drawn { DRAWN } else { UNDRAWN });
        Snapshot(format!("{} {}", link::encode(&self.puzzle), marks.collect::<String>()))
    }

    fn parse(snapshot: &str) -> Option<Draft> {
        let (code, marks) = snapshot.split_once(' ')?;
        let puzzle = link::decode(code).ok()?.puzzle;
        let draft = Draft { puzzle, drawn: marks.chars().map(|mark| mark == DRAWN).collect() };
        let layout = draft.layout();
        let is_alone = |cell| layout.cells_of(layout.region_of(cell)).len() == 1;
        let is_sound = draft.drawn.len() == layout.cell_count()
            && layout.cells().all(|cell| draft.drawn[cell] || is_alone(cell));
        is_sound.then_some(draft)
    }
}

/// A draft in little room: its link code, a space, and a mark for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Snapshot(String);

impl Snapshot {
    pub fn text(&self) -> &str {
        &self.0
    }

    pub(super) fn open(&self) -> Draft {
        Draft::parse(&self.0).expect("a snapshot is made from a draft, or checked when it is read")
    }
}

impl Default for Snapshot {
    fn default() -> Snapshot {
        Draft::blank(FIRST_SIDE, FIRST_SIDE)
            .expect("the first size is within the limits")
            .snapshot()
    }
}

impl TryFrom<String> for Snapshot {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Snapshot, Self::Error> {
        Draft::parse(&text).map(|draft| draft.snapshot()).ok_or("the editor's draft is damaged")
    }
}
