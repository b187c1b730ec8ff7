//! Our puzzle JSON: one object a line, pretty-printed, or several in an array.

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};
use serde_json::{Deserializer, Value};
use ts_rs::TS;

use super::lines::{Line, Lines};
use super::{ImportError, MAX_TEXT_BYTES, TOO_LONG};
use crate::{CellName, MAX_SIDE, Puzzle, PuzzleDraft, PuzzleError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum JsonError {
    #[error("the JSON is cut off")]
    CutOff,
    #[error("the JSON is not valid at line {line}, column {column}")]
    Syntax { line: usize, column: usize },
    #[error("the JSON has no field \"{field}\"")]
    MissingField { field: &'static str },
    #[error("the field \"{field}\" must be a whole number")]
    NotANumber { field: &'static str },
    #[error("the field \"{field}\" must be one list of whole numbers, row by row")]
    NotAList { field: &'static str },
    #[error("{cell} is in no region, and grids with holes are not supported")]
    Hole { cell: CellName },
    #[error(transparent)]
    Puzzle {
        #[from]
        error: PuzzleError,
    },
}

/// `line` without the brackets and commas of an array around its objects.
pub(super) fn outside_array(line: &str) -> &str {
    line.trim_start_matches(|letter: char| letter.is_whitespace() || "[],".contains(letter))
}

pub(super) fn starts(line: &str) -> bool {
    outside_array(line).starts_with('{')
}

/// A record: its line, its `id` if it has one, and its puzzle.
pub(super) type Object = (usize, Option<Value>, Result<Puzzle, ImportError>);

/// Reads the objects that start in `line`. What follows the last of them is left to be read next.
pub(super) fn read(line: Line, lines: &mut Lines<impl BufRead>) -> Vec<Object> {
    let indent = indentation(&line.text);
    let mut source = Source { lines, line, at: 0, indent, has_moved: false };
    let mut objects = Vec::new();
    while starts(source.rest()) && !source.has_moved {
        source.at = source.line.text.len() - outside_array(source.rest()).len();
        let line = source.line.number;
        let (id, puzzle) = source.plain_object().unwrap_or_else(|| source.any_object());
        objects.push((line, id, puzzle));
    }
    if starts(source.rest()) {
        source.line.text.drain(..source.at);
        source.lines.put_back(source.line);
    }
    objects
}

/// A record as programs write it, which is read several times as fast as a [`Value`].
#[derive(Deserialize)]
struct Plain {
    id: Option<Value>,
    width: usize,
    height: usize,
    regions: Vec<u32>,
    givens: Vec<u32>,
}

/// The text from a place in a line, and the lines that continue it.
struct Source<'a, R> {
    lines: &'a mut Lines<R>,
    line: Line,
    at: usize,
    indent: usize,
    has_moved: bool,
}

impl<R: BufRead> Source<'_, R> {
    fn rest(&self) -> &str {
        self.line.text.get(self.at..).unwrap_or_default()
    }

    fn plain_object(&mut self) -> Option<(Option<Value>, Result<Puzzle, ImportError>)> {
        let mut stream = Deserializer::from_str(self.rest()).into_iter();
        let Plain { id, width, height, regions, givens } = stream.next()?.ok()?;
        let puzzle = PuzzleDraft { width, height, regions, givens }.try_into().ok()?;
        self.at += stream.byte_offset();
        Some((id, Ok(puzzle)))
    }

    fn any_object(&mut self) -> (Option<Value>, Result<Puzzle, ImportError>) {
        let first_line = self.line.number;
        let mut limited = self.take(MAX_TEXT_BYTES as u64);
        let error = match Value::deserialize(&mut Deserializer::from_reader(&mut limited)) {
            Ok(object) => {
                let id = object.get("id").filter(|id| !id.is_null()).cloned();
                return (id, to_puzzle(&object).map_err(ImportError::from));
            }
            Err(_) if limited.limit() == 0 => TOO_LONG,
            Err(error) if error.is_eof() => JsonError::CutOff.into(),
            Err(error) => {
                let line = first_line + error.line().saturating_sub(1);
                JsonError::Syntax { line, column: error.column() }.into()
            }
        };
        let is_closed = !self.has_moved && self.line.text.trim_end().ends_with('}');
        while !is_closed && !self.line.is_cut && self.advance() {}
        self.at = self.line.text.len();
        (None, Err(error))
    }

    /// An object that was cut off must not swallow the records after it.
    fn advance(&mut self) -> bool {
        let is_inner = |first: char| first.is_ascii_digit() || "\"[]},".contains(first);
        let Some(mut next) = self.lines.next_if(|Line { text, .. }| {
            self.line.is_cut
                || indentation(text) > self.indent
                || text.trim_start().chars().next().is_none_or(is_inner)
        }) else {
            return false;
        };
        if !self.line.is_cut {
            next.text.insert(0, '\n');
        }
        (self.line, self.at, self.has_moved) = (next, 0, true);
        true
    }
}

impl<R: BufRead> Read for Source<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.at == self.line.text.len() && self.advance() {}
        let count = (&self.line.text.as_bytes()[self.at..]).read(buffer)?;
        self.at += count;
        Ok(count)
    }
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn to_puzzle(object: &Value) -> Result<Puzzle, JsonError> {
    let get = |field| object.get(field).ok_or(JsonError::MissingField { field });
    let side = |field| whole(get(field)?).ok_or(JsonError::NotANumber { field });
    let list = |field| {
        let numbers = get(field)?.as_array().and_then(|list| list.iter().map(whole).collect());
        numbers.ok_or(JsonError::NotAList { field })
    };
    let (width, height) = (side("width")? as usize, side("height")? as usize);
    if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Err(PuzzleError::BadSize { width, height }.into());
    }
    let mut labels = get("regions")?.as_array().into_iter().flatten().take(width * height);
    if let Some(hole) = labels.position(|label| label.is_null() || label.as_i64() == Some(-1)) {
        return Err(JsonError::Hole { cell: CellName::new(hole / width, hole % width) });
    }
    Ok(PuzzleDraft { width, height, regions: list("regions")?, givens: list("givens")? }
        .try_into()?)
}

/// JSON has one kind of number, so `6.0` is 6.
fn whole(value: &Value) -> Option<u32> {
    value.as_f64().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32)
}
