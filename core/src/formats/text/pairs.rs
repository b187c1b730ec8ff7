//! The pairs of equal rectangles in a table that could be the clues and the regions of its first
//! puzzle: one above the other or side by side, in either order.

use std::ops::Range;

use super::row::{Kind, Row, Spacing, counts_up, has_repeat, is_clue, is_empty};
use crate::MAX_SIDE;
use crate::formats::cells::{Token, is_hole, is_label};

#[derive(Clone)]
pub(super) struct Rectangle<'a> {
    pub rows: &'a [&'a Row],
    pub columns: Range<usize>,
}

#[derive(Clone)]
pub(super) struct Pair<'a> {
    pub clues: Rectangle<'a>,
    pub regions: Rectangle<'a>,
}

pub(super) fn pairs<'a>(rows: &'a [&'a Row]) -> Vec<Pair<'a>> {
    let mut found = Vec::new();
    for top in starts(rows, 0) {
        for height in 1..=MAX_SIDE.min(rows.len() - top) {
            let upper = &rows[top..top + height];
            if rows.get(top + height).is_none_or(|next| !continues(next, upper[height - 1])) {
                found.extend(side_by_side(upper));
            }
            for lower in starts(rows, top + height).filter_map(|at| rows.get(at..at + height)) {
                found.extend(stacked(upper, lower).chain(stacked(lower, upper)));
            }
        }
    }
    found
}

fn continues(next: &Row, last: &Row) -> bool {
    next.kind == Kind::Grid && next.line == last.line + 1
}

/// Where a grid may start: past a few headings, and at most one row of a grid.
fn starts(rows: &[&Row], from: usize) -> impl Iterator<Item = usize> {
    let mut passed = 0;
    (from..rows.len()).take_while(move |&at| {
        let is_in_reach = passed < 8;
        passed += match rows[at].kind {
            Kind::Grid => 4,
            kind => usize::from(kind == Kind::Heading),
        };
        is_in_reach
    })
}

fn span(rows: &[&Row]) -> Range<usize> {
    let spans = rows.iter().map(|row| row.span.clone());
    spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
}

/// The clues stand in the regions' columns, or else as near to them as they can.
fn stacked<'a>(clues: &'a [&'a Row], rows: &'a [&'a Row]) -> impl Iterator<Item = Pair<'a>> {
    let Range { start, end } = span(rows);
    [start, start + 1].into_iter().filter_map(move |left| {
        let pairs = with_clues(clues, Rectangle { rows, columns: left..end });
        pairs.min_by_key(|pair| pair.clues.columns.start.abs_diff(left))
    })
}

fn side_by_side<'a>(rows: &'a [&'a Row]) -> impl Iterator<Item = Pair<'a>> {
    let Range { start, end } = span(rows);
    let places = move |width| [start, start + 1, end - width].map(|left| left..left + width);
    let regions = (1..end - start).flat_map(places).map(move |columns| Rectangle { rows, columns });
    regions.flat_map(move |regions| with_clues(rows, regions))
}

/// Each place in `rows` at which the clues of `regions` may stand.
fn with_clues<'a>(rows: &'a [&'a Row], regions: Rectangle<'a>) -> impl Iterator<Item = Pair<'a>> {
    let width = regions.columns.len();
    let has_width = (1..=MAX_SIDE).contains(&width);
    let is_filled = has_width && !regions.is_sparse();
    let fits = (is_filled || has_width && regions.is_shaped()) && !regions.has_gap();
    let places = if fits { span(rows).end.max(regions.columns.end) + 1 } else { 0 };
    let clues = (0..places).map(move |left| Rectangle { rows, columns: left..left + width });
    let pairs = clues.map(move |clues| Pair { clues, regions: regions.clone() });
    pairs.filter(move |pair| {
        pair.holds_its_rows() && pair.has_clue_rows() && (is_filled || pair.has_empty_holes())
    })
}

impl Rectangle<'_> {
    pub fn lines(&self) -> Range<usize> {
        self.rows[0].line..self.rows[self.rows.len() - 1].line + 1
    }

    /// Row by row, with nothing in the cells that a row has lost.
    pub fn cells(&self) -> Vec<Vec<Token>> {
        let cell = |row: &Row, column: usize| row.cells.get(column).copied().unwrap_or_default();
        self.rows.iter().map(|row| self.columns.clone().map(|at| cell(row, at)).collect()).collect()
    }

    /// Whether `column` numbers the rows.
    pub fn counts_in(&self, column: usize) -> bool {
        self.rows.len() > 2
            && self.rows.iter().all(|row| column < row.cells.len())
            && counts_up(self.rows.iter().map(|row| &row.cells[column]))
    }

    fn is_numbered(&self) -> bool {
        self.columns.start > 0 && self.counts_in(self.columns.start - 1)
    }

    /// Whether it holds only labels and holes, and labels that no grid of clues could pass for.
    fn is_shaped(&self) -> bool {
        let rows = || self.rows.iter().map(|row| row.within(&self.columns));
        let is_name =
            |cell: &Token| is_label(cell) && !is_empty(cell) && (cell.len() > 1 || !is_clue(cell));
        let is_above = |(upper, lower): (&Token, &Token)| has_repeat(&[*upper, *lower]);
        self.rows.iter().all(|row| row.kind != Kind::Words)
            && rows().all(|row| {
                row.len() == self.columns.len() && row.iter().all(|it| is_label(it) || is_hole(it))
            })
            && (rows().any(|row| has_repeat(row) || row.iter().any(is_name))
                || rows().zip(rows().skip(1)).any(|(a, b)| a.iter().zip(b).any(is_above)))
    }

    /// Whether a row or a column has nothing at all in it. That is a gap, and not holes.
    fn has_gap(&self) -> bool {
        let Rectangle { rows, columns } = self;
        let is_bare = |rows: &[&Row], columns: Range<usize>| {
            rows.iter().flat_map(|row| row.within(&columns)).all(Token::is_empty)
        };
        rows.chunks(1).any(|row| is_bare(row, columns.clone()))
            || columns.clone().any(|at| is_bare(rows, at..at + 1))
    }

    /// Whether most of some row has no label.
    pub fn is_sparse(&self) -> bool {
        !self.rows.iter().all(|row| self.fits_labels(row))
    }

    /// Most cells are enough: the others are slips, which must be reported.
    pub fn fits_labels(&self, row: &Row) -> bool {
        let labels = row.within(&self.columns).iter().filter(|cell| is_label(cell));
        row.cells.len() >= self.columns.end && 2 * labels.count() > self.columns.len()
    }
}

impl Pair<'_> {
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.clues.rows.iter().chain(self.regions.rows).copied()
    }

    pub fn lines(&self) -> Range<usize> {
        let (one, other) = (self.clues.lines(), self.regions.lines());
        one.start.min(other.start)..one.end.max(other.end)
    }

    pub fn is_side_by_side(&self) -> bool {
        self.clues.lines() == self.regions.lines()
    }

    /// Whether their rows have nothing else in them but row numbers.
    fn holds_its_rows(&self) -> bool {
        let Pair { clues, regions } = self;
        let is_in = |it: &Rectangle, column| {
            it.columns.contains(&column) || column + 1 == it.columns.start && it.is_numbered()
        };
        let holds = |rows: &[&Row], is_held: &dyn Fn(usize) -> bool| {
            rows.iter()
                .all(|row| row.span.clone().all(|at| row.cells[at].is_empty() || is_held(at)))
        };
        if self.is_side_by_side() {
            (clues.columns.end <= regions.columns.start
                || regions.columns.end <= clues.columns.start)
                && holds(clues.rows, &|at| is_in(clues, at) || is_in(regions, at))
        } else {
            // Labels often count up in a first column, so only the clues can show that it numbers.
            holds(clues.rows, &|at| is_in(clues, at))
                && holds(regions.rows, &|at| {
                    regions.columns.contains(&at) || clues.is_numbered() && is_in(regions, at)
                })
        }
    }

    fn has_empty_holes(&self) -> bool {
        let (clues, labels) = (self.clues.cells().concat(), self.regions.cells().concat());
        clues.iter().zip(labels).all(|(clue, label)| is_label(&label) || is_empty(clue))
    }

    /// Blank lines, or any under the regions, do not by themselves make a grid without clues.
    fn has_clue_rows(&self) -> bool {
        let is_above = self.clues.lines().end <= self.regions.lines().start;
        let shows = |row: &&Row| row.kind != Kind::Void || is_above && !row.cells.is_empty();
        self.clues.rows.iter().all(|row| self.fits_clues(row)) && self.clues.rows.iter().any(shows)
    }

    pub fn fits_clues(&self, row: &Row) -> bool {
        let (columns, cells) = (&self.clues.columns, row.within(&self.clues.columns));
        let slips = cells.iter().filter(|cell| !is_clue(cell)).count();
        let is_short = cells.len() < columns.len();
        let has_nothing = is_short || cells.iter().any(Token::is_empty);
        let is_caption = row.kind == Kind::Words
            && row.span.len() == 1
            && row.span.start <= columns.start
            && !row.values()[0].starts_with('#');
        2 * slips < columns.len()
            && !is_caption
            && !(has_nothing && self.is_written_out())
            && (!is_short || self.is_trimmed())
    }

    /// Whether empty cells have a sign, so that no cell of the clues is nothing at all.
    fn is_written_out(&self) -> bool {
        let rows = self.clues.rows.iter().map(|row| row.within(&self.clues.columns));
        let mut cells = rows.filter(|row| !row.iter().all(Token::is_empty)).flatten();
        cells.clone().any(|cell| is_empty(cell)) && !cells.any(Token::is_empty)
    }

    /// Whether it is a sheet whose rows have lost their last empty cells.
    fn is_trimmed(&self) -> bool {
        let Pair { clues, regions } = self;
        // Without a gap beside them, the last labels would pass for such rows.
        let is_apart = clues.columns.start != regions.columns.end;
        is_apart && regions.rows[0].spacing == Spacing::Delimiters && is_trimmed(clues.rows)
    }
}

/// Such rows all end alike: in a clue, or in one delimiter more.
pub(super) fn is_trimmed(rows: &[&Row]) -> bool {
    let is_in_sheet = |row: &Row| row.spacing == Spacing::Delimiters || row.cells.len() < 2;
    let ends = |spare| {
        rows.iter().all(|row| {
            row.cells.len() <= 1 + spare && row.span.is_empty()
                || row.cells.len() == row.span.end + spare
        })
    };
    rows.iter().all(|row| is_in_sheet(row)) && (ends(0) || ends(1))
}
