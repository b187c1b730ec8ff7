//! Bringing a puzzle from outside: a draft drawn by hand, its check and its completion, and pasted text.

mod draft;
mod examination;
mod job;
mod listing;

use serde::{Deserialize, Serialize};
use suguru_core::formats::{link, puzzle_number};
use suguru_core::{Cell, Digit, Grid, Position, PositionDraft, Puzzle, is_solution};
use ts_rs::TS;

use draft::Draft;
pub(crate) use draft::Snapshot;
pub use job::{Imported, Job, Linked, Output, open_link, run};
pub use listing::{Listed, Listing, Purpose};

/// Bounds the size of a save, which holds the whole draft once for each step.
const MAX_UNDO_STEPS: usize = 200;

/// The draft with its history. It is saved as a whole, and checked as a whole when it is read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Editor {
    pub(crate) now: Snapshot,
    pub(crate) done: Vec<Snapshot>,
    pub(crate) undone: Vec<Snapshot>,
}

/// A change to the draft. One that does not fit the grid or its limits changes nothing.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Edit {
    /// Makes one region of exactly these cells, taking them from the regions that had them.
    /// They must be joined side to side.
    DrawRegion {
        cells: Vec<Cell>,
    },
    SetClue {
        cell: Cell,
        digit: Option<Digit>,
    },
    /// Writes a number that the player has filled in, in place of whatever the cell holds.
    SetNumber {
        cell: Cell,
        digit: Digit,
    },
    /// Takes the walls and clues of a puzzle of the same size, and keeps the player's numbers.
    Mend {
        puzzle: Puzzle,
    },
    /// Adds or drops columns on the right and rows at the bottom.
    Resize {
        width: usize,
        height: usize,
    },
    /// Makes holes of these cells, or with `out` false puts them back.
    Cut {
        cells: Vec<Cell>,
        out: bool,
    },
    /// As `Resize`, with exactly these holes.
    Outline {
        width: usize,
        height: usize,
        holes: Vec<Cell>,
    },
    /// Takes what a search has made of the player's own part.
    Complete {
        puzzle: Puzzle,
    },
    /// Replaces the draft. Undo brings the old one back.
    Load {
        puzzle: Puzzle,
    },
    /// As `Load`, with the player's numbers.
    LoadScan {
        puzzle: Puzzle,
        entries: Grid,
    },
    Clear,
    Undo,
    Redo,
}

/// The holes, regions and clues that the player has chosen, which completing keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OwnPart {
    /// Each cell of `undrawn` stands in it as a region of its own.
    pub puzzle: Puzzle,
    pub undrawn: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    /// Each cell of `undrawn` stands in it as a region of its own.
    pub puzzle: Puzzle,
    /// The cells that are in no region yet. The draft can be checked once there are none.
    pub undrawn: Vec<Cell>,
    /// The clues and the player's own numbers.
    pub numbers: Grid,
    /// The puzzle with those own numbers, if there are any and they fit their regions.
    pub position: Option<Box<Position>>,
    /// The rules that clues break already, and the player's numbers that exceed their region.
    pub clashes: Vec<suguru_core::Clash>,
    /// Whether nothing has been drawn or written.
    pub is_blank: bool,
    /// Whether `numbers` leave nothing to solve.
    pub is_solved: bool,
    /// Whether the draft was completed and has not changed since. If not, `own` is all of it.
    pub is_completed: bool,
    pub own: OwnPart,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The code of the puzzle's link.
    pub code: String,
    pub number: String,
}

impl Editor {
    pub fn apply(&mut self, edit: Edit) {
        let draft = self.now.open();
        let changed = match edit {
            Edit::Undo => return step(&mut self.now, &mut self.done, &mut self.undone),
            Edit::Redo => return step(&mut self.now, &mut self.undone, &mut self.done),
            Edit::DrawRegion { cells } => draft.with_region(&cells),
            Edit::SetClue { cell, digit } => draft.with_clue(cell, digit),
            Edit::SetNumber { cell, digit } => draft.with_number(cell, digit),
            Edit::Mend { puzzle } => draft.mended(&puzzle),
            Edit::Resize { width, height } => draft.resized(width, height),
            Edit::Cut { cells, out } => {
                draft.with_holes(|cell, is_hole| if cells.contains(&cell) { out } else { is_hole })
            }
            Edit::Outline { width, height, holes } => (draft.with_holes(|_, _| false))
                .and_then(|whole| whole.resized(width, height))
                .and_then(|whole| whole.with_holes(|cell, _| holes.contains(&cell))),
            Edit::Complete { puzzle } => Some(Draft::completed(puzzle)),
            Edit::Load { puzzle } => Some(Draft::from(puzzle)),
            Edit::LoadScan { puzzle, entries } => Draft::from(puzzle).with_entries(&entries),
            Edit::Clear => draft.cleared(),
        };
        if let Some(next) = changed.map(|it| it.snapshot()).filter(|it| !it.repeats(&self.now)) {
            self.done.push(std::mem::replace(&mut self.now, next));
            self.done.drain(..self.done.len().saturating_sub(MAX_UNDO_STEPS));
            self.undone.clear();
        }
    }

    pub fn view(&self) -> EditorView {
        let draft = self.now.open();
        let (undrawn, clashes) = (draft.undrawn().collect(), draft.clashes());
        let (is_blank, is_completed) = (draft.is_blank(), draft.is_completed());
        let mut steps = self.done.iter().chain([&self.now]).rev().map(Snapshot::open);
        let own = steps.find(|step| !step.is_completed()).as_ref().unwrap_or(&draft).own_part();
        let (puzzle, numbers) = draft.into_parts();
        let position = Position::new(PositionDraft::of_numbers(puzzle.clone(), &numbers));
        EditorView {
            position: position.ok().filter(|it| !it.is_blank()).map(Box::new),
            code: link::encode(&puzzle),
            number: puzzle_number(&puzzle),
            is_solved: is_solution(&puzzle, &numbers),
            is_blank,
            is_completed,
            own,
            puzzle,
            numbers,
            undrawn,
            clashes,
            can_undo: !self.done.is_empty(),
            can_redo: !self.undone.is_empty(),
        }
    }
}

fn step(now: &mut Snapshot, from: &mut Vec<Snapshot>, to: &mut Vec<Snapshot>) {
    if let Some(next) = from.pop() {
        to.push(std::mem::replace(now, next));
    }
}
