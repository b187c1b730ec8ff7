//! The squares of a game, and their history.

use serde::{Deserialize, Serialize};
use suguru_core::{Cell, Digit, DigitSet};

use crate::play;
use crate::save::v1;

/// Version 1's 31 bits, then three for the colour. A history holds thousands of these.
type Square = u64;
type Move = Vec<(u16, Square, Square)>;

const COLOUR_SHIFT: u32 = 31;

#[derive(Serialize, Deserialize)]
pub struct Board {
    squares: Vec<Square>,
}

#[derive(Serialize, Deserialize)]
pub struct History {
    done: Vec<Move>,
    undone: Vec<Move>,
}

fn upgrade(square: v1::Square) -> Square {
    Square::from(square) & ((1 << COLOUR_SHIFT) - 1)
}

fn pack(square: play::Square) -> Square {
    let bits = |set: DigitSet| Square::from(set.bits());
    Square::from(square.number.map_or(0, Digit::get))
        | bits(square.notes) << 4
        | bits(square.cleared) << 13
        | bits(square.struck) << 22
        | Square::from(square.colour) << COLOUR_SHIFT
}

fn unpack(packed: Square) -> Option<play::Square> {
    let set_at = |shift: u32| DigitSet::from((packed >> shift) as u16);
    let number = (packed & 0xf) as u8;
    Some(play::Square {
        number: if number == 0 { None } else { Some(Digit::new(number)?) },
        notes: set_at(4),
        cleared: set_at(13),
        struck: set_at(22),
        colour: u8::try_from(packed >> COLOUR_SHIFT)
            .ok()
            .filter(|&colour| colour <= play::COLOURS)?,
    })
}

impl From<v1::Board> for Board {
    fn from(old: v1::Board) -> Board {
        Board { squares: old.squares.into_iter().map(upgrade).collect() }
    }
}

impl From<&play::Board> for Board {
    fn from(live: &play::Board) -> Board {
        Board { squares: live.squares.iter().copied().map(pack).collect() }
    }
}

impl Board {
    pub fn live(self) -> Option<play::Board> {
        Some(play::Board { squares: self.squares.into_iter().map(unpack).collect::<Option<_>>()? })
    }
}

impl From<v1::History> for History {
    fn from(old: v1::History) -> History {
        let change = |(cell, before, after)| (cell, upgrade(before), upgrade(after));
        let one = |changes: v1::Move| changes.into_iter().map(change).collect();
        let all = |moves: Vec<v1::Move>| moves.into_iter().map(one).collect();
        History { done: all(old.done), undone: all(old.undone) }
    }
}

impl From<&play::History> for History {
    fn from(live: &play::History) -> History {
        let change = |&play::Change(cell, before, after): &_| {
            (cell.index() as u16, pack(before), pack(after))
        };
        let all = |moves: &[Vec<play::Change>]| {
            moves.iter().map(|changes| changes.iter().map(change).collect()).collect()
        };
        History { done: all(&live.done), undone: all(&live.undone) }
    }
}

impl History {
    pub fn live(self) -> Option<play::History> {
        let change = |(cell, before, after): (u16, _, _)| {
            Some(play::Change(Cell::new(cell.into()), unpack(before)?, unpack(after)?))
        };
        let one = |changes: Move| changes.into_iter().map(change).collect::<Option<_>>();
        let all = |moves: Vec<Move>| moves.into_iter().map(one).collect::<Option<_>>();
        Some(play::History { done: all(self.done)?, undone: all(self.undone)? })
    }
}
