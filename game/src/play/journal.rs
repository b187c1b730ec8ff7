//! What happened in a game, in order. The board, its history and the help taken are all replayed
//! from it, so the types here are stored types: a released variant keeps its place and its meaning.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine as _};
use serde::{Deserialize, Serialize};
use suguru_core::{Cell, Placement};

use super::{Help, Square, Waits};
use crate::ids::id_of;

/// Times are kept in tenths of a second, so that most waits take one byte.
const TICK_MS: u32 = 100;

/// It only grows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game's clock.
    pub at_ms: u32,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// What one Undo takes back.
    Move(Vec<Stroke>),
    Undo,
    Redo,
    StartWhatIf,
    Keep,
    Discard,
    ResumeWhatIf,
    Help(Aid),
    /// Begins a game of a puzzle that was solved already. The minute tells two such games apart.
    Again {
        epoch_minute: u32,
    },
    /// The game is older than its journal. What comes before this was rebuilt from the history for
    /// Undo, and has no times.
    Begins(Box<Waits>),
    /// The game went to another device as it stood.
    Sent,
    /// The board is now that of another device's copy, which had these marks.
    Arrived {
        mark: u32,
        earlier: Vec<u32>,
    },
    /// The board is a friend's, and Undo goes no further back.
    Visited,
}

/// The smallest change that a move is made of. [`Board::draw`](super::Board::draw) says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stroke {
    Place(Placement),
    TakeNumber(Cell),
    Note(Placement),
    Unnote(Placement),
    Strike(Placement),
    ClearNotes(Cell),
    ShowCandidates(Cell),
    ResetNotes(Cell),
    AutoNotes { overwrite: bool },
    Colour(Cell, u8),
    Restart,
    Set(Cell, Square),
}

/// Something that the solution told the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aid {
    /// A hint by the lesson with this id. It places `number`, or else removes it among others.
    Step {
        topic: String,
        number: Placement,
        places: bool,
    },
    WrongNumber(Placement),
    LostNote(Cell),
    Check,
    /// From here on, wrong numbers were marked as they were made.
    WrongNumbersShown,
    /// The whole solution was on show, in the lab or on paper.
    Solution,
    /// The player began on paper or in another app, and has copied those numbers in.
    Copied,
    /// At least this much was taken in another copy of the game, whose clock was so far ahead.
    Elsewhere {
        hints: u16,
        hinted: Option<String>,
        flags: [bool; 4],
        added_ms: u32,
    },
    /// The board is the one that a friend has sent back.
    Answer,
}

/// After the ticks since the row before, as postcard writes it. A move of one stroke, which nearly
/// all are, has its row to itself and spares the bytes of a list.
#[derive(Serialize, Deserialize)]
enum Row {
    Place(Placement),
    Note(Placement),
    Unnote(Placement),
    Other(Event),
}

impl Journal {
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub(crate) fn push(&mut self, clock_ms: u32, event: Event) -> &Entry {
        let at_ms = (clock_ms / TICK_MS * TICK_MS).max(self.last_ms());
        self.0.push(Entry { at_ms, event });
        &self.0[self.0.len() - 1]
    }

    pub fn last_ms(&self) -> u32 {
        self.0.last().map_or(0, |entry| entry.at_ms)
    }

    /// What made the board. Help leaves it alone, so two copies that differ only in help have
    /// not parted.
    pub fn line(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|entry| entry.event.is_of_the_line())
    }

    /// Whether this is `earlier`, or `earlier` played on.
    pub fn continues(&self, earlier: &Journal) -> bool {
        let mut own = self.line();
        earlier.line().all(|entry| own.next() == Some(entry))
            || (self.has_travelled() || earlier.has_travelled()) && self.has_passed(earlier.mark())
    }

    pub fn has_moves(&self) -> bool {
        self.line().any(|entry| !matches!(entry.event, Event::Again { .. }))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut before_ms = 0;
        self.0.iter().fold(Vec::new(), |bytes, Entry { at_ms, event }| {
            let ticks = (at_ms - std::mem::replace(&mut before_ms, *at_ms)) / TICK_MS;
            postcard::to_extend(&(ticks, Row::from(event)), bytes).expect("a list can grow")
        })
    }

    /// Only a [replay](super::Game::replay) tells whether the journal fits its puzzle.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Journal> {
        let mut journal = Journal::default();
        while !bytes.is_empty() {
            let ((ticks, row), rest) = postcard::take_from_bytes::<(u32, Row)>(bytes).ok()?;
            journal.push(journal.last_ms().checked_add(ticks.checked_mul(TICK_MS)?)?, row.into());
            bytes = rest;
        }
        Some(journal)
    }

    pub fn to_text(&self) -> String {
        BASE64_STANDARD_NO_PAD.encode(self.to_bytes())
    }

    pub fn from_text(text: &str) -> Option<Journal> {
        Journal::from_bytes(&BASE64_STANDARD_NO_PAD.decode(text).ok()?)
    }
}

impl Event {
    pub(super) fn is_of_the_line(&self) -> bool {
        !matches!(self, Event::Help(_) | Event::Begins(_) | Event::Sent)
    }
}

impl Aid {
    pub(crate) fn elsewhere(help: Help, added_ms: u32) -> Aid {
        let Help { hints, hinted, .. } = help;
        Aid::Elsewhere { hints, hinted: hinted.map(id_of), flags: help.flags(), added_ms }
    }
}

impl From<&Event> for Row {
    fn from(event: &Event) -> Row {
        let strokes = if let Event::Move(strokes) = event { &strokes[..] } else { &[] };
        match *strokes {
            [Stroke::Place(number)] => Row::Place(number),
            [Stroke::Note(note)] => Row::Note(note),
            [Stroke::Unnote(note)] => Row::Unnote(note),
            _ => Row::Other(event.clone()),
        }
    }
}

impl From<Row> for Event {
    fn from(row: Row) -> Event {
        match row {
            Row::Place(number) => Event::Move(vec![Stroke::Place(number)]),
            Row::Note(note) => Event::Move(vec![Stroke::Note(note)]),
            Row::Unnote(note) => Event::Move(vec![Stroke::Unnote(note)]),
            Row::Other(event) => event,
        }
    }
}
