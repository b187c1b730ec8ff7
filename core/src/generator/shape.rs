//! The gallery of outlines.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An outline that is cut from a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BoardShape")]
pub enum Shape {
    Ring,
    Diamond,
    Heart,
    Cross,
    Frame,
    Pyramid,
    Hourglass,
    Clover,
}

impl Shape {
    pub const ALL: [Shape; 8] = {
        use Shape::*;
        [Ring, Diamond, Heart, Cross, Frame, Pyramid, Hourglass, Clover]
    };

    /// The name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Shape::Ring => "ring",
            Shape::Diamond => "diamond",
            Shape::Heart => "heart",
            Shape::Cross => "cross",
            Shape::Frame => "frame",
            Shape::Pyramid => "pyramid",
            Shape::Hourglass => "hourglass",
            Shape::Clover => "clover",
        }
    }

    /// The sides of the squares in which it looks right, smallest first.
    pub const fn sides(self) -> &'static [usize] {
        match self {
            Shape::Ring | Shape::Diamond | Shape::Cross => &[8, 10, 12, 14],
            Shape::Heart | Shape::Pyramid | Shape::Hourglass => &[9, 11, 13, 15],
            Shape::Frame => &[7, 9, 12, 15],
            Shape::Clover => &[10, 12, 14],
        }
    }

    /// For each place of the square, row by row, whether it is a cell.
    pub fn cells(self, side: usize) -> Vec<bool> {
        (0..side * side).map(|place| self.has_cell(side, place / side, place % side)).collect()
    }

    pub(super) fn has_cell(self, side: usize, row: usize, column: usize) -> bool {
        // In half cells from the middle, to either side and downwards.
        let n = side as i32;
        let (x, y) = ((2 * column as i32 + 1 - n).abs(), 2 * row as i32 + 1 - n);
        let (near, far) = (x.min(y.abs()), x.max(y.abs()));
        match self {
            Shape::Ring => (n * n / 7 + 1..=n * n).contains(&(x * x + y * y)),
            Shape::Diamond => near + far <= n,
            Shape::Heart if 3 * y >= -n => x + y < n,
            Shape::Heart => (2 * x - n).pow(2) + (2 * y + n - 1).pow(2) <= n * n * 9 / 8,
            Shape::Cross => 5 * near <= 2 * n,
            Shape::Frame => 5 * far > 2 * n - 3,
            Shape::Pyramid => 2 * x <= y + n + 3,
            Shape::Hourglass => x <= y.abs() + 2,
            Shape::Clover => {
                2 * far <= n || near > 1 && near + far < 2 * n - 2 && far - near < n - 4
            }
        }
    }
}
