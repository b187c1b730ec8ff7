//! A grid of clues and a grid of region labels, as the text and janko formats both hold them.

use std::borrow::Cow;
use std::fmt;

use arrayvec::ArrayString;
use serde::Serialize;
use ts_rs::TS;

use crate::counter::count;
use crate::{Budget, CellName, Layout, MAX_SIDE, Puzzle, PuzzleError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GridKind {
    Clues,
    Regions,
}

impl fmt::Display for GridKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == GridKind::Clues { "clues" } else { "regions" })
    }
}

/// Why two grids make no puzzle. Rows count from 1 within their grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GridError {
    #[error("row {row} of the {grid} has {found} cells, but the other rows have {expected}")]
    RaggedRow { grid: GridKind, row: usize, found: usize, expected: usize },
    #[error("the clues have {clues} rows, but the regions have {regions}")]
    HeightsDiffer { clues: usize, regions: usize },
    #[error("the clues have {clues} columns, but the regions have {regions}")]
    WidthsDiffer { clues: usize, regions: usize },
    #[error(
        "the size is given as {rows} rows of {columns}, but the grids have {height} of {width}"
    )]
    WrongSize { rows: usize, columns: usize, height: usize, width: usize },
    #[error("the clue at {cell} is {text:?}, which is neither a number nor an empty cell")]
    NotAClue { cell: CellName, text: String },
    #[error("{cell} is in no region: if it is a hole, write # there")]
    Hole { cell: CellName },
    #[error(transparent)]
    Puzzle {
        #[from]
        error: PuzzleError,
    },
}

/// The size that a file claims for its grids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    /// "9 7" above seven rows of nine can mean only one thing.
    pub fn fits(self, found: Size) -> bool {
        self == found || self == Size { rows: found.columns, columns: found.rows }
    }
}

/// The text of one cell. No clue or label is longer.
pub(super) type Token = ArrayString<16>;
type MakeLayout = fn(usize, usize, &[Option<Token>]) -> Result<Layout, PuzzleError>;

/// Far more than counting a printed puzzle takes.
pub(super) const JUDGING: Budget = Budget::new(500_000);

/// A cell without a spreadsheet's quotes and padding. Each number has one spelling: `2E+00` is `2`.
pub(super) fn token(text: &str) -> Token {
    let text = if text.len() > 1 { text.trim().trim_matches('"').trim() } else { text.trim() };
    let is_numeric =
        text.len() > 1 && text.starts_with(|it: char| it.is_ascii_digit() || it == '+');
    let number = is_numeric.then(|| text.replace(',', ".").parse::<f64>().ok()).flatten();
    let number = number.filter(|it| it.is_finite()).map(|it| it.to_string());
    let text = number.as_deref().unwrap_or(text);
    Token::from(text).unwrap_or_else(|_| {
        let mut start = Token::new();
        text.chars().take(3).chain(['…']).for_each(|letter| start.push(letter));
        start
    })
}

/// Full-width characters as their ASCII twins, and an ellipsis as the dots that were typed.
pub(super) fn as_typed(text: &str) -> Cow<'_, str> {
    let narrow = |letter| match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    };
    if text.is_ascii() {
        text.into()
    } else {
        text.replace('…', "...").chars().map(narrow).collect()
    }
}

pub(super) fn is_number(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// Phones and word processors turn a typed `-` or `.` into the later ones. A 0 may be a label.
pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "." | "_" | "–" | "—" | "−" | "·" | "・" | "ー" | "。" | "•" | "□")
}

/// These mean an empty cell only in a grid that has no other sign for one. Beside another, they
/// are a hole, an unknown clue or a slip.
pub(super) fn may_be_blank(cell: &str) -> bool {
    const SIGNS: [&str; 11] = ["x", "o", "*", "?", "+", "--", "○", "×", "na", "nan", "null"];
    SIGNS.iter().any(|sign| cell.eq_ignore_ascii_case(sign))
}

/// These mean nothing but a hole, in either grid.
pub(super) fn is_hole_mark(cell: &str) -> bool {
    matches!(cell, "#" | "■" | "█" | "-1")
}

/// Whether a cell of the regions may be a hole.
pub(super) fn is_hole(cell: &str) -> bool {
    is_blank(cell) || is_hole_mark(cell)
}

