//! How much it takes for granted to read a pair of rectangles as the first puzzle of a table.

use super::pairs::{Pair, Rectangle};
use super::row::{Kind, Row, Spacing, has_repeat, is_clue, is_empty, is_solved};
use crate::formats::cells::{Size, Token, is_label, is_number};

/// The least cost. Two readings that differ by no more are too close to call.
pub(super) const DOUBT: u32 = 1;
pub(super) const UNUSUAL: u32 = 2;
/// A grid looks more like the other one.
const ODD: u32 = 3;
/// A smaller grid is too often proper by chance for that to prove anything.
pub(super) const LEAST_TELLING_SIDE: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub total: u32,
    /// It counts only if its puzzle is proper.
    pub is_bold: bool,
    /// A line above states this very size.
    pub is_stated: bool,
    /// The one line that it passes over although it could be a row.
    pub left_out: Option<usize>,
    /// How many rows of the table it accounts for, with a solution underneath.
    pub used: usize,
}

/// `None` if it takes too much.
pub(super) fn cost(pair: &Pair, table: &[Row]) -> Option<Cost> {
    let (Pair { clues, regions }, lines) = (pair, pair.lines());
    let size = Size { rows: clues.rows.len(), columns: clues.columns.len() };
    let (above, below) = table.split_at(table.partition_point(|row| row.line < lines.end));
    let passed = above.iter().filter(|row| pair.rows().all(|taken| taken.line != row.line));
    let states = |row: &Row| row.line < lines.start && row.size().is_some_and(|it| it.fits(size));
    let is_stated = passed.clone().any(|row| states(row) && row.is_only_size());
    let solution = solution_rows(below, regions);
    let next = next_row(pair, below).filter(|_| solution == 0 && !is_stated);
    let (mut total, mut left_out) = (0, None);
    for row in passed.clone().chain(next).filter(|row| !states(row)) {
        let (fits, is_near) = (could_be_row(pair, row), row.line <= lines.end);
        let is_repeated = || passed.clone().filter(|it| it.values() == row.values()).count() > 1;
        // A number that stands alone is a title only at the margin.
        let is_inner =
            row.span.start > clues.columns.start && is_solved(row.values()) && row.span.len() == 1;
        let kind = if row.kind == Kind::Heading && is_inner { Kind::Grid } else { row.kind };
        match kind {
            Kind::Void if !clues.lines().contains(&row.line) => {}
            Kind::Heading if row.is_header() && is_repeated() => {}
            Kind::Heading if row.is_only_size() && row.line < lines.start => return None,
            Kind::Grid if is_near && (fits || has_repeat(row.values())) => return None,
            _ if !fits && kind != Kind::Grid => {}
            _ if left_out.is_some() => return None,
            _ => (total, left_out) = (total + DOUBT, Some(row.line)),
        }
    }
    let is_odd = !is_stated && is_odd(pair);
    // A spreadsheet saves no gap above its first row, and most people leave one between the grids.
    let starts_as_saved = clues.rows[0].kind == Kind::Void && lines.start == 1;
    let is_as_saved = starts_as_saved && regions.lines().start == size.rows + 2;
    let keeps_row_numbers = [clues, regions].iter().all(|it| it.counts_in(it.columns.start));
    total += u32::from(is_odd) * ODD
        + u32::from(!is_as_saved) * UNUSUAL
        + u32::from(keeps_row_numbers) * DOUBT;
    let is_bold = is_odd || left_out.is_some();
    let is_tiny = size.rows.min(size.columns) < LEAST_TELLING_SIDE;
    let cost = Cost { total, is_bold, is_stated, left_out, used: above.len() + solution };
    let is_chance = is_tiny && (is_bold || !is_stated && may_be_headings(pair));
    (!(is_chance || is_odd && left_out.is_some())).then_some(cost)
}

