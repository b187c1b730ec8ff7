//! Every puzzle in a stream, in any mix of formats and in bounded memory.

use std::collections::VecDeque;
use std::io::BufRead;

use serde_json::Value;

use super::json::{PositionFault, Written};
use super::lines::{Line, Lines};
use super::text::{Run, Taken};
use super::{ImportError, JsonError, LinkError, Message, Shared, TOO_LONG, chat, janko, json};
use crate::{Position, Puzzle};

/// Lines of words wait for what follows them, but only this many.
const MAX_STRAYS: usize = 1000;
/// How far the second link of a list may be from the first.
const LIST_LOOKAHEAD: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The line at which the record starts, counted from 1.
    pub line: usize,
    /// The `id` of a JSON record, as it was written.
    pub id: Option<Value>,
    pub puzzle: Puzzle,
    pub message: Option<Message>,
    /// A line that could be a row of its grids, and was taken for something else.
    pub left_out: Option<usize>,
    written: Written,
}

impl Record {
    fn new(line: usize, id: Option<Value>, Shared { puzzle, message }: Shared) -> Record {
        Record { line, id, puzzle, message, left_out: None, written: Written::default() }
    }

    /// The puzzle with the numbers, notes and colours of its JSON or its link, if it has any.
    pub fn position(&self) -> Result<Position, PositionFault> {
        match self.message.as_ref().and_then(Message::position) {
            Some(position) => Ok(position.clone()),
            None => self.written.position(&self.puzzle),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {error}")]
pub struct BadRecord {
    pub line: usize,
    pub id: Option<Value>,
    pub error: ImportError,
}

/// The puzzles of `input` in order. A bad record is reported, and reading goes on after it.
/// An input without any record gives one error.
pub fn records<R: BufRead>(input: R) -> Records<R> {
    Records {
        lines: Lines::new(input),
        ready: VecDeque::new(),
        run: Run::default(),
        strays: Vec::new(),
        link_in_comment: None,
        last: None,
        listed: 0,
        refused: 0,
        ended: false,
    }
}

/// The iterator that [`records`] returns.
pub struct Records<R> {
    lines: Lines<R>,
    ready: VecDeque<Result<Record, BadRecord>>,
    run: Run,
    strays: Vec<Stray>,
    /// Counts only if nothing else turns up: a chat message may start with a `#`.
    link_in_comment: Option<(usize, Result<Shared, ImportError>)>,
    last: Option<Setting>,
    /// How many links have stood alone on their lines, since the last record of another kind.
    listed: usize,
    /// The last line that could not be read to its end. Its further pieces are passed over.
    refused: usize,
    ended: bool,
}

/// A line that is no record: a title, part of a message, or a bad record in a batch.
struct Stray {
    line: usize,
    has_damaged_code: bool,
}

/// What a record says about the stray lines beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    /// Nothing else belongs there.
    Json,
    /// The link stands alone on its line. Among several such, nothing else belongs.
    LinkList,
    Message,
    /// They are titles.
    Grids,
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = Result<Record, BadRecord>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.ended {
            match self.lines.next() {
                Some(Ok(Line { number, .. }) | Err((number, _))) if number == self.refused => {}
                Some(Ok(line)) => self.read_line(line),
                Some(Err((number, error))) => self.refuse(number, error),
                None => self.finish(),
            }
        }
        self.ready.pop_front()
    }
}

impl<R: BufRead> Records<R> {
    fn read_line(&mut self, line: Line) {
        let (number, trimmed) = (line.number, line.text.trim());
        if json::starts(trimmed) && (trimmed.contains('"') || chat::links(trimmed).is_empty()) {
            self.start(Setting::Json);
            for (number, id, puzzle) in json::read(line, &mut self.lines) {
                if matches!(
                    puzzle,
                    Err(ImportError::TooLong { .. } | ImportError::Json(JsonError::Syntax { .. }))
                ) {
                    self.refused = number;
                }
                let record = |(puzzle, written)| Record {
                    written,
                    ..Record::new(number, id.clone(), Shared::from(puzzle))
                };
                let record = puzzle.map(record);
                self.ready.push_back(record.map_err(|error| BadRecord { line: number, id, error }));
            }
        } else if line.is_cut {
            self.refuse(number, TOO_LONG);
        } else if is_comment(trimmed) {
            if self.last.is_none() && self.link_in_comment.is_none() {
                let link = chat::links(trimmed).into_iter().next();
                self.link_in_comment = link.map(|link| (number, link));
            }
            self.run.push_unless_comment(number, &line.text);
            self.take_grids(false);
        } else if janko::starts(trimmed) {
            self.start(Setting::Grids);
            let puzzle = janko::gather(&mut self.lines).and_then(|body| Ok(janko::read(&body)?));
            self.emit(number, None, puzzle.map(Shared::from));
        } else {
            self.read_links_or_row(number, &line.text);
        }
    }

