//! A puzzle in which some cells are in no region yet.

use serde::{Deserialize, Serialize};
use suguru_core::formats::link;
use suguru_core::{Cell, Clash, Digit, Grid, Layout, MAX_SIDE, Puzzle, Region, clashes};

const FIRST_SIDE: usize = 6;
const DRAWN: char = '#';
const UNDRAWN: char = '.';

pub(super) struct Draft {
    /// Holds each undrawn cell as a region of its own.
    puzzle: Puzzle,
    drawn: Vec<bool>,
    /// The clues, and the numbers that the player has filled in on paper.
    numbers: Grid,
}

/// What is written in a cell.
#[derive(Clone, Copy, Default)]
struct Writing {
    clue: Option<Digit>,
    number: Option<Digit>,
}

#[derive(PartialEq)]
enum Owner {
    Nobody(usize),
    Region(Region),
    Stroke,
}

impl From<Puzzle> for Draft {
    fn from(puzzle: Puzzle) -> Draft {
        let drawn = vec![true; puzzle.layout().cell_count()];
        Draft { drawn, numbers: puzzle.givens().clone(), puzzle }
    }
}

impl Draft {
    /// A region that has lost the cells that joined it falls into several.
    fn build(
        width: usize,
        height: usize,
        square: impl Fn(usize) -> (Owner, Writing),
    ) -> Option<Draft> {
        if width > MAX_SIDE || height > MAX_SIDE {
            return None;
        }
        let (owners, writings): (Vec<_>, Vec<_>) = (0..width * height).map(square).unzip();
        let layout = Layout::from_patches(width, height, &owners).ok()?;
        let drawn = owners.iter().map(|owner| !matches!(owner, Owner::Nobody(_))).collect();
        let clues = writings.iter().map(|writing| writing.clue).collect();
        let numbers = writings.iter().map(|writing| writing.clue.or(writing.number)).collect();
        Some(Draft { puzzle: Puzzle::new(layout, clues).ok()?, drawn, numbers })
    }

    pub fn blank(width: usize, height: usize) -> Option<Draft> {
        Draft::build(width, height, |index| (Owner::Nobody(index), Writing::default()))
    }

    fn layout(&self) -> &Layout {
        self.puzzle.layout()
    }

    /// What `cell` holds, for the place `index` of a new draft.
    fn square(&self, cell: Cell, index: usize) -> (Owner, Writing) {
        let region = self.layout().region_of(cell);
        let owner = if self.drawn[cell] { Owner::Region(region) } else { Owner::Nobody(index) };
        (owner, Writing { clue: self.puzzle.givens()[cell], number: self.numbers[cell] })
    }

    fn own_number(&self, cell: Cell) -> Option<Digit> {
        self.numbers[cell].filter(|_| self.puzzle.givens()[cell].is_none())
    }

    /// None unless the cells are joined side to side.
    pub fn with_region(&self, cells: &[Cell]) -> Option<Draft> {
        let draft = Draft::build(self.layout().width(), self.layout().height(), |index| {
            let (owner, writing) = self.square(Cell::new(index), index);
            (if cells.contains(&Cell::new(index)) { Owner::Stroke } else { owner }, writing)
        })?;
        let layout = draft.layout();
        let mut regions = cells.iter().filter(|&&cell| layout.contains(cell));
        let first = layout.region_of(*regions.next()?);
        regions.all(|&cell| layout.region_of(cell) == first).then_some(draft)
    }

    pub fn with_clue(mut self, cell: Cell, digit: Option<Digit>) -> Option<Draft> {
        self.layout().contains(cell).then(|| {
            self.puzzle.set_given(cell, digit);
            self.numbers[cell] = digit;
            self
        })
    }

    pub fn with_number(self, cell: Cell, digit: Digit) -> Option<Draft> {
        let mut draft = self.with_clue(cell, None)?;
        draft.numbers[cell] = Some(digit);
        Some(draft)
    }

    pub fn with_entries(self, entries: &Grid) -> Option<Draft> {
        entries
            .placements()
            .try_fold(self, |draft, entry| draft.with_number(entry.cell, entry.digit))
    }

    /// Another puzzle of the same size, under the player's numbers.
    pub fn mended(&self, puzzle: &Puzzle) -> Option<Draft> {
        let (old, new) = (self.layout(), puzzle.layout());
        if (old.width(), old.height()) != (new.width(), new.height()) {
            return None;
        }
        Draft::build(new.width(), new.height(), |index| {
            let cell = Cell::new(index);
            let writing = Writing { clue: puzzle.givens()[cell], number: self.own_number(cell) };
            (Owner::Region(new.region_of(cell)), writing)
        })
    }

    pub fn resized(&self, width: usize, height: usize) -> Option<Draft> {
        let old = self.layout();
        Draft::build(width, height, |index| match (index / width, index % width) {
            (row, column) if row < old.height() && column < old.width() => {
                self.square(Cell::new(row * old.width() + column), index)
            }
            _ => (Owner::Nobody(index), Writing::default()),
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

    /// No number is too large for a region that is yet to be drawn. The player's own numbers may
    /// clash otherwise: that is a mistake made on paper, which a hint will point out.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut found = clashes(self.layout(), self.puzzle.givens());
        found.extend(clashes(self.layout(), &self.numbers).into_iter().filter(
            |clash| matches!(clash, Clash::TooLarge { cell, .. } if self.own_number(*cell).is_some()),
        ));
        found.retain(
            |clash| !matches!(clash, Clash::TooLarge { cell, .. } if self.is_undrawn(*cell)),
        );
        found
    }

    pub fn is_blank(&self) -> bool {
        !self.drawn.contains(&true) && self.numbers.placements().next().is_none()
    }

    pub fn into_parts(self) -> (Puzzle, Grid) {
        (self.puzzle, self.numbers)
    }

    pub fn snapshot(&self) -> Snapshot {
        let marks = self.drawn.iter().map(|&drawn| if drawn { DRAWN } else { UNDRAWN });
        let mut text = format!("{} {}", link::encode(&self.puzzle), marks.collect::<String>());
        if self.numbers != *self.puzzle.givens() {
            text.push(' ');
            text.extend(self.numbers.to_numbers().iter().map(|number| char::from(b'0' + number)));
        }
        Snapshot(text)
    }

    fn parse(snapshot: &str) -> Option<Draft> {
        let mut words = snapshot.splitn(3, ' ');
        let puzzle = link::decode(words.next()?).ok()?.puzzle;
        let drawn = words.next()?.chars().map(|mark| mark == DRAWN).collect();
        let numbers = match words.next() {
            Some(word) => {
                Grid::try_from(word.bytes().map(|byte| byte.wrapping_sub(b'0')).collect::<Vec<_>>())
                    .ok()?
            }
            None => puzzle.givens().clone(),
        };
        let draft = Draft { puzzle, drawn, numbers };
        let layout = draft.layout();
        let is_alone = |cell| layout.cells_of(layout.region_of(cell)).len() == 1;
        let is_sound = draft.drawn.len() == layout.cell_count()
            && layout.cells().all(|cell| draft.drawn[cell] || is_alone(cell))
            && draft.numbers.len() == layout.cell_count()
            && draft
                .puzzle
                .givens()
                .placements()
                .all(|clue| draft.numbers[clue.cell] == Some(clue.digit));
        is_sound.then_some(draft)
    }
}

/// A draft in little room: its link code, a mark for each cell and, if the player has numbers of
/// their own, a digit for each cell, with spaces between the three.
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
