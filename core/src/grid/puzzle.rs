use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, CellName, Digit, Grid, Layout, MAX_REGION_SIZE, MAX_SIDE, Region};

/// What a draft has in `regions` for a hole.
pub const HOLE: i32 = -1;

/// A puzzle as JSON holds it, not yet checked. Arrays run row by row, a region of -1 is a hole,
/// and a given of 0 is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PuzzleDraft {
    pub width: usize,
    pub height: usize,
    pub regions: Vec<i32>,
    pub givens: Vec<u32>,
}

/// A well-formed layout with clues. It may have no solution or several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "PuzzleDraft", into = "PuzzleDraft")]
#[ts(as = "PuzzleDraft")]
pub struct Puzzle {
    layout: Layout,
    givens: Grid,
}

/// Why a draft is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PuzzleError {
    #[error("the grid is {width}×{height}, but each side must be 1 to {MAX_SIDE} cells")]
    BadSize { width: usize, height: usize },
    #[error("the grid has {expected} cells, but regions are given for {found}")]
    RegionCount { expected: usize, found: usize },
    #[error("the grid has {expected} cells, but clues are given for {found}")]
    ClueCount { expected: usize, found: usize },
    #[error("the region at {cell} has {size} cells, but the limit is {MAX_REGION_SIZE}")]
    RegionTooLarge { cell: CellName, size: usize },
    #[error("a region is in pieces: {cell} is not joined side to side with {other}")]
    RegionInPieces { cell: CellName, other: CellName },
    #[error("the clue at {cell} is {number}, but clues run from 1 to {MAX_REGION_SIZE}")]
    BadClue { cell: CellName, number: u32 },
    #[error("{cell} is a hole, so it cannot have a clue")]
    ClueInHole { cell: CellName },
    #[error("the grid has only holes")]
    NoCells,
}

impl Puzzle {
    pub fn new(layout: Layout, givens: Grid) -> Result<Puzzle, PuzzleError> {
        check_clue_count(&layout, givens.len())?;
        let stray = givens.placements().find(|clue| !layout.contains(clue.cell));
        match stray {
            Some(clue) => Err(PuzzleError::ClueInHole { cell: layout.name(clue.cell) }),
            None => Ok(Puzzle { layout, givens }),
        }
    }

    /// Adds clues given as plain numbers, with 0 for an empty cell.
    pub fn from_numbers(layout: Layout, numbers: &[u32]) -> Result<Puzzle, PuzzleError> {
        check_clue_count(&layout, numbers.len())?;
        let clue = |cell: Cell| match numbers[cell] {
            0 => Ok(None),
            number => (u8::try_from(number).ok().and_then(Digit::new))
                .map(Some)
                .ok_or(PuzzleError::BadClue { cell: layout.name(cell), number }),
        };
        let givens = layout.places().map(clue).collect::<Result<_, _>>()?;
        Puzzle::new(layout, givens)
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// A hole stays empty.
    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens[cell] = digit.filter(|_| self.layout.contains(cell));
    }

    /// The same puzzle, a quarter turn clockwise.
    pub fn turned(&self) -> Puzzle {
        let (width, height) = (self.layout.width(), self.layout.height());
        self.rearranged(height, width, |row, column| (height - 1 - column) * width + row)
    }

    /// The same puzzle, left and right swapped.
    pub fn mirrored(&self) -> Puzzle {
        let (width, height) = (self.layout.width(), self.layout.height());
        self.rearranged(width, height, |row, column| row * width + width - 1 - column)
    }

    fn rearranged(
        &self,
        width: usize,
        height: usize,
        source: impl Fn(usize, usize) -> usize,
    ) -> Puzzle {
        let sources = || (0..width * height).map(|at| Cell::new(source(at / width, at % width)));
        let labels = self.layout.labels();
        let regions: Vec<_> = sources().map(|cell| labels[cell]).collect();
        let layout =
            Layout::shaped_from_patches(width, height, &regions).expect("regions keep their shape");
        Puzzle { layout, givens: sources().map(|cell| self.givens[cell]).collect() }
    }

    pub fn to_draft(&self) -> PuzzleDraft {
        let layout = &self.layout;
        let number = |label: Option<Region>| label.map_or(HOLE, |region| region.index() as i32);
        PuzzleDraft {
            width: layout.width(),
            height: layout.height(),
            regions: layout.labels().into_iter().map(number).collect(),
            givens: self.givens.to_numbers().into_iter().map(u32::from).collect(),
        }
    }
}

fn check_clue_count(layout: &Layout, found: usize) -> Result<(), PuzzleError> {
    let expected = layout.area();
    if found == expected { Ok(()) } else { Err(PuzzleError::ClueCount { expected, found }) }
}

impl TryFrom<PuzzleDraft> for Puzzle {
    type Error = PuzzleError;

    fn try_from(draft: PuzzleDraft) -> Result<Puzzle, PuzzleError> {
        let labels = Vec::from_iter(draft.regions.iter().map(|&it| (it != HOLE).then_some(it)));
        Puzzle::from_numbers(Layout::shaped(draft.width, draft.height, &labels)?, &draft.givens)
    }
}

impl From<Puzzle> for PuzzleDraft {
    fn from(puzzle: Puzzle) -> PuzzleDraft {
        puzzle.to_draft()
    }
}