pub(super) fn is_label(cell: &str) -> bool {
    cell.contains(char::is_alphanumeric) && !cell.ends_with('…') && !is_hole_mark(cell)
}

pub(super) fn to_puzzle(
    clues: &[Vec<Token>],
    regions: &[Vec<Token>],
    stated: Option<Size>,
    make_layout: MakeLayout,
) -> Result<Puzzle, GridError> {
    let Size { rows: height, columns: width } = measure(clues, regions, stated)?;
    let name = |index: usize| CellName::new(index / width, index % width);
    let (clues, labels) = (clues.concat(), regions.concat());
    if let Some(at) = labels.iter().position(|label| !is_label(label) && !is_hole(label)) {
        return Err(GridError::Hole { cell: name(at) });
    }
    let cells = || clues.iter().zip(&labels).filter(|(_, label)| is_label(label)).map(|it| it.0);
    let signs = || cells().filter(|cell| !is_number(cell) || cell.as_str() == "0");
    let only_sign = signs().next().filter(|first| {
        may_be_blank(first) && signs().all(|sign| sign.eq_ignore_ascii_case(first))
    });
    let number = |(index, text): (usize, &Token)| match text.parse() {
        Ok(number) => Ok(number),
        Err(_) if is_blank(text) || only_sign.is_some() && may_be_blank(text) => Ok(0),
        Err(_) if is_hole(&labels[index]) && (is_hole_mark(text) || may_be_blank(text)) => Ok(0),
        Err(_) => Err(GridError::NotAClue { cell: name(index), text: text.to_string() }),
    };
    let numbers = clues.iter().enumerate().map(number).collect::<Result<Vec<u32>, _>>()?;
    let kept = Vec::from_iter(labels.iter().map(|label| is_label(label).then_some(*label)));
    let puzzle =
        make_layout(width, height, &kept).and_then(|it| Puzzle::from_numbers(it, &numbers));

    // What looks like any empty cell may be a label that was forgotten. Only a proper puzzle tells.
    let is_unmarked = |(label, clue): (&Token, &Token)| {
        is_blank(label)
            && !is_hole_mark(clue)
            && (label.is_empty() || signs().any(|it| it == label))
    };
    let is_proper = |it: &Puzzle| count(it, &mut { JUDGING }).is_ok_and(|found| found.count() == 1);
    match labels.iter().zip(&clues).position(is_unmarked) {
        Some(at) if !puzzle.as_ref().is_ok_and(is_proper) => {
            Err(GridError::Hole { cell: name(at) })
        }
        _ => Ok(puzzle?),
    }
}

fn measure(
    clues: &[Vec<Token>],
    regions: &[Vec<Token>],
    stated: Option<Size>,
) -> Result<Size, GridError> {
    let width = even_width(GridKind::Clues, clues, regions)?;
    let region_width = even_width(GridKind::Regions, regions, clues)?;
    let height = clues.len();
    if height != regions.len() {
        return Err(GridError::HeightsDiffer { clues: height, regions: regions.len() });
    }
    if width != region_width {
        return Err(GridError::WidthsDiffer { clues: width, regions: region_width });
    }
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(PuzzleError::BadSize { width, height }.into());
    }
    let size = Size { rows: height, columns: width };
    match stated.filter(|stated| !stated.fits(size)) {
        Some(Size { rows, columns }) => Err(GridError::WrongSize { rows, columns, height, width }),
        None => Ok(size),
    }
}

/// The odd row out is blamed, even if it is the first. The other grid breaks a tie.
fn even_width(
    grid: GridKind,
    rows: &[Vec<Token>],
    other: &[Vec<Token>],
) -> Result<usize, GridError> {
    let votes = |rows: &[Vec<Token>], width| rows.iter().filter(|row| row.len() == width).count();
    let widths = rows.iter().map(|row| row.len());
    let expected =
        widths.max_by_key(|&width| (votes(rows, width), votes(other, width))).unwrap_or(0);
    match rows.iter().position(|row| row.len() != expected) {
        Some(at) => {
            Err(GridError::RaggedRow { grid, row: at + 1, found: rows[at].len(), expected })
        }
        None => Ok(expected),
    }
}
