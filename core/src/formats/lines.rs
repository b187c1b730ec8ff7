//! The lines of a stream, in bounded memory, whichever way they end.

use std::collections::VecDeque;
use std::io::{BufRead, Read};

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
            self.read()?;
        }
        self.ahead[skipped].as_ref().ok()
    }

    /// The next line, if it is readable and belongs to the record being read.
    pub fn next_if(&mut self, belongs: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.peek(0).filter(|line| belongs(line))?;
        self.next()?.ok()
    }

    /// Adds at least one line to those ahead, unless the input has ended.
    fn read(&mut self) -> Option<()> {
        let room = if self.failed { return None } else { MAX_TEXT_BYTES + 1 - self.bytes.len() };
        if let Err(error) = self.input.by_ref().take(room as u64).read_until(b'\n', &mut self.bytes)
        {
            self.failed = true;
            self.ahead.push_back(Err((self.count + 1, ImportError::Unreadable(error.to_string()))));
            return Some(());
        }
        let (&last, before) = self.bytes.split_last()?;
        let is_full = last != b'\n' && self.bytes.len() > MAX_TEXT_BYTES;
        // A piece ends after a line if it can, and never within a character.
        let line_end = || before.iter().rposition(|&byte| byte == b'\r');
        let end = is_full.then(|| line_end().or(before.iter().rposition(u8::is_ascii))).flatten();
        let rest = self.bytes.split_off(end.map_or(self.bytes.len(), |last| last + 1));
        let piece = std::mem::replace(&mut self.bytes, rest);
        let piece = String::from_utf8_lossy(&piece);
        let is_cut = is_full && !piece.ends_with('\r');
        let piece = piece.strip_suffix('\n').unwrap_or(&piece);
        for text in piece.strip_suffix('\r').unwrap_or(piece).split('\r') {
            if !self.failed {
                let line = self.line(text, is_cut);
                self.ahead.push_back(line);
            }
        }
        Some(())
    }

    fn line(&mut self, text: &str, is_cut: bool) -> Next {
        let is_start = !std::mem::replace(&mut self.after_cut, is_cut);
        self.count += usize::from(is_start);
        // A PDF can be all letters and digits, many of which would pass for rows.
        if text.contains('\0') || self.count == 1 && text.starts_with("%PDF-") {
            // One bad line spoils one record, but a file that is no text at all is refused once.
            self.failed = self.count == 1;
            return Err((self.count, ImportError::NotText));
        }
        let mut text = if text.is_ascii() { text.to_owned() } else { text.replace(INVISIBLE, "") };
        if is_start {
            text.drain(..quote_marks(&text));
        }
        Ok(Line { number: self.count, text, is_cut })
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Next;

    fn next(&mut self) -> Option<Next> {
        self.peek(0);
        self.ahead.pop_front()
    }
}

/// The length of the `> > ` with which a mail quotes the line.
fn quote_marks(text: &str) -> usize {
    let marks = text.len() - text.trim_start_matches(['>', ' ']).len();
    text[..marks].rfind('>').map_or(0, |last| marks.min(last + 2))
}