    fn refuse(&mut self, line: usize, error: ImportError) {
        self.start(self.last.unwrap_or(Setting::Message));
        self.emit(line, None, Err(error));
        self.refused = line;
    }

    fn read_links_or_row(&mut self, line: usize, text: &str) {
        let links = chat::wrapped_links(text, &mut self.lines);
        if !links.is_empty() {
            self.start(if is_one_word(text) { Setting::LinkList } else { Setting::Message });
            links.into_iter().for_each(|link| self.emit(line, None, link));
            return;
        }
        if self.run.push(line, text) && !is_filler(text) && self.strays.len() < MAX_STRAYS {
            self.strays.push(Stray { line, has_damaged_code: chat::has_damaged_code(text) });
        }
        self.take_grids(false);
    }

    fn take_grids(&mut self, have_ended: bool) {
        while let Some(Taken { line, puzzle, left_out }) = self.run.take(have_ended) {
            self.last = Some(Setting::Grids);
            let record = puzzle.map(|it| Record { left_out, ..Record::new(line, None, it.into()) });
            self.ready.push_back(record.map_err(|it| BadRecord {
                line,
                id: None,
                error: it.into(),
            }));
        }
    }

    /// Settles all that came before a record in the setting `next`.
    fn start(&mut self, next: Setting) {
        self.take_grids(true);
        let last = self.last.replace(next);
        let strays = std::mem::take(&mut self.strays);
        let listed = if last == Some(Setting::LinkList) { self.listed } else { 0 };
        self.listed = listed + 1;
        if strays.is_empty() || last == Some(Setting::Grids) {
            return;
        }
        let is_batch = last == Some(Setting::Json)
            || next == Setting::Json
            || listed > 1 && self.ended
            || next == Setting::LinkList && (listed > 0 || self.is_listed_link_next());
        for Stray { line, has_damaged_code } in strays {
            if has_damaged_code && next != Setting::Grids {
                self.emit(line, None, Err(LinkError::Damaged.into()));
            } else if is_batch {
                self.emit(line, None, Err(ImportError::NoPuzzle));
            }
        }
    }

    fn is_listed_link_next(&mut self) -> bool {
        (0..LIST_LOOKAHEAD).any(|skipped| {
            let text = self.lines.peek(skipped).map_or("", |line| &line.text);
            is_one_word(text) && !chat::links(text).is_empty()
        })
    }

    fn finish(&mut self) {
        self.ended = true;
        let had_records = self.last.is_some();
        self.start(Setting::Message);
        if !had_records && self.ready.is_empty() {
            let (line, link) =
                self.link_in_comment.take().unwrap_or((1, Err(ImportError::NoPuzzle)));
            self.emit(line, None, link);
        }
    }

    fn emit(&mut self, line: usize, id: Option<Value>, outcome: Result<Shared, ImportError>) {
        self.ready.push_back(match outcome {
            Ok(shared) => Ok(Record::new(line, id, shared)),
            Err(error) => Err(BadRecord { line, id, error }),
        });
    }
}

fn is_one_word(line: &str) -> bool {
    !line.trim().contains(char::is_whitespace)
}

/// A link may start with `#` too, and so may a spreadsheet's row that starts with a failed formula.
fn is_comment(line: &str) -> bool {
    const OTHERS: [&str; 7] = ["#p=", "#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!"];
    line.starts_with('#') && !OTHERS.iter().any(|start| line.starts_with(start))
}

/// White space, an array's brackets, a code fence, or words that introduce what follows.
fn is_filler(line: &str) -> bool {
    let line = json::outside_array(line).trim_end();
    line.is_empty() || line.starts_with("```") || line.ends_with(':')
}
