//! Reading puzzles from a picture. The pixels travel beside the job, as its payload.

use serde::{Deserialize, Serialize};
use suguru_core::formats::link;
use suguru_core::{Cell, Grid, Proper, Puzzle};
use suguru_scan::{Gap, Picture, Point, Reading, ScanError};
use ts_rs::TS;

/// The most pixels that a picture may have.
pub const MAX_PICTURE_PIXELS: u64 = suguru_scan::MAX_PIXELS;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "ScanJob")]
pub enum Job {
    /// The payload is grey, RGB or RGBA bytes, row by row. With `corners`, only the grid between
    /// them is read.
    Read { width: u32, height: u32, corners: Option<[[f32; 2]; 4]> },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "ScanOutput")]
pub enum Output {
    Read { result: Scanned },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Scanned {
    /// At least one, the most prominent first.
    Found {
        puzzles: Vec<ScannedPuzzle>,
    },
    NoGrid,
    /// The grid has more cells a side than a puzzle may.
    GridTooLarge,
    /// The payload is not a picture of the stated size, or that size is past the limit.
    BadPixels,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScannedPuzzle {
    pub puzzle: Puzzle,
    /// The player's numbers.
    pub entries: Grid,
    /// The cells whose entry the player should confirm.
    pub unclear: Vec<Cell>,
    pub concern: Option<Concern>,
    /// Set if the reading has one solution and no doubt, and so can be played unchecked.
    pub ready: Option<Proper>,
    /// The code of its link, if a QR code carries more than the puzzle.
    pub code: Option<String>,
    /// Where the grid's lines cross in the picture, row by row. Empty if only a QR code was seen.
    pub crossings: Vec<[f32; 2]>,
    pub doubtful_cells: Vec<Cell>,
    /// Each as the two cells that it would part.
    pub doubtful_walls: Vec<[Cell; 2]>,
}

/// Why a reading may be of no use, however well it was read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ScanConcern")]
pub enum Concern {
    Sudoku,
    CutOff,
    Shaped,
}

pub fn run(job: Job, pixels: &[u8]) -> Output {
    let Job::Read { width, height, corners } = job;
    let readings = Picture::new(width, height, pixels).and_then(|picture| match corners {
        None => suguru_scan::read(&picture),
        Some(corners) => {
            suguru_scan::read_between(&picture, corners.map(|[x, y]| Point::new(x, y)))
                .map(|reading| vec![reading])
        }
    });
    let result = match readings {
        Ok(readings) => Scanned::Found { puzzles: readings.into_iter().map(describe).collect() },
        Err(ScanError::NoGrid) => Scanned::NoGrid,
        Err(ScanError::GridTooLarge) => Scanned::GridTooLarge,
        Err(_) => Scanned::BadPixels,
    };
    Output::Read { result }
}

fn describe(reading: Reading) -> ScannedPuzzle {
    let is_clean = reading.doubts().is_empty();
    let gap = reading.gap.map(|gap| match gap {
        Gap::CutOff => Concern::CutOff,
        Gap::Shaped => Concern::Shaped,
    });
    let concern = is_sudoku(&reading.puzzle).then_some(Concern::Sudoku).or(gap);
    let Reading { puzzle, entries, unclear, mesh, doubtful_cells, walls, message, .. } = reading;
    let crossings = mesh.iter().flat_map(|mesh| mesh.crossings());
    let doubtful_walls = walls.iter().filter(|wall| wall.is_doubtful);
    ScannedPuzzle {
        ready: is_clean.then(|| Proper::new(puzzle.clone()).ok()).flatten(),
        code: message.map(|message| link::encode_with(&puzzle, &message)),
        puzzle,
        entries,
        unclear,
        concern,
        crossings: crossings.map(|point| [point.x, point.y]).collect(),
        doubtful_cells,
        doubtful_walls: doubtful_walls.map(|wall| wall.between).collect(),
    }
}

/// By its clues, since some papers mark the boxes by shade alone.
fn is_sudoku(puzzle: &Puzzle) -> bool {
    let high = puzzle.givens().placements().filter(|clue| clue.digit.get() > 6).count();
    let is_nine_by_nine = (puzzle.layout().width(), puzzle.layout().height()) == (9, 9);
    is_nine_by_nine && high >= 4 && Proper::new(puzzle.clone()).is_err()
}
