//! A puzzle in which some cells are in no region yet. It may have holes.

use serde::{Deserialize, Serialize};
use suguru_core::formats::link;
use suguru_core::{Cell, Clash, Digit, Grid, Layout, MAX_SIDE, Puzzle, Region, clashes};

use super::OwnPart;

const FIRST_SIDE: usize = 6;
const DRAWN: char = '#';
const UNDRAWN: char = '.';
/// The mark of every place in a draft that was completed and has not changed since.
const COMPLETED: char = '+';

pub(super) struct Draft {
    /// Holds each undrawn cell as a region of its own.
    puzzle: Puzzle,
    /// A hole counts as drawn.
    drawn: Vec<bool>,
    is_completed: bool,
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
    Hole,
}

impl From<Puzzle> for Draft {
    fn from(puzzle: Puzzle) -> Draft {
        let drawn = vec![true; puzzle.layout().area()];
        Draft { drawn, is_completed: false, numbers: puzzle.givens().clone(), puzzle }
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
        let labels = Vec::from_iter(owners.iter().map(|it| (*it != Owner::Hole).then_some(it)));
        let layout = Layout::shaped_from_patches(width, height, &labels).ok()?;
        let drawn = owners.iter().map(|owner| !matches!(owner, Owner::Nobody(_))).collect();
        let clues = writings.iter().map(|writing| writing.clue).collect();
        let numbers = writings.iter().map(|writing| writing.clue.or(writing.number)).collect();
        Some(Draft {
            puzzle: Puzzle::new(layout, clues).ok()?,
            drawn,
            is_completed: false,
            numbers,
        })
    }

    fn rebuilt(&self, square: impl Fn(Cell) -> (Owner, Writing)) -> Option<Draft> {
        Draft::build(self.layout().width(), self.layout().height(), |at| square(Cell::new(at)))
    }

    pub fn completed(puzzle: Puzzle) -> Draft {
        Draft { is_completed: true, ..Draft::from(puzzle) }
    }

    pub fn is_completed(&self) -> bool {
        self.is_completed
    }

    pub fn blank(width: usize, height: usize) -> Option<Draft> {
        Draft::build(width, height, |index| (Owner::Nobody(index), Writing::default()))
    }

    fn layout(&self) -> &Layout {
        self.puzzle.layout()
    }

    /// What `cell` holds, for the place `index` of a new draft.
    fn square(&self, cell: Cell, index: usize) -> (Owner, Writing) {
        if !self.layout().contains(cell) {
            return (Owner::Hole, Writing::default());
        }
        let region = self.layout().region_of(cell);
        let owner = if self.drawn[cell] { Owner::Region(region) } else { Owner::Nobody(index) };
        (owner, Writing { clue: self.puzzle.givens()[cell], number: self.numbers[cell] })
    }

    fn own_number(&self, cell: Cell) -> Option<Digit> {
        self.numbers[cell].filter(|_| self.puzzle.givens()[cell].is_none())
    }

    /// None unless the cells are joined side to side. Holes stay holes.
    pub fn with_region(&self, cells: &[Cell]) -> Option<Draft> {
        let draft = self.rebuilt(|cell| {
            let (owner, writing) = self.square(cell, cell.index());
            let is_taken = cells.contains(&cell) && owner != Owner::Hole;
            (if is_taken { Owner::Stroke } else { owner }, writing)
        })?;
        let layout = draft.layout();
        let mut regions = cells.iter().filter(|&&cell| layout.contains(cell));
        let first = layout.region_of(*regions.next()?);
        regions.all(|&cell| layout.region_of(cell) == first).then_some(draft)
    }

    /// A cell that is put back is in no region. None if no cell would be left.
    pub fn with_holes(&self, is_hole: impl Fn(Cell, bool) -> bool) -> Option<Draft> {
        self.rebuilt(|cell| {
            let was_hole = !self.layout().contains(cell);
            match (was_hole, is_hole(cell, was_hole)) {
                (_, true) => (Owner::Hole, Writing::default()),
                (true, false) => (Owner::Nobody(cell.index()), Writing::default()),
                (false, false) => self.square(cell, cell.index()),
            }
        })
    }

    pub fn with_clue(mut self, cell: Cell, digit: Option<Digit>) -> Option<Draft> {
        self.layout().contains(cell).then(|| {
            self.puzzle.set_given(cell, digit);
            self.numbers[cell] = digit;
            self.is_completed = false;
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

    /// Another puzzle of the same size, under the player's numbers. Undrawn cells stay so.
    pub fn mended(&self, puzzle: &Puzzle) -> Option<Draft> {
        let (old, new) = (self.layout(), puzzle.layout());
        if (old.width(), old.height()) != (new.width(), new.height()) {
            return None;
        }
        self.rebuilt(|cell| {
            if !new.contains(cell) {
                return (Owner::Hole, Writing::default());
            }
            let writing = Writing { clue: puzzle.givens()[cell], number: self.own_number(cell) };
            let region = new.region_of(cell);
            let is_drawn = self.drawn[cell] || new.cells_of(region).len() > 1;
            (if is_drawn { Owner::Region(region) } else { Owner::Nobody(cell.index()) }, writing)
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
        !self.drawn[cell] && self.layout().beside(cell).any(|side| !self.drawn[side])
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

    pub fn own_part(&self) -> OwnPart {
        OwnPart { puzzle: self.puzzle.clone(), undrawn: self.undrawn().collect() }
    }

    pub fn into_parts(self) -> (Puzzle, Grid) {
        (self.puzzle, self.numbers)
    }

    pub fn snapshot(&self) -> Snapshot {
        let mark = if self.is_completed { COMPLETED } else { DRAWN };
        let marks = self.drawn.iter().map(|&drawn| if drawn { mark } else { UNDRAWN });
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
        let marks = words.next()?;
        let drawn = marks.chars().map(|mark| [DRAWN, COMPLETED].contains(&mark)).collect();
        let numbers = match words.next() {
            Some(word) => {
                Grid::try_from(word.bytes().map(|byte| byte.wrapping_sub(b'0')).collect::<Vec<_>>())
                    .ok()?
            }
            None => puzzle.givens().clone(),
        };
        let draft = Draft { puzzle, drawn, is_completed: marks.starts_with(COMPLETED), numbers };
        let layout = draft.layout();
        let is_alone = |cell| layout.cells_of(layout.region_of(cell)).len() == 1;
        let is_sound = draft.drawn.len() == layout.area()
            && layout.places().all(|at| draft.drawn[at] || layout.contains(at) && is_alone(at))
            && layout.fits(&draft.numbers)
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

    /// Whether a step from `before` to this changes nothing that the player sees.
    pub(super) fn repeats(&self, before: &Snapshot) -> bool {
        let plain = |it: &Snapshot| it.0.replace(COMPLETED, DRAWN.encode_utf8(&mut [0]));
        plain(self) == plain(before)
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
