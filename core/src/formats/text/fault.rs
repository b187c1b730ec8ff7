//! What is wrong with rows that have no reading. A poor guess here words a refusal badly, but
//! never yields a puzzle.

use super::row::{MAX_CELLS, Row, has_repeat, is_empty};
use super::{TOO_LARGE, TextError};
use crate::Layout;
use crate::formats::cells::{self, GridError, Token};

/// How many rows the first attempt at a puzzle has.
pub(super) fn extent(rows: &[&Row]) -> usize {
    let (mut end, mut has_clues, mut in_regions) = (0, false, false);
    for (at, row) in rows.iter().enumerate().filter(|(_, row)| is_grid_row(row)) {
        let is_apart = end > 0 && row.line > rows[end - 1].line + 1;
        let is_size = row.cells.len() == 2 && row.size().is_some() && has_clues;
        let is_narrow = end > 0 && rows[end - 1].cells.len() == 2;
        if is_apart && in_regions && shows_clues(row) || is_size && !is_narrow {
            break;
        }
        has_clues |= row.is_like_clues;
        in_regions = has_clues && (row.is_like_regions() || in_regions && !shows_clues(row));
        end = at + 1;
    }
    end
}

/// The line at which the attempt starts, and its fault. A lone row is no attempt.
pub(super) fn fault(rows: &[&Row]) -> Option<(usize, TextError)> {
    let first = rows.iter().position(|row| row.is_like_clues && !is_title(row))?;
    let line = rows[first].line;
    let rows: Vec<&Row> = rows[first..].iter().copied().filter(|row| !is_title(row)).collect();
    if rows.len() < 2 {
        return None;
    }
    if rows.iter().any(|row| row.span.end == MAX_CELLS) {
        return Some((line, TOO_LARGE));
    }
    let size = rows[0].size().filter(|_| rows[0].cells.len() == 2 && rows[1].cells.len() != 2);
    let rows = &rows[usize::from(size.is_some())..];
    let (mut clues, regions) = rows.split_at(start_of_regions(rows));
    let regions: Vec<&Row> = regions.iter().copied().filter(|row| !row.is_void()).collect();
    if regions.is_empty() {
        return Some((line, TextError::OneGrid));
    }
    let is_written_out =
        |row: &&Row| row.is_void() || row.cells.iter().all(|cell| !cell.is_empty());
    let height = if clues.iter().all(is_written_out) { 0 } else { regions.len() };
    while let [rest @ .., spare] = clues
        && spare.is_void()
        && rest.len() >= height.max(1)
    {
        clues = rest;
    }
    while let [spare, rest @ ..] = clues
        && spare.is_void()
        && rest.len() >= height.max(1)
    {
        clues = rest;
    }

    let filled = || clues.iter().chain(&regions).filter(|row| !row.is_void());
    let margin = filled().map(|row| row.span.start).min().unwrap_or(0);
    let padding = filled().map(|row| row.cells.len() - row.span.end).min().unwrap_or(0);
    let [clue_cells, labels] = [clues, &regions].map(|rows| -> Vec<&[Token]> {
        let cut =
            rows.iter().map(|row| row.cells.get(margin..row.cells.len().checked_sub(padding)?));
        cut.map(Option::unwrap_or_default).collect()
    });
    let error = match cells::to_puzzle(&clue_cells, &labels, size, Layout::from_patches) {
        Err(GridError::NotAClue { text, .. })
            if text.len() > 2 && clues[0].cells.iter().any(|cell| **cell == *text) =>
        {
            TextError::WordsInRow { line: clues[0].line }
        }
        Err(error) => error.into(),
        Ok(_) => match clues.iter().find(|row| row.is_void()) {
            Some(void) => TextError::UnclearEmptyRow { line: void.line },
            None => TextError::UnclearTitle { line },
        },
    };
    Some((line, error))
}

fn is_title(row: &Row) -> bool {
    let has_empty = row.cells.iter().any(|cell| is_empty(cell));
    row.has_words && !(row.is_like_clues && has_empty) && !has_repeat(row.values())
        || row.is_caption(0)
}

fn is_grid_row(row: &Row) -> bool {
    !row.is_void() && !is_title(row)
}

fn shows_clues(row: &Row) -> bool {
    row.is_like_clues && !row.is_like_regions() && row.cells.iter().any(|cell| is_empty(cell))
}

/// Where the fewest rows are on the wrong side: at a gap if possible, or else near the middle.
fn start_of_regions(rows: &[&Row]) -> usize {
    let misfits = |at: usize| {
        let early = rows[..at].iter().filter(|row| row.is_like_regions()).count();
        let late = rows[at..].iter().filter(|row| shows_clues(row)).count();
        let is_joined = rows.get(at).is_none_or(|row| row.line == rows[at - 1].line + 1);
        (early + late, is_joined, at.abs_diff(rows.len() - at))
    };
    (1..=rows.len()).min_by_key(|&at| misfits(at)).unwrap_or(0)
}
