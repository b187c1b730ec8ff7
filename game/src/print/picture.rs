//! A bare grid, to place in a newsletter or a book.

use serde::{Deserialize, Serialize};
use suguru_core::Puzzle;
use ts_rs::TS;

use super::board::Board;
use super::entry::{Entry, entries};
use super::font::Fonts;
use super::page::{Ink, Page, Pen, Point, Size};
use super::{PrintError, svg};

/// Of a picture that is turned into pixels. It is what printers ask for line art.
pub const PICTURE_DPI: u32 = 600;
/// In points.
const PIXEL: f32 = 72.0 / PICTURE_DPI as f32;

// In pixels. Widths are even, so that no line has a grey edge. The largest board stays within
// the 4096×4096 pixels that a canvas holds on iOS.
const CELL: u32 = 200;
const MARGIN: u32 = 40;
const WALL: u32 = 16;
const HAIRLINE: u32 = 4;
const DIGIT: u32 = 125;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
pub struct PictureDesign {
    /// With the solution.
    pub solved: bool,
    /// Pastel regions. Otherwise it has only black and white.
    pub tinted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PrintPicture")]
pub struct Picture {
    pub svg: String,
    /// In pixels at [`PICTURE_DPI`].
    pub width: u32,
    pub height: u32,
    /// The puzzle's number.
    pub number: String,
}

/// A picture of each puzzle, in the order of a PDF that is `rising` or not. Each must have exactly
/// one solution.
pub fn pictures(
    puzzles: &[Puzzle],
    design: PictureDesign,
    rising: bool,
) -> Result<Vec<Picture>, PrintError> {
    let fonts = Fonts::new();
    let entries = entries(puzzles, rising, None)?;
    Ok(entries.into_iter().map(|entry| picture(entry, design, &fonts)).collect())
}

fn picture(entry: Entry, design: PictureDesign, fonts: &Fonts) -> Picture {
    let points = |pixels: u32| pixels as f32 * PIXEL;
    let mut page = Page::new();
    let board = Board {
        puzzle: entry.puzzle,
        solution: design.solved.then_some(&entry.solution),
        is_tinted: design.tinted,
        corner: Point { x: points(MARGIN), y: points(MARGIN) },
        cell: points(CELL),
        hairline: Pen { width: points(HAIRLINE), ink: Ink::BLACK },
        wall: points(WALL),
        digit: points(DIGIT),
    };
    board.draw(&mut page, fonts);
    let layout = entry.puzzle.layout();
    let [width, height] =
        [layout.width(), layout.height()].map(|cells| cells as u32 * CELL + 2 * MARGIN);
    let size = Size { width: points(width), height: points(height) };
    Picture { svg: svg::write(&page, size, fonts), width, height, number: entry.number }
}
