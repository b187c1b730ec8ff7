//! The grammar of two grids, and every reading that it allows for the first puzzle in some rows:
//!
//! ```text
//! title* clues{height} caption* regions{height}
//! ```

use std::ops::Range;

use super::liberty::Liberty::{self, Bold};
use super::liberty::Parts;
use super::row::{Row, Spacing, counts_up, has_repeat};
use crate::formats::cells::{self, Token};
use crate::{Layout, MAX_SIDE, Puzzle};

/// A number, a date and the like. More rows than this are a grid, and are not passed over.
const MOST_NUMERIC_TITLES: usize = 3;
const MOST_CAPTIONS: usize = 2;

pub(super) struct Reading<'a> {
    pub puzzle: Puzzle,
    pub liberty: Liberty,
    pub clues: &'a [&'a Row],
    pub regions: &'a [&'a Row],
}

impl Reading<'_> {
    pub fn first_line(&self) -> usize {
        self.clues[0].line
    }

    pub fn last_line(&self) -> usize {
        self.regions[self.regions.len() - 1].line
    }
}

/// `taken` is the liberty that went into the choice of `rows`.
pub(super) fn readings<'a>(rows: &'a [&'a Row], taken: Liberty) -> Vec<Reading<'a>> {
    let mut found = Vec::new();
    let mut numeric_titles = 0;
    for start in 0..rows.len() {
        let most = rows[start..].iter().take(MAX_SIDE).take_while(|row| row.is_like_clues).count();
        for height in 1..=most {
            for middle in start + height..=rows.len().saturating_sub(height) {
                let parts = Parts {
                    titles: &rows[..start],
                    clues: &rows[start..start + height],
                    captions: &rows[start + height..middle],
                    regions: &rows[middle..middle + height],
                    next: rows[middle + height..].iter().copied().find(|row| !row.is_void()),
                };
                parts.propose(taken, &mut found);
                let words = parts.captions.iter().filter(|row| row.has_words).count();
                if !may_be_caption(rows[middle]) || words == MOST_CAPTIONS && rows[middle].has_words
                {
                    break;
                }
            }
        }
        let row = rows[start];
        numeric_titles += usize::from(row.is_like_clues && !row.is_void() && !row.has_words);
        // Rows without spaces pass for dates, but not two of one length.
        let is_unspaced =
            |it: &&Row| it.is_like_clues && it.spacing == Spacing::None && it.span == row.span;
        let is_grid =
            start > 0 && row.span.len() > 2 && rows[start - 1..=start].iter().all(is_unspaced);
        // A number above regions is no title, but the clues of an earlier puzzle.
        let is_regions = numeric_titles > 0
            && row.spacing != Spacing::None
            && !(row.has_words || row.is_like_clues)
            && has_repeat(row.values());
        if numeric_titles > MOST_NUMERIC_TITLES || is_grid || is_regions {
            break;
        }
    }
    found
}

fn may_be_caption(row: &Row) -> bool {
    let is_one_word = row.spacing == Spacing::None && (!row.is_like_clues || !row.holds_labels());
    row.span.len() <= 1 || row.has_words || row.is_header() || is_one_word
}

impl<'a> Parts<'a> {
    /// The columns as they stand, and without a first one that counts up.
    fn propose(&self, taken: Liberty, found: &mut Vec<Reading<'a>>) {
        let span = self.regions[0].span.clone();
        if !self.regions.iter().all(|row| row.span == span && row.holds_labels()) {
            return;
        }
        let is_numbered = |rows: &[&Row]| {
            span.len() > 1
                && rows.len() > 2
                && rows.iter().all(|row| row.cells.len() > span.start)
                && counts_up(rows.iter().map(|row| &row.cells[span.start]))
        };
        self.read(&span, &span, taken, found);
        if is_numbered(self.clues) && is_numbered(self.regions) {
            let inner = span.start + 1..span.end;
            self.read(&inner, &inner, taken, found);
        } else if is_numbered(self.clues) && self.clues[0].spacing == Spacing::Spaces {
            self.read(&(1..span.end + 1), &span, Bold, found);
        }
    }

    fn read(
        &self,
        columns: &Range<usize>,
        labelled: &Range<usize>,
        taken: Liberty,
        found: &mut Vec<Reading<'a>>,
    ) {
        if !self.clues.iter().all(|row| row.lies_in(&(self.regions[0].span.start..columns.end))) {
            return;
        }
        let Some(liberty) = self.liberty(columns, taken) else { return };
        let cut = |rows: &[&'a Row], columns: &Range<usize>| -> Vec<&'a [Token]> {
            rows.iter().map(|row| &row.cells[columns.clone()]).collect()
        };
        let (clues, regions) = (cut(self.clues, columns), cut(self.regions, labelled));
        let mut add = |regions: &[&[Token]]| {
            if let Ok(puzzle) = cells::to_puzzle(&clues, regions, None, Layout::from_patches) {
                found.push(Reading { puzzle, liberty, clues: self.clues, regions: self.regions });
            }
        };
        add(&regions);
        if let Some(lowered) = without_phone_capitals(&regions) {
            add(&lowered.iter().map(Vec::as_slice).collect::<Vec<_>>());
        }
    }
}

/// A phone's keyboard starts each line with a capital.
fn without_phone_capitals(rows: &[&[Token]]) -> Option<Vec<Vec<Token>>> {
    let has = |cell: &Token, case: fn(char) -> bool| cell.contains(case);
    let rest = || rows.iter().flat_map(|row| &row[1..]);
    let is_by_phone = rest().any(|cell| has(cell, char::is_lowercase))
        && !rest().any(|cell| has(cell, char::is_uppercase))
        && rows.iter().any(|row| has(&row[0], char::is_uppercase));
    let lower = |cell: &Token| cells::token(&cell.to_lowercase());
    is_by_phone.then(|| rows.iter().map(|row| row.iter().map(lower).collect()).collect())
}
