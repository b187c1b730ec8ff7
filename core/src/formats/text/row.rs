//! One line cut into cells, and what it could be.

use std::ops::Range;

use csv_core::{Reader, ReaderBuilder};

use crate::MAX_SIDE;
use crate::formats::cells::{
    Size, Token, as_typed, is_blank, is_label, is_number, may_be_blank, token,
};

/// Enough to tell how wide an oversized grid is, and for a spreadsheet's empty columns.
pub(super) const MAX_CELLS: usize = 5 * MAX_SIDE;
const DELIMITERS: [u8; 3] = [b';', b',', b'\t'];

/// What parts the cells. Only between delimiters can a cell be nothing at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Delimiters,
    Spaces,
    None,
}

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<Token>,
    pub spacing: Spacing,
    /// From the first cell that holds something to the last.
    pub span: Range<usize>,
    /// Most cells are numbers or empty. The others may be slips, which must be reported.
    pub is_like_clues: bool,
    pub has_words: bool,
}

/// Cuts lines into rows. It keeps a CSV reader for each delimiter, since they are slow to make.
#[derive(Default)]
pub(super) struct Cutter([Option<Box<Reader>>; DELIMITERS.len()]);

impl Cutter {
    /// `None` for a blank line.
    pub fn cut(&mut self, line: usize, text: &str, above: Option<&Row>) -> Option<Row> {
        let text = as_typed(without_comment(text));
        let bare = text.trim().trim_matches('"');
        let (spacing, cells): (_, Vec<Token>) = if let Some(mark) = delimiter(&text, above) {
            (Spacing::Delimiters, self.fields(&text, mark))
        } else if bare.contains(char::is_whitespace) {
            (Spacing::Spaces, spaced(bare))
        } else {
            (Spacing::None, letters(bare).collect())
        };
        let start = cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let end = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let is_like_clues = 2 * cells.iter().filter(|cell| is_clue(cell)).count() > cells.len();
        let has_words = match spacing {
            Spacing::None => {
                bare.contains(is_punctuation) || is_capitalised(bare) && !is_like_clues
            }
            _ => cells.iter().any(|cell| is_word(cell)),
        };
        let row = Row { line, cells, spacing, span: start..end, is_like_clues, has_words };
        (!row.cells.is_empty()).then_some(row)
    }

    fn fields(&mut self, text: &str, mark: usize) -> Vec<Token> {
        let make = || Box::new(ReaderBuilder::new().delimiter(DELIMITERS[mark]).build());
        let reader = self.0[mark].get_or_insert_with(make);
        let (mut bytes, mut ends) = (vec![0; text.len() + 1], [0; MAX_CELLS]);
        reader.reset();
        let (.., written, count) = reader.read_record(text.as_bytes(), &mut bytes, &mut ends);
        let last = (count < MAX_CELLS).then_some(written);
        let mut start = 0;
        (ends[..count].iter().copied().chain(last))
            .map(|end| &bytes[std::mem::replace(&mut start, end)..end])
            .map(|field| token(str::from_utf8(field).unwrap_or_default()))
            .collect()
    }
}

impl Row {
    /// Nothing but delimiters: a row without clues, or a spreadsheet's blank line.
    pub fn is_void(&self) -> bool {
        self.span.is_empty()
    }

    pub fn values(&self) -> &[Token] {
        &self.cells[self.span.clone()]
    }

    /// Whether it has these columns, and nothing outside them.
    pub fn lies_in(&self, columns: &Range<usize>) -> bool {
        self.cells.len() >= columns.end
            && (self.is_void() || columns.start <= self.span.start && self.span.end <= columns.end)
    }

    pub fn holds_clues(&self, columns: &Range<usize>) -> bool {
        self.lies_in(columns) && self.values().iter().all(|cell| is_clue(cell))
    }

    pub fn holds_labels(&self) -> bool {
        !self.is_void() && self.values().iter().all(|cell| is_label(cell))
    }

    /// Equal neighbours and letters are the mark of regions, since clues have neither.
    pub fn is_like_regions(&self) -> bool {
        let values = self.values();
        2 * values.iter().filter(|cell| is_name(cell)).count() > values.len()
            && (has_repeat(values)
                || !self.is_like_clues
                || values.iter().all(|cell| !is_clue(cell)))
    }