/// The row under the grids, unless it starts something else.
fn next_row<'a>(pair: &Pair, below: &'a [Row]) -> Option<&'a Row> {
    let at = below.iter().position(|row| row.kind != Kind::Void)?;
    let (next, after, last) = (&below[at], below.get(at + 1), pair.regions.rows.last()?);
    let is_lone = next.kind == Kind::Grid && after.is_none_or(|it| it.kind == Kind::Void);
    let starts_clues =
        pair.clues.lines().end <= last.line && next.is_like_clues() && !last.is_like_clues();
    let is_joined = next.line == pair.lines().end;
    (!starts_clues && (is_joined || is_lone && could_be_row(pair, next))).then_some(next)
}

/// Whether `row` would go on one of the grids that it lies next to.
fn could_be_row(pair: &Pair, row: &Row) -> bool {
    let Pair { clues, regions } = pair;
    let is_next_to = |grid: &Rectangle, other: &Rectangle| {
        let (own, others) = (grid.lines().start, other.lines().start);
        let spacing = if row.cells.len() < 2 { Spacing::Delimiters } else { row.spacing };
        (others <= row.line.min(own) || row.line.max(own) <= others)
            && grid.rows.iter().any(|it| it.spacing == spacing || it.spacing == row.spacing)
            && (row.span.end <= grid.columns.end || pair.is_side_by_side())
    };
    // A row with a word in it is a title, unless a gap may have taken its place.
    let is_void = |row: Option<&&Row>| row.is_some_and(|it| it.kind == Kind::Void);
    let is_title = row.kind == Kind::Words;
    let has_void_edge = is_void(clues.rows.first()) || is_void(clues.rows.last());
    let has_names = regions.rows.iter().all(|it| it.kind == Kind::Words);
    is_next_to(clues, regions) && pair.fits_clues(row) && (!is_title || has_void_edge)
        || is_next_to(regions, clues) && regions.fits_labels(row) && (!is_title || has_names)
}

/// Equal neighbours are the mark of regions, and numbers without any are the mark of clues.
fn is_odd(Pair { clues, regions }: &Pair) -> bool {
    let full = clues.cells().into_iter().filter(|row| !row.iter().any(|cell| is_empty(cell)));
    full.clone().any(|row| has_repeat(&row))
        || full.count() == clues.rows.len().max(2)
        || regions.cells().iter().all(|row| !has_repeat(row) && row.iter().all(|it| is_clue(it)))
}

/// Any two headings make a tiny pair.
fn may_be_headings(pair: &Pair) -> bool {
    let (first, is_one_row) = (pair.regions.rows[0], pair.regions.rows.len() == 1);
    let is_heading = first.kind == Kind::Words || first.is_header() || first.size().is_some();
    is_heading || is_one_row && first.line == pair.lines().start
}

/// How many of `rows` are a solution of `regions`, with its headings.
fn solution_rows(rows: &[Row], regions: &Rectangle) -> usize {
    let (height, labels) = (regions.rows.len(), regions.cells().concat());
    let cells = labels.iter().filter(|label| is_label(label)).count();
    let is_digit = |cell: &&Token| is_solved(std::slice::from_ref(cell));
    // The first cell may be the row's number.
    let is_full = |row: &Row| match row.values() {
        values if cells < labels.len() => {
            values.iter().any(|cell| is_digit(&cell))
                && values.iter().all(|cell| is_clue(cell))
                && !row.is_only_size()
        }
        [first, rest @ ..] => is_number(first) && rest.len() > 1 && is_solved(rest),
        [] => false,
    };
    let is_heading = |row: &&Row| !is_full(row) && row.kind != Kind::Grid && row.size().is_none();
    let start = rows.iter().take_while(is_heading).count();
    let full = rows[start..].iter().take_while(|row| is_full(row));
    let digits = full.clone().take(height + 1).flat_map(Row::values).filter(is_digit).count();
    match full.count() {
        full if full < height || cells < labels.len() && digits < cells => 0,
        full => start + height + usize::from(full > height && rows[start].is_header()),
    }
}
