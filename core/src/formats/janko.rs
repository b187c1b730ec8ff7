//! The puzzle files of janko.at: headers and named sections between `begin` and `end`.

use std::io::BufRead;

use serde::Serialize;
use ts_rs::TS;

use super::cells::{self, GridError, Size, Token};
use super::lines::Lines;
use super::{ImportError, MAX_TEXT_BYTES, TOO_LONG};
use crate::{Layout, MAX_CELLS, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum JankoError {
    #[error("the janko file has no \"{section}\" section")]
    MissingSection { section: &'static str },
    #[error(transparent)]
    Grid {
        #[from]
        error: GridError,
    },
}

pub(super) fn starts(line: &str) -> bool {
    is_word(line, "begin")
}

fn is_word(line: &str, word: &str) -> bool {
    bare(line).eq_ignore_ascii_case(word)
}

/// Newer pages put the names of sections in brackets.
fn bare(line: &str) -> &str {
    line.trim().trim_matches(['[', ']'])
}

/// Collects the lines after `begin`. A missing `end` does not cost the next puzzle.
pub(super) fn gather(lines: &mut Lines<impl BufRead>) -> Result<String, ImportError> {
    let mut body = String::new();
    while let Some(line) = lines.next_if(|line| !starts(&line.text)) {
        if is_word(&line.text, "end") {
            break;
        }
        if body.len() <= MAX_TEXT_BYTES {
            body.extend([&*cells::as_typed(&line.text), "\n"]);
        }
    }
    if body.len() > MAX_TEXT_BYTES { Err(TOO_LONG) } else { Ok(body) }
}

pub(super) fn read(body: &str) -> Result<Puzzle, JankoError> {
    let side = |name| header(body, name).or_else(|| header(body, "size"));
    let stated = side("rows").zip(side("cols")).map(|(rows, columns)| Size { rows, columns });
    let (clues, regions) = (section(body, "problem")?, section(body, "areas")?);
    Ok(cells::to_puzzle(&clues, &regions, stated, Layout::shaped)?)
}

fn header(body: &str, name: &str) -> Option<usize> {
    body.lines().find_map(|line| line.trim().strip_prefix(name)?.trim().parse().ok())
}

/// The rows under the line `name`, up to the next line that starts with a word.
fn section(body: &str, name: &'static str) -> Result<Vec<Vec<Token>>, JankoError> {
    let is_keyword = |word: &Token| word.len() > 2 && bare(word).chars().all(char::is_alphabetic);
    // A row that starts with a hole is as wide as the others, which a comment hardly ever is.
    let lines = || body.lines().skip_while(|line| !is_word(line, name)).skip(1);
    let width = |line: &str| line.split_whitespace().count();
    let plain = lines().find(|line| width(line) > 0 && !line.starts_with('#')).map(width);
    let is_row = |line: &str| {
        Some(width(line)) == plain && line.split_whitespace().all(|cell| cell.len() <= 3)
    };
    let rows: Vec<Vec<Token>> = lines()
        .filter(|line| !line.trim().is_empty() && (!line.starts_with('#') || is_row(line)))
        .map(|line| line.split_whitespace().map(cells::token).collect::<Vec<_>>())
        .take_while(|cells| !cells.first().is_some_and(is_keyword))
        .take(MAX_CELLS)
        .collect();
    if rows.is_empty() { Err(JankoError::MissingSection { section: name }) } else { Ok(rows) }
}
