//! Our link code: a version, the whole puzzle and a checksum, in letters and digits.
//!
//! `docs/formats.md` specifies it. The checksum is the same in every version, which is how a link
//! from a newer version is told from one whose version character was damaged.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::bits::{BitReader, BitWriter, base62};
use super::{message, walls};
use crate::{Digit, Puzzle};

pub(super) const VERSION: char = '1';
const CHECKSUM_LENGTH: usize = 6;
const SIDE_BITS: u32 = 5;
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// No version may write a longer code. The longest of version 1 has under 600 characters.
const MAX_LENGTH: usize = 2000;

const APP_PREFIX: &str = "suguru://p/";

/// The sender's result, for a friend to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Challenge {
    pub seconds: u32,
    pub hints: u16,
}

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Shared {
    pub puzzle: Puzzle,
    pub challenge: Option<Challenge>,
}

impl From<Puzzle> for Shared {
    fn from(puzzle: Puzzle) -> Shared {
        Shared { puzzle, challenge: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LinkError {
    #[error("the link is damaged: it was cut off or changed on its way")]
    Damaged,
    #[error("the link was made by a newer version of Suguru: update to open it")]
    NewerVersion,
}

/// The code of a puzzle. Equal puzzles have equal codes.
pub fn encode(puzzle: &Puzzle) -> String {
    write(puzzle, None)
}

/// The code of a puzzle with a result to beat.
pub fn encode_challenge(puzzle: &Puzzle, challenge: Challenge) -> String {
    write(puzzle, Some(challenge))
}

/// The link that opens `code` in the app.
pub fn app_link(code: &str) -> String {
    format!("{APP_PREFIX}{code}")
}

/// Eight digits, as in `4821-0937`, by which two people can see that they have the same puzzle.
pub fn puzzle_number(puzzle: &Puzzle) -> String {
    let number = CRC.checksum(unsealed(puzzle, None).as_bytes());
    format!("{:04}-{:04}", number / 10_000 % 10_000, number % 10_000)
}

/// Reads the first intact link or code in an address or a message.
pub fn find(text: &str) -> Result<Shared, LinkError> {
    message::our_links(text).into_iter().reduce(Result::or).unwrap_or(Err(LinkError::Damaged))
}

/// Reads a bare code, with nothing around it.
pub fn decode(code: &str) -> Result<Shared, LinkError> {
    if code.len() > MAX_LENGTH || !code.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(LinkError::Damaged);
    }
    let (body, sum) = code.split_at(code.len().saturating_sub(CHECKSUM_LENGTH));
    if body.is_empty() || sum != checksum(body) {
        return Err(LinkError::Damaged);
    }
    match body.strip_prefix(VERSION) {
        // Writing it again refuses spare characters, stray walls and bits in the padding.
        Some(payload) => read(payload)
            .filter(|shared| unsealed(&shared.puzzle, shared.challenge) == body)
            .ok_or(LinkError::Damaged),
        None if body.starts_with(|version| version > VERSION) => Err(LinkError::NewerVersion),
        None => Err(LinkError::Damaged),
    }
}

fn checksum(body: &str) -> String {
    base62(CRC.checksum(body.as_bytes()), CHECKSUM_LENGTH)
}

fn write(puzzle: &Puzzle, challenge: Option<Challenge>) -> String {
    let body = unsealed(puzzle, challenge);
    format!("{body}{}", checksum(&body))
}

fn unsealed(puzzle: &Puzzle, challenge: Option<Challenge>) -> String {
    let layout = puzzle.layout();
    let mut bits = BitWriter::default();
    bits.number(layout.width() as u32, SIDE_BITS);
    bits.number(layout.height() as u32, SIDE_BITS);
    walls::of(layout).for_each(|wall| bits.flag(wall));
    puzzle.givens().iter().for_each(|clue| write_clue(&mut bits, clue));
    bits.flag(challenge.is_some());
    if let Some(Challenge { seconds, hints }) = challenge {
        bits.number(seconds, u32::BITS);
        bits.number(hints.into(), u16::BITS);
    }
    format!("{VERSION}{}", bits.into_text())
}

fn read(payload: &str) -> Option<Shared> {
    let mut bits = BitReader::new(payload)?;
    let width = bits.number(SIDE_BITS)? as usize;
    let height = bits.number(SIDE_BITS)? as usize;
    let walls: Option<Vec<bool>> = (0..walls::count(width, height)).map(|_| bits.flag()).collect();
    let layout = walls::to_layout(width, height, &walls?).ok()?;
    let clues: Option<Vec<u32>> = layout.cells().map(|_| read_clue(&mut bits)).collect();
    let puzzle = Puzzle::from_numbers(layout, &clues?).ok()?;
    let challenge = if bits.flag()? {
        Some(Challenge { seconds: bits.number(u32::BITS)?, hints: bits.number(u16::BITS)? as u16 })
    } else {
        None
    };
    Some(Shared { puzzle, challenge })
}

/// Three bits hold 1 to 7. The rare 8 and 9 are three zeros and one more bit.
fn write_clue(bits: &mut BitWriter, clue: Option<Digit>) {
    bits.flag(clue.is_some());
    match clue.map(|digit| u32::from(digit.get())) {
        None => {}
        Some(small @ ..8) => bits.number(small, 3),
        Some(large) => bits.number(large - 8, 4),
    }
}

fn read_clue(bits: &mut BitReader) -> Option<u32> {
    if !bits.flag()? {
        return Some(0);
    }
    match bits.number(3)? {
        0 => Some(8 + bits.number(1)?),
        small => Some(small),
    }
}
