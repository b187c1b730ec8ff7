//! Reads Suguru puzzles from pixels: a photo, a scan or a screenshot.
//!
//! Like `suguru-core`, it reads no clock, file or entropy. Decoding a file is up to the caller.
//!
//! ```
//! use suguru_scan::{Picture, ScanError, read};
//!
//! let blank_page = vec![255; 300 * 200];
//! let picture = Picture::new(300, 200, &blank_page)?;
//! assert_eq!(read(&picture), Err(ScanError::NoGrid));
//! # Ok::<(), ScanError>(())
//! ```

mod digits;
mod entries;
mod find;
mod mesh;
mod order;
mod picture;
mod point;
mod qr;
mod regions;
mod settle;
mod statistics;
mod survey;
mod walls;

use suguru_core::formats::Message;
use suguru_core::{Cell, Grid, Puzzle};

pub use mesh::Mesh;
use picture::Pyramid;
pub use picture::{MAX_PIXELS, Picture};
pub use point::Point;
use settle::Evidence;

/// A puzzle as it is printed, solvable or not, and what a player has added.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The player's numbers, written or typed. If the puzzle is proper, they fit their regions.
    pub entries: Grid,
    /// Cells whose entry, or lack of one, the player should confirm.
    pub unclear: Vec<Cell>,
    pub gap: Option<Gap>,
    /// Where the grid is in the picture. `None` if only its QR code is.
    pub mesh: Option<Mesh>,
    /// For each cell, from 0 to 1: how likely its clue, or its lack of one, is right.
    pub confidences: Vec<f32>,
    /// Cells whose clue is unclear, or was changed to make the puzzle proper.
    pub doubtful_cells: Vec<Cell>,
    /// Every line between two cells. Empty for a QR code, which leaves nothing to judge.
    pub walls: Vec<Wall>,
    /// What a QR code carries beside the puzzle, such as a position or a time to beat.
    pub message: Option<Message>,
}

/// Why the rectangle that was read may not be the board. The cells concerned are doubtful.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The grid seems to go on past the picture's edge.
    CutOff,
    /// It seems to have holes, or another outline. Such boards are read only from their QR code.
    Shaped,
}

/// A place where a wall may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    pub between: [Cell; 2],
    pub is_there: bool,
    /// From 0 to 1: how likely `is_there` is right.
    pub confidence: f32,
    /// Unclear, or changed to make the puzzle proper.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScanError {
    #[error("the picture has {width}×{height} pixels, and the limit is 100 megapixels")]
    TooLarge { width: u32, height: u32 },
    #[error("the pixels do not match the picture's size")]
    WrongLength,
    #[error("no puzzle grid was found in the picture")]
    NoGrid,
    #[error("the grid has more than {} cells a side, which is the limit", suguru_core::MAX_SIDE)]
    GridTooLarge,
}

/// Every puzzle in the picture, the most prominent first. There is at least one.
pub fn read(picture: &Picture) -> Result<Vec<Reading>, ScanError> {
    let pyramid = Pyramid::of(picture);
    let (mut grids, has_too_large) = survey::puzzle_grids(picture, &pyramid);
    order::by_prominence(&mut grids);
    let mut readings: Vec<Reading> = grids.into_iter().filter_map(Evidence::settle).collect();
    for shared in qr::puzzles(&pyramid) {
        qr::merge(&mut readings, shared);
    }
    let error = if has_too_large { ScanError::GridTooLarge } else { ScanError::NoGrid };
    if readings.is_empty() { Err(error) } else { Ok(readings) }
}

/// The puzzle between four corners that a person has marked, in any order.
pub fn read_between(picture: &Picture, corners: [Point; 4]) -> Result<Reading, ScanError> {
    let evidence = survey::marked_grid(picture, &Pyramid::of(picture), corners);
    evidence.and_then(Evidence::settle).ok_or(ScanError::NoGrid)
}

/// What the trainer in `studio/` shares with the reader. Not a stable interface.
#[doc(hidden)]
pub mod training {
    pub use crate::digits::crop::{CROP, Crop, is_bare, turned};
    pub use crate::digits::network::{CLASSES, Class, LAYERS, Layer};
    use crate::picture::{Ink, Pyramid};

    /// Each cell as the network is shown it.
    pub fn crops(picture: &crate::Picture, mesh: &crate::Mesh, is_dark: bool) -> Vec<Crop> {
        let ink = if is_dark { Ink::Light } else { Ink::Dark };
        let marks = crate::digits::crop::marks(picture, &Pyramid::of(picture), mesh, ink);
        marks.into_iter().map(|mark| mark.crop).collect()
    }
}
