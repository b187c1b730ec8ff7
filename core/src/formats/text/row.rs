//! A line cut into cells: one row of the table.

use std::ops::Range;

use csv_core::{Reader, ReaderBuilder};

use crate::MAX_SIDE;
use crate::formats::cells::{
    Size, Token, as_typed, is_blank, is_hole_mark, is_label, is_number, may_be_blank, token,
};

/// Enough for two grids side by side, and to tell how wide an oversized one is.
pub(super) const MAX_CELLS: usize = 5 * MAX_SIDE;
const DELIMITERS: [u8; 3] = [b';', b',', b'\t'];

/// What parts the cells. Only between delimiters can a cell be nothing at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Delimiters,
    Spaces,
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A gap, or a sheet's row without clues.
    Void,
    Words,
    /// A number, a size, column letters and the like, which may be a row all the same.
    Heading,
    Grid,
}

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<Token>,
    pub spacing: Spacing,
    /// From the first cell that holds something to the last.
    pub span: Range<usize>,
    pub kind: Kind,
    /// It starts with a `#`, and the rows around it have yet to show that this is a hole.
    pub may_be_comment: bool,
}

/// A CSV reader for each delimiter, kept because they are slow to make.
#[derive(Default)]
pub(super) struct Cutter([Option<Box<Reader>>; DELIMITERS.len()]);

impl Cutter {
    pub fn cut(&mut self, line: usize, text: &str, above: Option<&mut Row>) -> Row {
        let text = as_typed(without_comment(text));
        let bare = text.trim().trim_matches('"');
        let (spacing, cells): (_, Vec<Token>) = match delimiter(&text, above.as_deref()) {
            Some(mark) => (Spacing::Delimiters, self.fields(&text, mark)),
            None if bare.contains(char::is_whitespace) => (Spacing::Spaces, spaced(bare)),
            None => (Spacing::None, letters(bare).collect()),
        };
        let start = cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let end = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let mut row = Row {
            line,
            cells,
            spacing,
            span: start..end,
            kind: Kind::Heading,
            may_be_comment: false,
        };
        let is_unspaced = |row: &Row| row.spacing == Spacing::None && row.kind != Kind::Words;
        let count = |is: fn(&str) -> bool| row.cells.iter().filter(|cell| is(cell)).count();
        let is_mostly_words = 2 * count(is_word) >= count(|cell| !cell.is_empty());
        if row.span.is_empty() {
            row.kind = Kind::Void;
        } else if is_mostly_words || is_unspaced(&row) && is_name(bare) {
            row.kind = Kind::Words;
        } else if spacing != Spacing::None {
            row.join_grid();
        } else if let Some(above) = above.filter(|it| is_unspaced(it) && it.span == row.span) {
            // One line without spaces may be a date or a rule, but not two of one length.
            above.join_grid();
            row.join_grid();
        }
        row
    }

    fn fields(&mut self, text: &str, mark: usize) -> Vec<Token> {
        let make = || Box::new(ReaderBuilder::new().delimiter(DELIMITERS[mark]).build());
        let reader = self.0[mark].get_or_insert_with(make);
        let (mut bytes, mut ends) = (vec![0; text.len() + 1], [0; MAX_CELLS]);
        reader.reset();
        let (.., written, count) = reader.read_record(text.as_bytes(), &mut bytes, &mut ends);
        let mut start = 0;
        (ends[..count].iter().copied().chain((count < MAX_CELLS).then_some(written)))
            .map(|end| &bytes[std::mem::replace(&mut start, end)..end])
            .map(|field| token(str::from_utf8(field).unwrap_or_default()))
            .collect()
    }
}

impl Row {
    fn join_grid(&mut self) {
        let is_heading = self.span.len() == 1 || self.is_header() || self.size().is_some();
        if !is_heading && (self.is_like_clues() || has_repeat(self.values())) {
            self.kind = Kind::Grid;
        }
    }

    /// Whether a line that starts with a `#` has cells, rather than words, a rule or column names.
    pub fn may_start_with_hole(&self) -> bool {
        let [first, rest @ ..] = self.values() else { return false };
        let is_rule = self.spacing == Spacing::None && rest.iter().all(|cell| cell == first);
        let is_header =
            rest.len() > 1 && counts_up(rest.iter()) && ["A", "a", "1"].contains(&&*rest[0]);
        is_hole_mark(first) && !rest.iter().any(|cell| is_word(cell)) && !is_rule && !is_header
    }

    /// Neither a grid's row nor anything that could pass for one.
    pub fn is_idle(&self) -> bool {
        matches!(self.kind, Kind::Void | Kind::Words)
    }

    pub fn values(&self) -> &[Token] {
        &self.cells[self.span.clone()]
    }

    /// The cells in `columns`, as far as the row goes.
    pub fn within(&self, columns: &Range<usize>) -> &[Token] {
        &self.cells[columns.start.min(self.cells.len())..columns.end.min(self.cells.len())]
    }

    pub fn is_like_clues(&self) -> bool {
        2 * self.cells.iter().filter(|cell| is_clue(cell)).count() > self.cells.len()
    }

