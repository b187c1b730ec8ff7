//! Pages as lists of marks, which the PDF and the preview both draw. Lengths are in points, from
//! the top left corner.

use std::rc::Rc;

use super::font::Run;
use super::qr::Bar;

pub(super) struct Document {
    pub title: String,
    pub size: Size,
    /// In reading order. If the document is folded, their number is a multiple of four.
    pub pages: Vec<Page>,
    pub is_folded: bool,
    /// Its pages are printed on both sides, and face each other.
    pub is_book: bool,
}

pub(super) type Page = Vec<Mark>;

pub(super) enum Mark {
    /// Their ends are square, which fills the corner where two walls meet.
    Lines { lines: Vec<[Point; 2]>, pen: Pen },
    /// Squares of side `unit`, filled as one shape so that no hairlines show between them.
    Squares { corner: Point, unit: f32, bars: Vec<Bar>, ink: Ink },
    /// Always black. `start` is the left end of the baseline.
    Text { start: Point, run: Rc<Run>, size: f32 },
}

impl Mark {
    pub fn move_right(&mut self, length: f32) {
        match self {
            Mark::Lines { lines, .. } => lines.iter_mut().flatten().for_each(|end| end.x += length),
            Mark::Squares { corner: point, .. } | Mark::Text { start: point, .. } => {
                point.x += length
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub width: f32,
    pub ink: Ink,
}

/// Red, green and blue.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ink(pub [u8; 3]);

impl Ink {
    pub const BLACK: Ink = Ink([0; 3]);
    pub const GREY: Ink = Ink([140; 3]);
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn moved(self, x: f32, y: f32) -> Point {
        Point { x: self.x + x, y: self.y + y }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub width: f32,
    pub height: f32,
}

/// A length as it is written to a file: no printer shows less than this keeps.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
