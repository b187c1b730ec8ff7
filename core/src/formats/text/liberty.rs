//! How much it takes for granted to deal out the rows in one way.

use std::ops::Range;

use super::row::{Row, Spacing, has_repeat, is_empty};
use crate::formats::cells::{Size, Token, is_number};

/// A smaller grid is too often proper by chance for that to prove anything.
const LEAST_TELLING_SIDE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Liberty {
    /// The size is stated, and the grids have it.
    Stated,
    Plain,
    /// Such as blank lines within a grid.
    Loose,
    /// It passes over what may be a row, and so counts only if its puzzle is proper.
    Bold,
}

use Liberty::{Bold, Loose, Plain, Stated};

pub(super) struct Parts<'a> {
    pub titles: &'a [&'a Row],
    pub clues: &'a [&'a Row],
    pub captions: &'a [&'a Row],
    pub regions: &'a [&'a Row],
    /// The first row after the regions that is not a void.
    pub next: Option<&'a Row>,
}

impl Parts<'_> {
    /// None if it takes too much. `taken` is the liberty that went into the choice of rows.
    pub fn liberty(&self, columns: &Range<usize>, taken: Liberty) -> Option<Liberty> {
        let size = Size { rows: self.clues.len(), columns: columns.len() };
        // Only two different numbers of up to 5 could be a first row of clues as well.
        let starts_with_size = self.clues[0].spacing == Spacing::Delimiters
            && self.clues[0].size() == Some(size)
            && (size.rows == size.columns || size.rows.max(size.columns) > 5);
        let has_gap = |rows: &[&Row]| rows.windows(2).any(|two| two[1].line != two[0].line + 1);
        let is_loose = has_gap(self.clues) || has_gap(self.regions);
        let is_stated = !is_loose && self.titles.last().is_some_and(|row| states(row, size));

        let mut liberty = self.ending(is_loose, is_stated)?.max(taken);
        liberty = liberty.max(if is_loose { Loose } else { Plain });
        liberty = liberty.max(if !is_stated && self.is_odd(columns) { Bold } else { Plain });
        let above =
            self.titles.iter().try_fold(Plain, |it, row| Some(it.max(self.title(row, size)?)))?;
        let between =
            self.captions.iter().try_fold(Plain, |it, row| Some(it.max(self.caption(row)?)))?;
        // Without the top row of each grid, what is left may well be proper.
        let is_beheaded =
            above.min(between) == Bold && !self.captions.iter().any(|row| row.is_header());
        // Where empty cells are written out, an odd void hides a row that is missing.
        let has_stand_in = self.is_written_out()
            && (size.rows / 2 + 1..size.rows).contains(&self.written_clues().count());
        if starts_with_size || is_beheaded || has_stand_in {
            return None;
        }
        liberty = liberty.max(above).max(between);
        let is_tiny = size.rows.min(size.columns) < LEAST_TELLING_SIDE;
        match liberty {
            Plain if is_stated && !self.clues.iter().any(|row| row.is_void()) => Some(Stated),
            _ if is_tiny && (liberty == Bold || self.may_be_scraps()) => None,
            _ => Some(liberty),
        }
    }

    fn written_clues(&self) -> impl Iterator<Item = &&Row> {
        self.clues.iter().filter(|row| !row.is_void())
    }

    /// Whether empty cells have a sign, so that no row of the grid has a cell with nothing in it.
    fn is_written_out(&self) -> bool {
        let is_whole = |row: &&Row| {
            row.span == self.regions[0].span && !row.values().iter().any(Token::is_empty)
        };
        self.written_clues().all(is_whole)
            && self.written_clues().flat_map(|row| row.values()).any(|cell| is_empty(cell))
    }

    /// Whether a row looks more like a gap, a caption, a header, a solution or the other grid's.
    fn is_odd(&self, columns: &Range<usize>) -> bool {
        let is_full = |row: &&Row| !row.cells[columns.clone()].iter().any(|cell| is_empty(cell));
        let (height, first) = (self.clues.len(), self.regions[0]);
        let like_regions = || self.regions.iter().filter(|row| row.is_like_regions()).count();
        self.written_clues().count() < height && self.is_written_out()
            || height > 2 && first.has_words && !self.regions[1..].iter().any(|row| row.has_words)
            || first.is_header() && self.titles.iter().any(|row| row.values() == first.values())
            || height > 1 && self.written_clues().all(is_full) && 2 * like_regions() < height
            || self.clues.iter().any(|row| is_full(row) && has_repeat(&row.cells[columns.clone()]))
    }

    /// Whether the rows may be titles, or odd cells of a wider sheet, and no tiny puzzle.
    fn may_be_scraps(&self) -> bool {
        let first = self.regions[0];
        first.has_words && (self.regions.len() == 1 || first.span.len() == 1)
            || self.next.is_some() && (first.span.end < first.cells.len() || first.is_header())
    }

    /// A row without clues at the edge may have taken the place of a row that is passed over.
    fn has_void_edge(&self) -> bool {
        self.clues[0].is_void() || self.clues[self.clues.len() - 1].is_void()
    }

    fn is_repeated_header(&self, row: &Row) -> bool {
        let is_in = |rows: &[&Row]| rows.iter().any(|other| other.values() == row.values());
        row.is_header() && row.span.len() > 2 && is_in(self.titles) && is_in(self.captions)
    }

    fn title(&self, row: &Row, size: Size) -> Option<Liberty> {
        let span = &self.regions[0].span;
        let is_alike = row.spacing == self.clues[0].spacing;
        let is_padded = row.cells.len() > 2;
        Some(match row.size() {
            _ if row.is_void() || !row.is_like_clues || row.is_caption(span.start) => Plain,
            _ if states(row, size) || self.is_repeated_header(row) => Plain,
            Some(_) if !is_padded => return None,
            Some(padded) if padded == size && row.span.start <= span.start => Plain,
            _ if row.span.len() == 1 && span.len() > 1 && self.is_written_out() => Plain,
            _ if is_alike && row.holds_clues(span) => {
                let is_lone = row.span.len() == 1 && row.span.start <= span.start;
                let is_number =
                    row.spacing == Spacing::None && row.values().iter().all(|cell| is_number(cell));
                (is_lone || is_number || row.is_header()).then_some(Bold)?
            }
            _ if !is_alike || row.spacing == Spacing::None => Plain,
            _ if self.has_void_edge() || !row.has_words && row.span.len() > 1 => Bold,
            _ => Plain,
        })
    }

    fn caption(&self, row: &Row) -> Option<Liberty> {
        let span = &self.regions[0].span;
        Some(match row {
            _ if row.is_void() || row.is_caption(span.start) => Plain,
            _ if self.is_repeated_header(row) => Plain,
            _ if self.continues_regions(row) || row.is_header() => Bold,
            _ if row.has_words && !self.has_void_edge() || !row.is_like_clues => Plain,
            _ if row.spacing != self.clues[0].spacing => Plain,
            _ => (row.has_words || row.span.len() == 1 && row.span.start <= span.start)
                .then_some(Bold)?,
        })
    }

    fn continues_regions(&self, row: &Row) -> bool {
        let model = self.regions[0];
        (row.spacing, &row.span) == (model.spacing, &model.span)
            && row.holds_labels()
            && (!row.has_words || self.regions.iter().any(|row| row.has_words))
    }

    /// Whether what follows shows that the regions end here.
    fn ending(&self, is_loose: bool, is_stated: bool) -> Option<Liberty> {
        let Some(next) = self.next else { return Some(Plain) };
        let last = self.regions[self.regions.len() - 1];
        let is_size = next.size().is_some() && next.cells.len() == 2;
        let is_clear = match (next.line > last.line + 1, self.continues_regions(next)) {
            _ if is_stated && is_size => true,
            (true, true) if next.is_header() => !is_loose,
            (false, true) if next.is_like_regions() && !next.has_words => return None,
            _ if !is_stated && !self.regions.iter().any(|row| row.is_like_regions()) => false,
            (true, true) => !is_loose && !next.is_like_regions() && self.regions.len() > 1,
            (true, false) => true,
            (false, true) => false,
            (false, false) => {
                next.has_words || is_size || next.is_like_clues && !last.is_like_clues
            }
        };
        Some(if is_clear { Plain } else { Bold })
    }
}

/// "9 7" above seven rows of nine can mean only one thing.
fn states(row: &Row, size: Size) -> bool {
    let turned = Size { rows: size.columns, columns: size.rows };
    row.cells.len() == 2 && row.size().is_some_and(|stated| stated == size || stated == turned)
}
