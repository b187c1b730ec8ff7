//! Version 2: after the puzzle come optional sections, each with a tag, in rising order.

use super::super::bits::{BitReader, BitWriter};
use super::LinkError::{self, BadClock, BadName, BadPosition, Damaged, NewerVersion};
use super::Shared;
use super::message::{Challenge, Handover, MAX_MARKS, MAX_SECONDS, Message, Name, Score, Sender};
use crate::formats::walls;
use crate::{Cell, DigitSet, Layout, Position, PositionDraft, Puzzle};

const TAG_BITS: u32 = 4;
/// It comes first, because it decides what cells the later sections list.
const HOLES: u32 = 0;
const ENTRIES: u32 = 1;
const NOTES: u32 = 2;
const COLOURS: u32 = 3;
const PURPOSE: u32 = 4;
const SCORE: u32 = 5;
const SENDER: u32 = 6;
const NAME: u32 = 7;
const HANDOVER: u32 = 8;
const SOLVED_AT: u32 = 9;

const PURPOSE_BITS: u32 = 3;
const ANSWER: u32 = 0;
const CONTINUE: u32 = 1;
const FINISHED: u32 = 2;
const CHALLENGE: u32 = 3;
const REPLY: u32 = 4;

const COLOUR_BITS: u32 = 3;
const SECONDS_BITS: u32 = 22;
const MILLISECONDS_BITS: u32 = 10;
const NAME_LENGTH_BITS: u32 = 7;
const MARK_COUNT_BITS: u32 = MAX_MARKS.ilog2();
/// Milliseconds since 1970 take this many bits, and 32 more.
const HIGH_EPOCH_BITS: u32 = 12;

pub(super) fn write(bits: &mut BitWriter, layout: &Layout, message: Option<&Message>) {
    if layout.has_holes() {
        open(bits, HOLES);
        walls::holes_of(layout).for_each(|is_hole| bits.flag(is_hole));
    }
    message.into_iter().for_each(|message| write_message(bits, message));
    bits.flag(false);
}

fn write_message(bits: &mut BitWriter, message: &Message) {
    if let Some(position) = message.position() {
        write_position(bits, position);
    }
    match message {
        Message::Ask(_) => {}
        Message::Answer(_) => open(bits, PURPOSE).number(ANSWER, PURPOSE_BITS),
        Message::Continue(_, handover) => write_handover(bits, CONTINUE, handover),
        Message::Finished(handover, epoch_ms) => {
            write_handover(bits, FINISHED, handover);
            open(bits, SOLVED_AT).number((epoch_ms >> u32::BITS) as u32, HIGH_EPOCH_BITS);
            bits.number(*epoch_ms as u32, u32::BITS);
        }
        Message::Challenge(Challenge { score, sender, is_reply }) => {
            write_score(bits, if *is_reply { REPLY } else { CHALLENGE }, score);
            if let Some(Sender { id, name }) = sender {
                open(bits, SENDER).number(*id, u32::BITS);
                if let Some(name) = name.as_ref().map(Name::as_str) {
                    open(bits, NAME).number(name.len() as u32, NAME_LENGTH_BITS);
                    name.bytes().for_each(|byte| bits.number(byte.into(), u8::BITS));
                }
            }
        }
    }
}

fn open(bits: &mut BitWriter, tag: u32) -> &mut BitWriter {
    bits.flag(true);
    bits.number(tag, TAG_BITS);
    bits
}

fn write_position(bits: &mut BitWriter, position: &Position) {
    let (puzzle, numbers) = (position.puzzle(), position.numbers());
    let cells = || puzzle.layout().cells();
    let size = |cell| puzzle.layout().digits_at(cell).len() as u32;
    let entries = cells()
        .filter(|&cell| puzzle.givens()[cell].is_none())
        .map(|cell| (numbers[cell].map(|digit| digit.index() as u32), entry_bits(puzzle, cell)));
    write_cells(bits, ENTRIES, entries);
    let some = |value: u32| (value > 0).then_some(value);
    let empty = cells().filter(|&cell| numbers[cell].is_none());
    write_cells(
        bits,
        NOTES,
        empty.map(|cell| (some(position.notes(cell).bits().into()), size(cell))),
    );
    write_cells(
        bits,
        COLOURS,
        cells().map(|cell| (some(position.colour(cell).into()), COLOUR_BITS)),
    );
}

/// Each cell's value with its width in bits. A section without any is left out.
fn write_cells(
    bits: &mut BitWriter,
    tag: u32,
    cells: impl Iterator<Item = (Option<u32>, u32)> + Clone,
) {
    if cells.clone().any(|(value, _)| value.is_some()) {
        open(bits, tag);
        cells.for_each(|(value, width)| bits.optional(value, width));
    }
}

/// Just enough for the numbers of the cell's region.
fn entry_bits(puzzle: &Puzzle, cell: Cell) -> u32 {
    puzzle.layout().digits_at(cell).len().next_power_of_two().ilog2()
}

fn write_score(bits: &mut BitWriter, purpose: u32, score: &Score) {
    open(bits, PURPOSE).number(purpose, PURPOSE_BITS);
    open(bits, SCORE).number(score.seconds.min(MAX_SECONDS), SECONDS_BITS);
    bits.optional((score.hints > 0).then_some(score.hints.into()), u16::BITS);
    score.flags().into_iter().for_each(|it| bits.flag(it));
}

