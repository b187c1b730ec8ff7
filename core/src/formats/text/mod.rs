//! Two grids of text, the clues and the regions, as people type them or spreadsheets save them.
//!
//! The text is cut into a table (`row`). Each pair of equal rectangles that could be the two grids
//! (`pairs`) gets a price for what it takes for granted (`cost`). The exact counter chooses between
//! them, and the price breaks ties (`choice`).

mod choice;
mod cost;
mod fault;
mod pairs;
mod row;
mod run;

use serde::Serialize;
use ts_rs::TS;

pub(super) use run::{Run, Taken};

use super::GridError;
use crate::{Cell, MAX_SIDE, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TextError {
    #[error("found only one grid: it takes a grid of clues and a grid of regions")]
    OneGrid,
    #[error("found the clues with their solution, but no grid of regions")]
    NoRegions,
    #[error("the grids stand side by side, but differ in size")]
    UnequalSides,
    #[error("the grid is larger than {limit}×{limit}")]
    TooLarge { limit: usize },
    #[error(
        "line {line} may be a row without clues or only a gap: \
         put a - in each row of the grid that has no clues"
    )]
    UnclearEmptyRow { line: usize },
    #[error(
        "from line {line} on, an empty column may belong to the clues or only be a gap: \
         put a - in each column of the grid that has no clues"
    )]
    UnclearEmptyColumn { line: usize },
    #[error("line {line} may be a title or a row of the grid: remove it if it is a title")]
    UnclearTitle { line: usize },
    #[error("the first column from line {line} on may hold row numbers: remove them if it does")]
    UnclearRowNumbers { line: usize },
    #[error(
        "from line {line} on, a capital at the start of a row may be a region of its own: \
         write all letters in one case"
    )]
    UnclearCapital { line: usize },
    #[error(transparent)]
    Grid {
        #[from]
        error: GridError,
    },
}

const TOO_LARGE: TextError = TextError::TooLarge { limit: MAX_SIDE };

/// The size, the clues and the regions, ending in a line break. Several can follow one another.
pub fn write(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let letters: Vec<char> = ('A'..='Z').chain('a'..='z').collect();
    let clue = |cell| puzzle.givens()[cell].map_or("-".to_owned(), |digit| digit.to_string());
    let label = |cell| match layout.region_of(cell).index() {
        region if layout.region_count() <= letters.len() => letters[region].to_string(),
        region => (region + 1).to_string(),
    };
    let grid = |text: &dyn Fn(Cell) -> String| {
        let or_hole = |place| if layout.contains(place) { text(place) } else { ".".to_owned() };
        let cells: Vec<String> = layout.places().map(or_hole).collect();
        let longest = cells.iter().map(String::len).max().unwrap_or(0);
        let cells: Vec<String> = cells.iter().map(|cell| format!("{cell:>longest$}")).collect();
        cells.chunks(layout.width()).map(|row| row.join(" ") + "\n").collect::<String>()
    };
    format!("{} {}\n{}\n{}", layout.height(), layout.width(), grid(&clue), grid(&label))
}
