//! Addresses of puzz.link and other pzprjs sites: `HOST/p?suguru/W/H/BODY`. Nothing is fetched.

use std::str::Chars;

use serde::Serialize;
use ts_rs::TS;

use super::bits::high_bit_first;
use super::walls;
use crate::{CellName, MAX_SIDE, Puzzle, PuzzleError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PuzzLinkError {
    #[error("the puzz.link address is cut off or damaged")]
    Damaged,
    #[error("the puzz.link address holds another kind of puzzle than Suguru")]
    OtherKind,
    #[error("{cell} has a \"?\" clue, which is not supported")]
    UnknownClue { cell: CellName },
    #[error(transparent)]
    Puzzle {
        #[from]
        error: PuzzleError,
    },
}

use PuzzLinkError::Damaged;

/// The address of `puzzle` on puzz.link.
pub fn write(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let (width, height) = (layout.width(), layout.height());
    let walls: Vec<bool> = walls::of(layout).collect();
    let (right, below) = walls.split_at((width - 1) * height);
    let mut body = letters(right) + &letters(below);
    for run in puzzle.givens().to_numbers().chunk_by(|&a, &b| a == 0 && b == 0) {
        match run[0] {
            0 => body.extend(run.chunks(20).map(|empty| char::from(b'f' + empty.len() as u8))),
            clue => body.push(char::from(b'0' + clue)),
        }
    }
    if layout.has_holes() {
        body += &letters(&Vec::from_iter(walls::holes_of(layout)));
    }
    format!("https://puzz.link/p?suguru/{width}/{height}/{body}")
}

fn letters(bits: &[bool]) -> String {
    let value = |five: &[bool]| five.iter().fold(0, |value, &bit| value << 1 | u32::from(bit));
    bits.chunks(5)
        .filter_map(|five| char::from_digit(value(five) << (5 - five.len()), 32))
        .collect()
}

/// The puzzle of each address in `line`.
pub(super) fn find(line: &str) -> impl Iterator<Item = Result<Puzzle, PuzzLinkError>> {
    line.split_whitespace().filter_map(|word| {
        // A social site wraps the address in one of its own.
        let mark = word.find("?suguru").or_else(|| word.find('?'))?;
        let (page, query) = (&word[..mark], &word[mark + 1..]);
        let (kind, path) = query.split_once('/').unwrap_or((query, ""));
        match kind {
            "suguru" | "suguru_edit" | "suguru_play" if page.contains('/') => Some(read(path)),
            _ => page.ends_with("puzz.link/p").then_some(Err(PuzzLinkError::OtherKind)),
        }
    })
}

fn read(path: &str) -> Result<Puzzle, PuzzLinkError> {
    let is_variant_mark = |part: &&str| part.starts_with(char::is_alphabetic);
    let mut parts = path.split('/').skip_while(is_variant_mark);
    let mut side = || parts.next().and_then(|side| side.parse::<usize>().ok()).ok_or(Damaged);
    let (width, height) = (side()?, side()?);
    if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Err(PuzzleError::BadSize { width, height }.into());
    }
    let mut body = parts.next().ok_or(Damaged)?.chars();
    let name = |index: usize| CellName::new(index / width, index % width);

    let mut walls = read_walls(&mut body, (width - 1) * height)?;
    walls.extend(read_walls(&mut body, width * (height - 1))?);
    let clues = read_clues(&mut body, width * height, name)?;
    // The mask is left out if there is no hole, so only one that has begun can be cut off.
    let holes: Vec<bool> = bits(&mut body).take(width * height).collect();
    if !holes.is_empty() && holes.len() < width * height {
        return Err(Damaged);
    }
    Ok(Puzzle::from_numbers(walls::to_layout(width, height, &walls, &holes)?, &clues)?)
}

fn bits(body: &mut Chars) -> impl Iterator<Item = bool> {
    body.map_while(|letter| letter.to_digit(32)).flat_map(|five| high_bit_first(five, 5))
}

fn read_walls(body: &mut Chars, count: usize) -> Result<Vec<bool>, PuzzLinkError> {
    let walls: Vec<bool> = bits(body).take(count).collect();
    if walls.len() == count { Ok(walls) } else { Err(Damaged) }
}

fn read_clues(
    body: &mut Chars,
    count: usize,
    name: impl Fn(usize) -> CellName,
) -> Result<Vec<u32>, PuzzLinkError> {
    let mut clues = Vec::new();
    while clues.len() < count {
        let cell = name(clues.len());
        let number = match body.next().ok_or(Damaged)? {
            '.' => return Err(PuzzLinkError::UnknownClue { cell }),
            '-' => u32::from_str_radix(&body.take(2).collect::<String>(), 16).or(Err(Damaged))?,
            run @ 'g'..='z' => {
                clues.extend(('g'..=run).map(|_| 0));
                continue;
            }
            digit => digit.to_digit(16).ok_or(Damaged)?,
        };
        if number == 0 {
            return Err(PuzzleError::BadClue { cell, number }.into());
        }
        clues.push(number);
    }
    clues.truncate(count);
    Ok(clues)
}
