//! The rows that follow one another in a stream, taken a puzzle at a time.

use super::choice::choose;
use super::liberty::Liberty;
use super::readings::{Reading, readings};
use super::row::{Cutter, Row, has_repeat, is_empty};
use super::{TOO_LARGE, TextError, fault};
use crate::formats::cells::{Size, Token};
use crate::{MAX_SIDE, Puzzle};

/// The largest puzzle with its titles and gaps, and enough of the next to see that it starts.
const LOOKAHEAD: usize = 6 * MAX_SIDE;

/// The line at which a puzzle starts, and the puzzle.
pub(in crate::formats) type Taken = (usize, Result<Puzzle, TextError>);

#[derive(Default)]
pub(in crate::formats) struct Run {
    cutter: Cutter,
    rows: Vec<Row>,
    /// The size of the last puzzle, whose solution may follow it.
    last_size: Option<Size>,
    /// The last line of a grid that was refused as too tall. The rest of it is passed over.
    skipped: Option<usize>,
}

impl Run {
    /// Returns whether the line is more than a spreadsheet's blank one.
    pub fn push(&mut self, line: usize, text: &str) -> bool {
        let Some(row) = self.cutter.cut(line, text, self.rows.last()) else { return false };
        let is_filled = !row.is_void();
        self.skipped = self.skipped.filter(|last| last + 1 == line).map(|_| line);
        if self.skipped.is_none() {
            self.rows.push(row);
        }
        is_filled
    }

    /// Removes the first puzzle once all of it is in sight, as it is when the run `has_ended`.
    pub fn take(&mut self, has_ended: bool) -> Option<Taken> {
        while self.rows.len() >= if has_ended { 1 } else { LOOKAHEAD } {
            let (used, size, taken) = self.first(has_ended);
            if used == self.rows.len() && matches!(taken, Some((_, Err(TOO_LARGE)))) {
                self.skipped = Some(self.rows[used - 1].line);
            }
            self.rows.drain(..used);
            self.last_size = size;
            if taken.is_some() {
                return taken;
            }
        }
        None
    }

    /// How many rows to remove, at least one, with the size of their grids and what they hold.
    fn first(&self, has_ended: bool) -> (usize, Option<Size>, Option<Taken>) {
        let rows: Vec<&Row> = self.rows.iter().collect();
        let is_idle = |row: &&&Row| !row.is_like_clues || row.is_void() || row.has_words;
        let idle = rows.iter().take_while(is_idle).count();
        if idle > 3 * MAX_SIDE {
            return (idle - 2 * MAX_SIDE, None, None);
        }
        let solid: Vec<&Row>;
        let mut found = readings(&rows, Liberty::Plain);
        if found.is_empty() {
            // Voids and words within the grids may be gaps.
            solid = rows.iter().copied().filter(|row| !row.is_void() && !row.has_words).collect();
            let has_gaps = |row: &&Row| row.is_like_clues && row.cells.iter().any(Token::is_empty);
            let liberty = if solid.iter().any(has_gaps) { Liberty::Bold } else { Liberty::Loose };
            found = readings(&solid, liberty);
        }
        if let Some(used) = self.solution_rows(&found) {
            return (used, None, None);
        }
        if let Some((reading, doubt)) = choose(found, rows.get(idle).map_or(0, |row| row.line)) {
            let line = rows.get(idle).map_or(usize::MAX, |row| row.line).min(reading.first_line());
            let used = rows.partition_point(|row| row.line <= reading.last_line());
            let size = Size { rows: reading.clues.len(), columns: reading.puzzle.layout().width() };
            return (used, Some(size), Some((line, doubt.map_or(Ok(reading.puzzle), Err))));
        }
        let (used, fault) = match fault::extent(&rows) {
            0 => (rows.len(), None),
            all if all == rows.len() && !has_ended => (all, Some((rows[idle].line, TOO_LARGE))),
            used => (used, fault::fault(&rows[..used])),
        };
        (used, None, fault.map(|(line, error)| (line, Err(error))))
    }

    /// How many rows the last puzzle's solution takes, if they start with it.
    fn solution_rows(&self, found: &[Reading]) -> Option<usize> {
        let Size { rows: height, columns: width } = self.last_size?;
        let is_full = |row: &&Row| {
            (width..=width + 1).contains(&row.span.len())
                && row.is_like_clues
                && !has_repeat(&row.values()[row.span.len() - width..])
                && !row.values().iter().any(|cell| is_empty(cell))
        };
        let is_title = |row: &&Row| {
            row.span.len() <= 1 && !is_full(row) || !row.is_like_clues || row.has_words
        };
        let start = self.rows.iter().take_while(is_title).count();
        let full = self.rows[start..].iter().take_while(is_full).count();
        let has_header = full > height && self.rows[start].is_header();
        let is_puzzle = |reading: &Reading| {
            let is_here =
                reading.first_line() == self.rows[start].line && reading.clues.len() == height;
            reading.liberty == Liberty::Stated
                || reading.liberty == Liberty::Plain
                    && is_here
                    && reading.regions.iter().any(|row| row.is_like_regions())
        };
        (full >= height && !found.iter().any(is_puzzle))
            .then_some(start + height + usize::from(has_header))
    }
}
