//! Our link code: a version, the whole puzzle and a checksum, in letters and digits.
//!
//! `docs/formats.md` specifies it. The checksum is the same in every version, which is how a link
//! from a newer version is told from one whose version character was damaged.

mod message;
mod sections;

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::Serialize;
use ts_rs::TS;

pub use message::{
    Challenge, Handover, MAX_MARKS, MAX_NAME_LETTERS, MAX_SECONDS, Message, Name, Score, Sender,
};

use super::bits::{BitReader, BitWriter, base62};
use super::{chat, walls};
use crate::{Digit, Puzzle};

/// All that the first can say is written in it, so that every release opens that.
pub(super) const VERSIONS: [char; 2] = ['1', '2'];
const CHECKSUM_LENGTH: usize = 6;
const SIDE_BITS: u32 = 5;
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// No version may write a longer code. A full 20×20 position has under 1,600 characters.
const MAX_LENGTH: usize = 2000;

const APP_PREFIX: &str = "suguru://p/";

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    pub puzzle: Puzzle,
    pub message: Option<Message>,
}

impl Shared {
    pub fn code(&self) -> String {
        write(&self.puzzle, self.message.as_ref())
    }
}

impl From<Puzzle> for Shared {
    fn from(puzzle: Puzzle) -> Shared {
        Shared { puzzle, message: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LinkError {
    #[error("the link is damaged: it was cut off or changed on its way")]
    Damaged,
    #[error("the link was made by a newer version of Suguru: update to open it")]
    NewerVersion,
    #[error("the link's position does not fit its puzzle")]
    BadPosition,
    #[error("the link's clock cannot be right")]
    BadClock,
    #[error("a name must be one line of 1 to {MAX_NAME_LETTERS} letters")]
    BadName,
}

/// The code of a puzzle. Equal puzzles have equal codes.
pub fn encode(puzzle: &Puzzle) -> String {
    write(puzzle, None)
}

/// The code of a puzzle with a message. A position in that is one of this puzzle.
pub fn encode_with(puzzle: &Puzzle, message: &Message) -> String {
    write(puzzle, Some(message))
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
    chat::our_links(text).into_iter().reduce(Result::or).unwrap_or(Err(LinkError::Damaged))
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
    let (version, payload) = (char::from(body.as_bytes()[0]), &body[1..]);
    if version > VERSIONS[1] {
        return Err(LinkError::NewerVersion);
    }
    let mut bits = BitReader::new(payload).ok_or(LinkError::Damaged)?;
    let puzzle = read_puzzle(&mut bits).ok_or(LinkError::Damaged)?;
    let Shared { puzzle, message } = match version == VERSIONS[1] {
        true => sections::read(&mut bits, puzzle)?,
        false => Shared { puzzle, message: read_plain_challenge(&mut bits) },
    };
    // Writing it again refuses spare characters, stray walls and sections, and bits in the padding.
    let is_its_code = unsealed(&puzzle, message.as_ref()) == body;
    is_its_code.then_some(Shared { puzzle, message }).ok_or(LinkError::Damaged)
}

fn checksum(body: &str) -> String {
    base62(CRC.checksum(body.as_bytes()), CHECKSUM_LENGTH)
}

fn write(puzzle: &Puzzle, message: Option<&Message>) -> String {
    let body = unsealed(puzzle, message);
    format!("{body}{}", checksum(&body))
}

fn unsealed(puzzle: &Puzzle, message: Option<&Message>) -> String {
    let layout = puzzle.layout();
    let mut bits = BitWriter::default();
    bits.number(layout.width() as u32, SIDE_BITS);
    bits.number(layout.height() as u32, SIDE_BITS);
    walls::of(layout).for_each(|wall| bits.flag(wall));
    puzzle.givens().iter().for_each(|clue| write_clue(&mut bits, clue));
    let is_plain = |it: &Challenge| *it == Score::plain(it.score.seconds, it.score.hints).into();
    let mut version = VERSIONS[0];
    match message.filter(|it| it.says_something()) {
        None if !layout.has_holes() => bits.flag(false),
        Some(Message::Challenge(challenge)) if is_plain(challenge) && !layout.has_holes() => {
            bits.optional(Some(challenge.score.seconds), u32::BITS);
            bits.number(challenge.score.hints.into(), u16::BITS);
        }
        message => {
            version = VERSIONS[1];
            sections::write(&mut bits, layout, message);
        }
    }
    format!("{version}{}", bits.into_text())
}

fn read_puzzle(bits: &mut BitReader) -> Option<Puzzle> {
    let width = bits.number(SIDE_BITS)? as usize;
    let height = bits.number(SIDE_BITS)? as usize;
    let walls: Option<Vec<bool>> = (0..walls::count(width, height)).map(|_| bits.flag()).collect();
    let layout = walls::to_layout(width, height, &walls?, &[]).ok()?;
    let clues: Option<Vec<u32>> = layout.places().map(|_| read_clue(bits)).collect();
    Puzzle::from_numbers(layout, &clues?).ok()
}

fn read_plain_challenge(bits: &mut BitReader) -> Option<Message> {
    let score = Score::plain(bits.optional(u32::BITS)??, bits.number(u16::BITS)? as u16);
    Some(Message::Challenge(score.into()))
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
