//! Why rows hold no pair of grids. A poor guess here words a refusal badly, but never yields a puzzle.

use std::ops::Range;

use super::pairs::is_trimmed;
use super::row::{Kind, MAX_CELLS, Row, has_repeat, is_clue, is_empty};
use super::{TOO_LARGE, TextError};
use crate::Layout;
use crate::formats::cells::{self, GridError, GridKind, Token, is_blank, is_label, is_number};

/// Which grid a row shows that it belongs to.
fn grid_of(row: &Row) -> Option<GridKind> {
    let names = row.values().iter().filter(|cell| is_label(cell) && !is_empty(cell)).count();
    let has_letters = !row.values().iter().all(|cell| is_clue(cell)) && !row.is_like_clues();
    // Holes may outnumber the labels of a row.
    if has_repeat(row.values()) && !row.values().iter().all(|cell| is_clue(cell))
        || 2 * names > row.span.len() && (has_repeat(row.values()) || has_letters)
    {
        Some(GridKind::Regions)
    } else {
        (row.is_like_clues() && row.cells.iter().any(|cell| is_empty(cell)))
            .then_some(GridKind::Clues)
    }
}

/// The rows of the first attempt at a puzzle. It ends at a size, or where its first grid comes back
/// after a gap.
pub(super) fn attempt(table: &[Row]) -> Vec<&Row> {
    let is_lone_clue = |row: &Row| row.kind == Kind::Heading && row.span.len() < row.cells.len();
    let opens = |row: &Row| row.kind == Kind::Grid || row.is_only_size() || is_lone_clue(row);
    let start = table.iter().position(opens).unwrap_or(table.len());
    let (mut rows, mut first, mut has_both) = (Vec::<&Row>::new(), None, false);
    for row in table[start..].iter().filter(|row| !row.is_idle()) {
        let is_apart = rows.last().is_some_and(|last| row.line > last.line + 1);
        let is_wide = rows.last().is_some_and(|last| last.cells.len() != 2);
        if is_apart && has_both && grid_of(row) == first || row.is_only_size() && is_wide {
            break;
        }
        first = first.or(grid_of(row));
        has_both |= grid_of(row).is_some_and(|grid| Some(grid) != first);
        rows.push(row);
    }
    rows
}

/// Whether the rows have letters on one side of some column, and clues on the other.
pub(super) fn is_side_by_side(rows: &[&Row]) -> bool {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells = |columns: Range<usize>| {
        Vec::from_iter(rows.iter().flat_map(|row| row.within(&columns)).filter(|it| !it.is_empty()))
    };
    let parts = |clues: &[&Token], labels: &[&Token]| {
        clues.iter().all(|it| is_clue(it))
            && clues.iter().any(|it| is_number(it))
            && labels.len() > rows.len()
            && labels.iter().all(|it| it.len() == 1 && is_label(it) && !is_number(it))
    };
    (2..width.min(MAX_CELLS - 1)).any(|at| {
        let (left, right) = (cells(0..at), cells(at..width));
        parts(&left, &right) || parts(&right, &left)
    })
}

/// A lone row is no attempt, and neither are rows without anything like clues.
pub(super) fn fault(rows: &[&Row], table: &[Row]) -> Option<TextError> {
    if rows.len() < 2 {
        return None;
    }
    if is_side_by_side(rows) {
        return Some(TextError::UnequalSides);
    }
    if !rows.iter().any(|row| row.is_like_clues()) {
        return None;
    }
    if rows.iter().any(|row| row.span.end == MAX_CELLS) {
        return Some(TOO_LARGE);
    }
    let has_both =
        |row: &&&Row| has_repeat(row.values()) && row.values().iter().any(|it| is_blank(it));
    // Letters among blanks may also be the regions of a shaped board.
    let has_number = rows.iter().flat_map(|row| row.values()).any(|it| is_number(it));
    if has_number && 3 * rows.iter().filter(has_both).count() > 2 * rows.len() {
        return Some(TextError::UnequalSides);
    }
    let size = rows[0].size().filter(|_| rows[0].cells.len() == 2 && rows[1].cells.len() != 2);
    let rows = &rows[usize::from(size.is_some())..];
    let first = rows.iter().find_map(|row| grid_of(row)).unwrap_or(GridKind::Clues);
    // Where the fewest rows are on the wrong side: at a gap if possible, or else near the middle.
    let misfits = |at: usize| {
        let is_misfit = |(index, row): &(usize, &&Row)| {
            grid_of(row).is_some_and(|grid| (grid == first) != (*index < at))
        };
        let is_joined = rows.get(at).is_none_or(|row| row.line == rows[at - 1].line + 1);
        (rows.iter().enumerate().filter(is_misfit).count(), is_joined, at.abs_diff(rows.len() - at))
    };
    let (upper, lower) = rows.split_at((1..=rows.len()).min_by_key(|&at| misfits(at))?);
    let (clues, regions) = if first == GridKind::Clues { (upper, lower) } else { (lower, upper) };
    if lower.is_empty() {
        return Some(TextError::OneGrid);
    }
    let lines = clues[0].line..=clues[clues.len() - 1].line;
    let is_clue_row = |row: &&Row| lines.contains(&row.line) && !row.cells.is_empty();
    let clues: Vec<&Row> = table.iter().filter(is_clue_row).collect();
    if is_trimmed(&clues) && clues.len() != regions.len() {
        return Some(
            GridError::HeightsDiffer { clues: clues.len(), regions: regions.len() }.into(),
        );
    }
    let [clues, labels] =
        [&clues[..], regions].map(|rows| Vec::from_iter(rows.iter().map(|row| row.cells.clone())));
    let error = cells::to_puzzle(&clues, &labels, size, Layout::shaped_from_patches).err();
    Some(error.map_or(TextError::UnclearTitle { line: rows[0].line }, Into::into))
}