    /// Whether it names the columns, as `A B C` or `1 2 3`.
    pub fn is_header(&self) -> bool {
        let values = self.values();
        values.len() > 1 && ["A", "a", "1", "0"].contains(&&*values[0]) && counts_up(values.iter())
    }

    /// A size that no sheet has padded, and that is no row of a wider grid.
    pub fn is_only_size(&self) -> bool {
        self.cells.len() == 2 && self.size().is_some()
    }

    /// The size, if the row holds just two numbers side by side.
    pub fn size(&self) -> Option<Size> {
        let side = |cell: &Token| cell.parse().ok().filter(|&side| side > 0);
        let [rows, columns] = self.values() else { return None };
        let size = Size { rows: side(rows)?, columns: side(columns)? };
        (self.spacing != Spacing::None).then_some(size)
    }
}

/// Whether each cell is the number or the letter after the one before it.
pub(super) fn counts_up<'a>(cells: impl Iterator<Item = &'a Token>) -> bool {
    let place = |cell: &Token| match cell.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(-i64::from(u8::MAX - letter)),
        _ => cell.trim_end_matches([':', ')']).parse::<u32>().ok().map(i64::from),
    };
    cells.map(place).is_sorted_by(|a, b| a.is_some_and(|a| Some(a + 1) == *b))
}

/// Whether neighbours are equal, as labels often are and clues never.
pub(super) fn has_repeat(cells: &[Token]) -> bool {
    cells.windows(2).any(|two| two[0] == two[1] && is_label(&two[0]) && !is_empty(&two[0]))
}

/// Whether the cells could be a row of a solution.
pub(super) fn is_solved(cells: &[Token]) -> bool {
    cells.iter().all(|cell| matches!(cell.as_bytes(), [b'1'..=b'9'])) && !has_repeat(cells)
}

pub(super) fn is_empty(cell: &str) -> bool {
    cell == "0" || is_blank(cell) || may_be_blank(cell) || is_hole_mark(cell)
}

pub(super) fn is_clue(cell: &str) -> bool {
    is_number(cell) || is_empty(cell)
}

fn is_word(cell: &str) -> bool {
    let is_text =
        || cell.matches(char::is_alphabetic).count() > 2 || cell.contains(['-', '/', '.']);
    cell.len() > 2 && !is_clue(cell) && is_text()
}

/// Whether a line without spaces is a word such as `Hard` or `Areas:`.
fn is_name(text: &str) -> bool {
    let lower: Vec<char> = text.to_lowercase().chars().collect();
    let is_capitalised = text.starts_with(char::is_uppercase)
        && text.chars().skip(1).all(char::is_lowercase)
        && lower.windows(2).all(|two| two[0] != two[1]);
    is_capitalised && lower.len() > 2 || text.contains(|letter| ":!/=()`'’".contains(letter))
}

fn letters(text: &str) -> impl Iterator<Item = Token> {
    text.split_inclusive(|_| true).take(MAX_CELLS).map(token)
}

fn spaced(text: &str) -> Vec<Token> {
    let words: Vec<&str> = text.split_whitespace().take(MAX_CELLS).collect();
    let length = |word: &str| word.chars().count();
    // Rows that differ in length are still cut, so that their refusal can say so.
    let is_beside = |one, other| {
        let is_clues = |word: &str| word.contains('.') && letters(word).all(|it| is_clue(&it));
        let gap = length(one).abs_diff(length(other));
        gap == 0 || gap == 1 && length(one) > 3 && (is_clues(one) || is_clues(other))
    };
    match words[..] {
        // Rows without spaces: two side by side, or one after its number.
        [one, other] if length(one) > 2 && is_beside(one, other) && !is_name(one) => {
            letters(one).chain(letters(other)).take(MAX_CELLS).collect()
        }
        [number, rest] if length(rest) > 2 && is_number(&token(number)) => {
            [token(number)].into_iter().chain(letters(rest)).take(MAX_CELLS).collect()
        }
        _ => words.into_iter().map(token).collect(),
    }
}

/// A `#` with no word after it is more likely a hole.
fn without_comment(text: &str) -> &str {
    let is_word = |word: &str| word.len() > 1 && word.contains(char::is_alphabetic);
    let parts = text.split_once(" #").filter(|(_, rest)| rest.split_whitespace().any(is_word));
    parts.map_or(text, |(row, _)| row)
}

/// The place in [`DELIMITERS`]. Tabs only around the text are white space, unless the text is one
/// cell of a sheet.
fn delimiter(text: &str, above: Option<&Row>) -> Option<usize> {
    let mark = DELIMITERS.iter().position(|mark| text.as_bytes().contains(mark))?;
    let is_one_cell = || {
        let (value, count) = (token(text), text.split('\t').count());
        let is_as_above = |it: &Row| it.spacing == Spacing::Delimiters && it.cells.len() == count;
        value.len() < 3
            || value.starts_with('#')
            || is_clue(&value) && !is_number(&value)
            || above.is_some_and(is_as_above)
    };
    (DELIMITERS[mark] != b'\t' || text.trim().contains('\t') || is_one_cell()).then_some(mark)
}