fn write_handover(bits: &mut BitWriter, purpose: u32, handover: &Handover) {
    write_score(bits, purpose, &handover.score);
    open(bits, HANDOVER).number(handover.milliseconds.min(999).into(), MILLISECONDS_BITS);
    bits.flag(handover.is_on_time);
    let earlier = &handover.earlier[..handover.earlier.len().min(MAX_MARKS - 1)];
    bits.number(earlier.len() as u32, MARK_COUNT_BITS);
    [handover.mark].iter().chain(earlier).for_each(|&mark| bits.number(mark, u32::BITS));
}

/// The sections as they came. Only writing their message again shows that they belong together.
struct Sections {
    position: PositionDraft,
    purpose: Option<u32>,
    score: Score,
    sender: Option<u32>,
    name: Option<Vec<u8>>,
    handover: Option<Handover>,
    epoch_ms: u64,
}

pub(super) fn read(bits: &mut BitReader, puzzle: Puzzle) -> Result<Shared, LinkError> {
    let position = Position::from(puzzle).into();
    let (purpose, sender, name, handover) = (None, None, None, None);
    let mut sections = Sections {
        position,
        purpose,
        score: Score::default(),
        sender,
        name,
        handover,
        epoch_ms: 0,
    };
    while let Some(tag) = bits.optional(TAG_BITS).ok_or(Damaged)? {
        // A link opens whole or not at all.
        if tag > SOLVED_AT {
            return Err(NewerVersion);
        }
        sections.read(bits, tag).ok_or(Damaged)?;
    }
    let puzzle = sections.position.puzzle.clone();
    Ok(Shared { puzzle, message: Some(sections.message()?).filter(Message::says_something) })
}

impl Sections {
    fn read(&mut self, bits: &mut BitReader, tag: u32) -> Option<()> {
        let PositionDraft { puzzle, entries, notes, colours } = &mut self.position;
        let (layout, clues) = (puzzle.layout(), puzzle.givens());
        match tag {
            HOLES => {
                let cut = |label: Option<_>| bits.flag().map(|is_hole| label.filter(|_| !is_hole));
                let labels = layout.labels().into_iter().map(cut).collect::<Option<Vec<_>>>()?;
                let shaped = Layout::shaped_from_patches(layout.width(), layout.height(), &labels);
                *puzzle = Puzzle::new(shaped.ok()?, clues.clone()).ok()?;
            }
            ENTRIES => {
                for cell in layout.cells().filter(|&cell| clues[cell].is_none()) {
                    entries[cell] = bits.optional(entry_bits(puzzle, cell))?.map_or(0, |it| it + 1);
                }
            }
            NOTES => {
                *notes = vec![Vec::new(); layout.area()];
                for cell in layout.cells().filter(|&it| clues[it].is_none() && entries[it] == 0) {
                    let mask = bits.optional(layout.digits_at(cell).len() as u32)?.unwrap_or(0);
                    notes[cell]
                        .extend(DigitSet::from(mask as u16).iter().map(|it| u32::from(it.get())));
                }
            }
            COLOURS => {
                *colours = vec![0; layout.area()];
                for cell in layout.cells() {
                    colours[cell] = bits.optional(COLOUR_BITS)?.unwrap_or(0);
                }
            }
            PURPOSE => self.purpose = Some(bits.number(PURPOSE_BITS)?),
            SCORE => {
                let seconds = bits.number(SECONDS_BITS)?;
                let score = Score::plain(seconds, bits.optional(u16::BITS)?.unwrap_or(0) as u16);
                self.score =
                    score.with_flags([bits.flag()?, bits.flag()?, bits.flag()?, bits.flag()?]);
            }
            SENDER => self.sender = Some(bits.number(u32::BITS)?),
            NAME => {
                let bytes = 0..bits.number(NAME_LENGTH_BITS)?;
                self.name =
                    Some(bytes.map(|_| Some(bits.number(u8::BITS)? as u8)).collect::<Option<_>>()?);
            }
            HANDOVER => {
                let (milliseconds, is_on_time) =
                    (bits.number(MILLISECONDS_BITS)? as u16, bits.flag()?);
                let (earlier, mark) = (0..bits.number(MARK_COUNT_BITS)?, bits.number(u32::BITS)?);
                let earlier = earlier.map(|_| bits.number(u32::BITS)).collect::<Option<_>>()?;
                self.handover =
                    Some(Handover { score: self.score, milliseconds, is_on_time, mark, earlier });
            }
            _ => {
                let high = u64::from(bits.number(HIGH_EPOCH_BITS)?);
                self.epoch_ms = high << u32::BITS | u64::from(bits.number(u32::BITS)?);
            }
        }
        Some(())
    }

    fn message(self) -> Result<Message, LinkError> {
        let Sections { position, purpose, score, sender, name, handover, epoch_ms } = self;
        if score.seconds > MAX_SECONDS {
            return Err(BadClock);
        }
        let position = Position::new(position).or(Err(BadPosition))?;
        let name = name.map(|bytes| Name::new(str::from_utf8(&bytes).or(Err(BadName))?));
        let name = name.transpose()?;
        Ok(match purpose {
            None => Message::Ask(position),
            Some(ANSWER) => Message::Answer(position),
            Some(CONTINUE) => Message::Continue(position, handover.ok_or(Damaged)?),
            Some(FINISHED) => Message::Finished(handover.ok_or(Damaged)?, epoch_ms),
            Some(purpose @ (CHALLENGE | REPLY)) => {
                let sender = sender.map(|id| Sender { id, name });
                Message::Challenge(Challenge { score, sender, is_reply: purpose == REPLY })
            }
            Some(_) => return Err(NewerVersion),
        })
    }
}
