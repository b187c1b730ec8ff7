use serde::{Deserialize, Serialize};
use suguru_core::formats::link;
use ts_rs::TS;

use super::Words;

/// The longest title, in characters.
pub const MAX_TITLE_LENGTH: usize = 200;

/// What kind of booklet to make. The default is bare puzzle pages, then their solutions.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PrintDesign")]
pub struct Design {
    /// If it is blank, the name of the game is printed.
    pub title: String,
    /// The title, the rules and an example on a page of their own. A folded booklet always has one.
    pub cover: bool,
    /// Nothing under 16 points, and only black ink.
    pub large_print: bool,
    /// Two pages on each side of a sheet, in the order for folding. A book size stays the page's.
    pub folded: bool,
    /// Sorts the puzzles by level, stars and size.
    pub rising: bool,
    /// What heads each puzzle in place of its level, in the order in which they are printed.
    pub names: Vec<String>,
    pub contents: Contents,
    pub paper: Paper,
    /// At most: a page holds fewer where their cells would be too small.
    pub per_page: PerPage,
    pub qr_codes: bool,
    /// What stands before a puzzle's code in its QR code.
    pub link_prefix: String,
    pub words: Words,
}

impl Default for Design {
    fn default() -> Design {
        Design {
            title: String::new(),
            cover: false,
            large_print: false,
            folded: false,
            rising: false,
            names: Vec::new(),
            contents: Contents::Both,
            paper: Paper::A4,
            per_page: PerPage::One,
            qr_codes: true,
            link_prefix: link::app_link(""),
            words: Words::default(),
        }
    }
}

/// What one file holds. A puzzle has the same number in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PrintContents")]
pub enum Contents {
    Both,
    Puzzles,
    Solutions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    A4,
    Letter,
    A5,
    /// Inches.
    SixByNine,
}

impl Paper {
    /// Width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
            Paper::A5 => (419.53, 595.28),
            Paper::SixByNine => (432.0, 648.0),
        }
    }

    /// Whether it is the size of a bound page, rather than of a sheet.
    pub(super) fn is_book(self) -> bool {
        matches!(self, Paper::A5 | Paper::SixByNine)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PerPage {
    One,
    Two,
    Four,
}
