//! Our puzzle JSON: one object a line, pretty-printed, or several in an array.

use std::io::BufRead;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};
use ts_rs::TS;

use super::lines::{Line, Lines};
use super::{ImportError, MAX_TEXT_BYTES, TOO_LONG};
use crate::{HOLE, Layout, MAX_SIDE, Position, PositionDraft, PositionError, Puzzle, PuzzleError};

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
pub(super) type Object = (usize, Option<Value>, Result<(Puzzle, Written), ImportError>);

/// Reads the objects that start in `line`, and puts back one that goes on in further lines.
pub(super) fn read(mut line: Line, lines: &mut Lines<impl BufRead>) -> Vec<Object> {
    let indent = indentation(&line.text);
    let (mut objects, mut fault) = parse(&mut line);
    let is_closed = line.text.trim_end().ends_with('}');
    if objects.is_empty() && fault.as_ref().is_some_and(|it| !is_closed || it.is_eof()) {
        gather(&mut line, lines, indent);
        (objects, fault) = parse(&mut line);
    }
    let error = match fault {
        None => return objects,
        Some(fault) if !fault.is_eof() => {
            JsonError::Syntax { line: line.number + fault.line() - 1, column: fault.column() }
                .into()
        }
        Some(_) if !objects.is_empty() => {
            lines.put_back(line);
            return objects;
        }
        Some(_) if line.text.len() > MAX_TEXT_BYTES => {
            while lines.next_if(|next| is_inner(&next.text, indent)).is_some() {}
            TOO_LONG
        }
        Some(_) => JsonError::CutOff.into(),
    };
    objects.push((line.number, None, Err(error)));
    objects
}

/// Takes the whole objects off the start of `line`, and says why the next one is none.
fn parse(line: &mut Line) -> (Vec<Object>, Option<serde_json::Error>) {
    let (mut objects, mut fault, mut rest) = (Vec::new(), None, line.text.as_str());
    while starts(rest) && fault.is_none() {
        let object = outside_array(rest);
        line.number += rest[..rest.len() - object.len()].matches('\n').count();
        let mut stream = Deserializer::from_str(object).into_iter::<Fields>();
        let (fields, length) = (stream.next(), stream.byte_offset());
        match fields {
            Some(Ok(_)) if length > MAX_TEXT_BYTES => {
                objects.push((line.number, None, Err(TOO_LONG)))
            }
            Some(Ok(fields)) => {
                let puzzle =
                    fields.puzzle().map(|it| (it, fields.written())).map_err(ImportError::from);
                objects.push((line.number, fields.id, puzzle));
            }
            failed => fault = failed.and_then(Result::err),
        }
        line.number += object[..length].matches('\n').count();
        rest = &object[length..];
    }
    line.text = rest.to_owned();
    (objects, fault)
}

/// Adds the lines that continue an object. One that was cut off must not swallow the next record.
fn gather(line: &mut Line, lines: &mut Lines<impl BufRead>, indent: usize) {
    let (mut is_nested, mut is_done) = (false, false);
    while !is_done
        && let Some(next) = lines.next_if(|next| line.is_cut || is_inner(&next.text, indent))
    {
        line.text.extend([if line.is_cut { "" } else { "\n" }, &next.text]);
        let was_nested = std::mem::replace(&mut is_nested, indentation(&next.text) > indent);
        is_done =
            was_nested && !is_nested && next.text.contains('}') || line.text.len() > MAX_TEXT_BYTES;
        line.is_cut = next.is_cut;
    }
}

fn is_inner(line: &str, indent: usize) -> bool {
    let continues = |first: char| first.is_ascii_digit() || "\"[]},".contains(first);
    indentation(line) > indent || line.trim_start().chars().next().is_none_or(continues)
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Each field is parsed by itself, so that a fault can name it.
#[derive(Deserialize)]
struct Fields<'a> {
    id: Option<Value>,
    #[serde(borrow)]
    width: Field<'a>,
    height: Field<'a>,
    regions: Field<'a>,
    givens: Field<'a>,
    entries: Field<'a>,
    notes: Field<'a>,
    colours: Field<'a>,
}

type Field<'a> = Option<&'a RawValue>;

/// A record's entries, notes and colours. They stay text, since few commands read them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Written([Option<String>; 3]);

/// Why a record's puzzle is fine, but its position is not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionFault {
    #[error("the field \"notes\" must have a list of whole numbers for each cell, row by row")]
    NotNotes,
    #[error(transparent)]
    Json(#[from] JsonError),
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl Written {
    pub fn position(&self, puzzle: &Puzzle) -> Result<Position, PositionFault> {
        let [entries, notes, colours] = self.0.each_ref().map(|it| it.as_deref().unwrap_or("[]"));
        let entries = wholes("entries", list("entries", entries)?)?;
        let colours = wholes("colours", list("colours", colours)?)?;
        let notes = serde_json::from_str(notes).or(Err(PositionFault::NotNotes))?;
        Ok(Position::new(PositionDraft { puzzle: puzzle.clone(), entries, notes, colours })?)
    }
}

impl Fields<'_> {
    fn written(&self) -> Written {
        Written([self.entries, self.notes, self.colours].map(|it| Some(it?.get().to_owned())))
    }

    fn puzzle(&self) -> Result<Puzzle, JsonError> {
        let (width, height) = (side("width", self.width)?, side("height", self.height)?);
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(PuzzleError::BadSize { width, height }.into());
        }
        let labels = list("regions", needed("regions", self.regions)?)?;
        let region = |label: Option<f64>| match label.filter(|&it| it != f64::from(HOLE)) {
            None => Ok(None),
            label => whole(label).map(Some).ok_or(JsonError::NotAList { field: "regions" }),
        };
        let regions = labels.into_iter().map(region).collect::<Result<Vec<_>, _>>()?;
        let givens = wholes("givens", list("givens", needed("givens", self.givens)?)?)?;
        Ok(Puzzle::from_numbers(Layout::shaped(width, height, &regions)?, &givens)?)
    }
}

fn needed<'a>(field: &'static str, value: Field<'a>) -> Result<&'a str, JsonError> {
    value.map(RawValue::get).ok_or(JsonError::MissingField { field })
}

fn side(field: &'static str, value: Field) -> Result<usize, JsonError> {
    let number = serde_json::from_str(needed(field, value)?);
    whole(number.ok()).map(|side| side as usize).ok_or(JsonError::NotANumber { field })
}

fn list(field: &'static str, text: &str) -> Result<Vec<Option<f64>>, JsonError> {
    serde_json::from_str(text).or(Err(JsonError::NotAList { field }))
}

fn wholes(field: &'static str, list: Vec<Option<f64>>) -> Result<Vec<u32>, JsonError> {
    list.into_iter().map(whole).collect::<Option<_>>().ok_or(JsonError::NotAList { field })
}

/// JSON has one kind of number, so `6.0` is 6.
fn whole(number: Option<f64>) -> Option<u32> {
    number.filter(|&number| f64::from(number as u32) == number).map(|number| number as u32)
}