    /// Whether it names the columns, as `A B C` or `1 2 3`.
    pub fn is_header(&self) -> bool {
        let values = self.values();
        values.len() > 1
            && ["A", "a", "1", "0"].contains(&values[0].as_str())
            && counts_up(values.iter())
    }

    /// One word in the first column, which no spreadsheet's failed formula looks like.
    pub fn is_caption(&self, margin: usize) -> bool {
        self.has_words
            && self.span.len() == 1
            && self.span.start <= margin
            && !self.values()[0].starts_with('#')
    }

    /// The size, if the row holds just two numbers.
    pub fn size(&self) -> Option<Size> {
        let side = |cell: &Token| cell.parse().ok().filter(|&side| side > 0);
        match self.values() {
            [rows, columns] if self.spacing != Spacing::None => {
                Some(Size { rows: side(rows)?, columns: side(columns)? })
            }
            _ => None,
        }
    }
}

/// Whether each cell is the number or the letter after the one before it.
pub(super) fn counts_up<'a>(cells: impl Iterator<Item = &'a Token>) -> bool {
    let place = |cell: &Token| match cell.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(u64::from(letter) << 32),
        _ => cell.trim_end_matches([':', ')']).parse::<u32>().ok().map(u64::from),
    };
    let follows = |a: u64, b: u64| b == a + 1 || b == a + (1 << 32);
    cells.map(place).is_sorted_by(|a, b| a.zip(*b).is_some_and(|(a, b)| follows(a, b)))
}

/// Whether neighbours are equal, as labels often are and clues never.
pub(super) fn has_repeat(cells: &[Token]) -> bool {
    cells.windows(2).any(|two| two[0] == two[1] && is_name(&two[0]))
}

fn is_name(cell: &str) -> bool {
    is_label(cell) && !is_empty(cell)
}

pub(super) fn is_empty(cell: &str) -> bool {
    cell == "0" || is_blank(cell) || may_be_blank(cell)
}

fn is_clue(cell: &str) -> bool {
    is_number(cell) || is_empty(cell)
}

fn is_punctuation(letter: char) -> bool {
    ":!/=()`'’".contains(letter)
}

fn is_word(cell: &str) -> bool {
    cell.len() > 2 && !is_clue(cell) && cell.matches(char::is_alphabetic).count() > 2
}

fn is_capitalised(word: &str) -> bool {
    let mut letters = word.chars();
    word.len() > 2
        && letters.next().is_some_and(char::is_uppercase)
        && letters.all(char::is_lowercase)
}

fn letters(text: &str) -> impl Iterator<Item = Token> {
    text.split_inclusive(|_| true).take(MAX_CELLS).map(token)
}

fn spaced(text: &str) -> Vec<Token> {
    match text.split_once(char::is_whitespace).map(|(first, rest)| (token(first), rest.trim())) {
        // A row's number, and then its cells without spaces.
        Some((first, rest))
            if is_number(&first) && rest.len() > 2 && !rest.contains(char::is_whitespace) =>
        {
            [first].into_iter().chain(letters(rest)).collect()
        }
        _ => text.split_whitespace().take(MAX_CELLS).map(token).collect(),
    }
}

/// A `#` with no word after it is more likely a hole, which deserves its own message.
fn without_comment(text: &str) -> &str {
    let is_word = |word: &str| word.len() > 1 && word.contains(char::is_alphabetic);
    match text.split_once(" #") {
        Some((row, comment)) if comment.split_whitespace().any(is_word) => row,
        _ => text,
    }
}

/// The place in [`DELIMITERS`]. Tabs only around the text are white space, unless the text is one
/// cell of a sheet.
fn delimiter(text: &str, above: Option<&Row>) -> Option<usize> {
    let mark = DELIMITERS.iter().position(|mark| text.as_bytes().contains(mark))?;
    let is_one_cell = || {
        let (value, count) = (token(text), text.split('\t').count());
        value.len() < 3
            || value.starts_with('#')
            || may_be_blank(&value)
            || above.is_some_and(|it| it.spacing == Spacing::Delimiters && it.cells.len() == count)
    };
    (DELIMITERS[mark] != b'\t' || text.trim().contains('\t') || is_one_cell()).then_some(mark)
}
