//! The table of the lines that follow one another in a stream, taken a puzzle at a time.

use super::choice::{Reading, choose};
use super::row::{Cutter, Kind, Row};
use super::{TOO_LARGE, TextError, fault};
use crate::{MAX_SIDE, Puzzle};

/// The largest puzzle with its titles, gaps and solution, and the start of the next.
const LOOKAHEAD: usize = 6 * MAX_SIDE;

pub(in crate::formats) struct Taken {
    pub line: usize,
    pub puzzle: Result<Puzzle, TextError>,
    pub left_out: Option<usize>,
}

#[derive(Default)]
pub(in crate::formats) struct Run {
    cutter: Cutter,
    table: Vec<Row>,
    /// A grid was refused as too tall, and the rest of it is passed over.
    is_skipping: bool,
}

impl Run {
    /// Returns whether the line is more than a blank one.
    pub fn push(&mut self, line: usize, text: &str) -> bool {
        let row = self.cutter.cut(line, text, self.table.last_mut());
        let is_filled = row.kind != Kind::Void;
        self.is_skipping &= is_filled;
        if !self.is_skipping {
            self.table.push(row);
        }
        is_filled
    }

    /// Takes a line that starts with a `#`, which may be a comment or a hole.
    pub fn push_unless_comment(&mut self, line: usize, text: &str) {
        if !self.is_skipping && self.cutter.cut(line, text, None).may_start_with_hole() {
            let row = self.cutter.cut(line, text, self.table.last_mut());
            self.table.push(Row { may_be_comment: true, ..row });
        }
    }

    /// A row has as many cells as the nearest plain one. A row that is commented out has one more.
    fn drop_comments(&mut self, has_ended: bool) {
        let is_plain = |row: &&Row| row.kind == Kind::Grid && !row.cells[0].starts_with('#');
        for at in (0..self.table.len()).rev() {
            let (above, [row, below @ ..]) = self.table.split_at(at) else { continue };
            if !row.may_be_comment {
                continue;
            }
            let plain = above.iter().rfind(is_plain).into_iter().chain(below.iter().find(is_plain));
            if plain
                .into_iter()
                .any(|it| (it.cells.len(), it.spacing) == (row.cells.len(), row.spacing))
            {
                self.table[at].may_be_comment = false;
            } else if has_ended || at < LOOKAHEAD - MAX_SIDE {
                self.table.remove(at);
            }
        }
    }

    /// Removes the first puzzle once all of it is in sight, as it is when the run `has_ended`.
    pub fn take(&mut self, has_ended: bool) -> Option<Taken> {
        self.is_skipping &= !has_ended;
        let enough = if has_ended { 1 } else { LOOKAHEAD };
        if self.table.len() >= enough {
            self.drop_comments(has_ended);
        }
        while self.table.len() >= enough {
            let (used, taken) = self.first(has_ended);
            let is_too_large = matches!(taken, Some(Taken { puzzle: Err(TOO_LARGE), .. }));
            self.is_skipping = is_too_large && used == self.table.len() && !has_ended;
            self.table.drain(..used);
            if taken.is_some() {
                return taken;
            }
        }
        None
    }

    /// How many rows to remove, at least one, and what they hold.
    fn first(&self, has_ended: bool) -> (usize, Option<Taken>) {
        let table = &self.table[..];
        let idle = table.iter().take_while(|row| row.is_idle()).count();
        if idle > 2 * MAX_SIDE {
            return (idle - MAX_SIDE, None);
        }
        // Only if the table has no pair as it stands are lines within the grids taken for gaps.
        let is_written = |row: &&Row| !row.cells.is_empty() && row.kind != Kind::Words;
        let views: [fn(&&Row) -> bool; 3] = [|_| true, is_written, |row| !row.is_idle()];
        for view in views {
            let rows: Vec<&Row> = table.iter().filter(view).collect();
            if let Some(Reading { pair, cost, puzzle, .. }) = choose(&rows, table) {
                let line =
                    table.get(idle).map_or(usize::MAX, |row| row.line).min(pair.lines().start);
                return (cost.used, Some(Taken { line, puzzle, left_out: cost.left_out }));
            }
        }
        let rows = fault::attempt(table);
        let Some(last) = rows.last() else { return (table.len(), None) };
        let used = table.partition_point(|row| row.line <= last.line);
        let is_endless = used == table.len() && !has_ended;
        let error = fault::fault(&rows, table).map(|it| if is_endless { TOO_LARGE } else { it });
        (used, error.map(|error| Taken { line: rows[0].line, puzzle: Err(error), left_out: None }))
    }
}
