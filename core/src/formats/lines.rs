//! The lines of a stream, in bounded memory, whichever way they end.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::{ImportError, MAX_TEXT_BYTES};

/// Byte-order marks, and what chat apps slip into long words.
const INVISIBLE: [char; 6] = ['\u{feff}', '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'];

pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// The line is too long to hold at once, and goes on in the next piece.
    pub is_cut: bool,
}

/// A line, or the number of one that could not be read.
pub(super) type Next = Result<Line, (usize, ImportError)>;

pub(super) struct Lines<R> {
    input: R,
    count: usize,
    ahead: VecDeque<Next>,
    /// What has been read of the next piece.
    bytes: Vec<u8>,
    after_carriage_return: bool,
    after_cut: bool,
    failed: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines {
            input,
            count: 0,
            ahead: VecDeque::new(),
            bytes: Vec::new(),
            after_carriage_return: false,
            after_cut: false,
            failed: false,
        }
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(Ok(line));
    }

    /// The line after the next `skipped`, if it is readable.
    pub fn peek(&mut self, skipped: usize) -> Option<&Line> {
        while self.ahead.len() <= skipped {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead[skipped].as_ref().ok()
    }

    /// The next line, if it is readable and belongs to the record being read.
    pub fn next_if(&mut self, belongs: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.peek(0).filter(|line| belongs(line))?;
        self.next()?.ok()
    }

    fn read(&mut self) -> Option<Next> {
        let is_cut = if self.failed { None } else { self.fill().transpose() }?;
        let is_start = !self.after_cut;
        self.count += usize::from(is_start);
        let Ok(is_cut) = is_cut else {
            self.failed = true;
            return Some(Err((self.count, ImportError::Unreadable(is_cut.err()?.to_string()))));
        };
        self.after_cut = is_cut;
        // A cut must not part the bytes of one character.
        let whole = self.bytes.iter().rposition(u8::is_ascii).filter(|_| is_cut);
        let end = whole.map_or(self.bytes.len(), |last| last + 1);
        let text = String::from_utf8_lossy(&self.bytes[..end]);
        let mut text =
            if text.is_ascii() { text.into_owned() } else { text.replace(INVISIBLE, "") };
        self.bytes.drain(..end);
        // A PDF can be all letters and digits, many of which would pass for rows.
        if text.contains('\0') || self.count == 1 && text.starts_with("%PDF-") {
            // One bad line spoils one record, but a file that is no text at all is refused once.
            self.failed = self.count == 1;
            return Some(Err((self.count, ImportError::NotText)));
        }
        if is_start {
            text.drain(..quote_marks(&text));
        }
        Some(Ok(Line { number: self.count, text, is_cut }))
    }

    /// Reads up to the end of a line or to the limit, and tells whether it was the limit.
    fn fill(&mut self) -> io::Result<Option<bool>> {
        while self.bytes.len() <= MAX_TEXT_BYTES {
            let buffer = self.input.fill_buf()?;
            let Some(&first) = buffer.first() else {
                return Ok((!self.bytes.is_empty()).then_some(false));
            };
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.input.consume(1);
                continue;
            }
            let buffer = &buffer[..buffer.len().min(MAX_TEXT_BYTES + 1 - self.bytes.len())];
            let end = memchr::memchr2(b'\r', b'\n', buffer);
            self.bytes.extend(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(used);
            if end.is_some() {
                return Ok(Some(false));
            }
        }
        Ok(Some(true))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Next;

    fn next(&mut self) -> Option<Next> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}

/// The length of the `> > ` with which a mail quotes the line.
fn quote_marks(text: &str) -> usize {
    let marks = text.len() - text.trim_start_matches(['>', ' ']).len();
    text[..marks].rfind('>').map_or(0, |last| marks.min(last + 2))
}
