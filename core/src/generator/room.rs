//! Where each number can still go on a board that is partly filled.

use std::array::from_fn;

use super::bitboard::Bitboard;
use super::style::LARGEST;
use crate::Touch;

/// Passes of reasoning about the free cells. More would cost more than the dead ends they avoid.
const PASSES: usize = 3;
/// How far a cell may lie from the smaller numbers of its region. Further is possible, but rare.
const REACH: usize = 3;

/// A set of cells for each number from 1 up.
pub type Numbers = [Bitboard; LARGEST];

/// What is settled before any region is laid.
#[derive(Clone, Copy, Default)]
pub struct Ground {
    /// The cells to be covered.
    pub board: Bitboard,
    /// Where a number may not go, because of clues or of numbers beyond the board.
    pub barred: Numbers,
}

pub struct Room {
    free: Bitboard,
    /// For each number from 1 up, the cells that hold it or may come to.
    possible: Numbers,
    largest: usize,
}

impl Room {
    /// The room that `numbers` leave for regions of up to `largest` cells. If it is plain that the
    /// rest of the board cannot be filled, some cells where that shows.
    pub fn new(ground: &Ground, numbers: &Numbers, largest: usize) -> Result<Room, Bitboard> {
        let board = ground.board;
        let free = numbers.iter().fold(board, |free, &cells| free - cells);
        let possible = from_fn(|digit| {
            let open = if digit < largest { free - ground.barred[digit] } else { Bitboard::EMPTY };
            (open - numbers[digit].with_touching()) | numbers[digit]
        });
        let mut room = Room { free, possible, largest };
        for _ in 0..PASSES {
            let before = room.possible;
            room.keep_joined();
            room.spread_singles()?;
            room.fill_blocks(board.blocks_within())?;
            if room.possible == before {
                break;
            }
        }
        Ok(room)
    }

    pub fn free(&self) -> Bitboard {
        self.free
    }

    pub fn for_digit(&self, digit: usize) -> Bitboard {
        self.possible[digit] & self.free
    }

    /// A free cell can hold a number only if free cells join it to all the smaller ones.
    fn keep_joined(&mut self) {
        let free = self.free;
        let mut cut_off = Bitboard::EMPTY;
        for possible in &mut self.possible[..self.largest] {
            *possible = *possible - cut_off;
            let near = (0..REACH).fold(*possible & free, |near, _| near.with_sides() & free);
            cut_off = cut_off | (free - near);
        }
    }

    /// A cell with one number left takes it from its neighbours.
    fn spread_singles(&mut self) -> Result<(), Bitboard> {
        let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for &possible in &self.possible[..self.largest] {
            twice = twice | (once & possible);
            once = once | possible;
        }
        for possible in &mut self.possible[..self.largest] {
            *possible = *possible - (*possible - twice).touching();
        }
        none_in(self.free - once)
    }

    /// A 2×2 block holds four different numbers. If it has only four left, it holds them all, and
    /// where one lies along a side, the two cells beyond that side cannot have it.
    fn fill_blocks(&mut self, blocks: Bitboard) -> Result<(), Bitboard> {
        // The blocks that have more than 0, 1, 2, 3 and 4 numbers.
        let mut more_than = [Bitboard::EMPTY; 5];
        for possible in &self.possible[..self.largest] {
            let has = possible.blocks_met();
            for count in (1..5).rev() {
                more_than[count] = more_than[count] | (more_than[count - 1] & has);
            }
            more_than[0] = more_than[0] | has;
        }
        none_in(blocks - more_than[3])?;
        let tight = blocks - more_than[4];
        for possible in &mut self.possible[..self.largest] {
            let (rows, columns) = (*possible | possible.left(), *possible | possible.up());
            let needed = tight & (rows | rows.up());
            let across = (needed - rows.up()).up() | (needed - rows).down().down();
            let along = (needed - columns.left()).left() | (needed - columns).right().right();
            *possible = *possible - (across | across.right() | along | along.down());
        }
        Ok(())
    }

    /// The free cells with the fewest numbers left, and then the fewest free sides.
    pub fn most_hemmed_in(&self) -> Bitboard {
        let free = self.free;
        let sides = [free.left(), free.right(), free.up(), free.down()];
        free.in_fewest(&self.possible).in_fewest(&sides)
    }
}

fn none_in(trouble: Bitboard) -> Result<(), Bitboard> {
    if trouble.is_empty() { Ok(()) } else { Err(trouble) }
}
