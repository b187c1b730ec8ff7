//! Fills a board with regions and numbers.
//!
//! Hardly any layout drawn at random can be filled, so the two grow together: a region at a time,
//! from the most hemmed-in cell. Where none fits, the regions nearby are torn up.

use std::array::from_fn;

use super::bitboard::Bitboard;
use super::dice::Dice;
use super::region;
use super::room::Room;
use super::style::{LARGEST, Style};
use crate::Touch;
use crate::{Cell, Digit, Grid, Layout};

/// Regions laid or torn up, for each cell of the board, before starting afresh.
const ROUNDS_PER_CELL: usize = 8;
/// Proposals that get a look at the whole board before the neighbours are torn up instead.
const SHORTLIST: usize = 14;
/// The chance, in percent, that a region near a dead end is torn up.
const TEAR_CHANCE: u32 = 85;

/// A layout and its solution, unless this attempt took too long.
pub fn fill(width: usize, height: usize, style: &Style, dice: &mut Dice) -> Option<(Layout, Grid)> {
    let board = Bitboard::rectangle(width, height);
    let mut tiling = Tiling { style, board, numbers: Default::default(), regions: Vec::new() };
    let mut room = tiling.room_with(&tiling.numbers);
    let mut seed = Bitboard::EMPTY;
    // Dead ends since the board was last fuller than ever.
    let (mut setbacks, mut fewest_free) = (0, u32::MAX);
    for _ in 0..ROUNDS_PER_CELL * width * height {
        if let Some(before) = room {
            let Some(cell) = before.most_hemmed_in().pick(dice) else {
                return tiling.finish(width, height);
            };
            seed = cell;
            let mut shortlist = region::propose(seed, &before, style, dice).take(SHORTLIST);
            room = shortlist.find_map(|proposal| tiling.lay(proposal.numbers()));
        }
        match room.as_ref().map(|room| room.free().len()) {
            Some(free) if free < fewest_free => (setbacks, fewest_free) = (0, free),
            Some(_) => {}
            None => {
                setbacks += 1;
                tiling.tear_up(seed, setbacks, dice);
                room = tiling.room_with(&tiling.numbers);
            }
        }
    }
    None
}

struct Tiling<'a> {
    style: &'a Style,
    board: Bitboard,
    numbers: [Bitboard; LARGEST],
    regions: Vec<Bitboard>,
}

impl Tiling<'_> {
    fn room_with(&self, numbers: &[Bitboard; LARGEST]) -> Option<Room> {
        Room::new(self.board, numbers, self.style.largest())
    }

    /// Lays a region if the rest of the board still has a chance, and returns the room left.
    fn lay(&mut self, region: [Bitboard; LARGEST]) -> Option<Room> {
        let numbers = from_fn(|digit| self.numbers[digit] | region[digit]);
        let room = self.room_with(&numbers)?;
        self.numbers = numbers;
        self.regions.push(region.into_iter().fold(Bitboard::EMPTY, |cells, cell| cells | cell));
        Some(room)
    }

    /// Frees regions around `cell`: more of them the longer the board has made no headway.
    fn tear_up(&mut self, cell: Bitboard, setbacks: u32, dice: &mut Dice) {
        let radius = 1 + dice.below(1 + setbacks / 5).min(3);
        let window = (0..radius).fold(cell, |window, _| window.with_touching() & self.board);
        self.regions.retain(|&region| {
            let torn = region.meets(window) && dice.chance(TEAR_CHANCE);
            if torn {
                self.numbers = self.numbers.map(|cells| cells - region);
            }
            !torn
        });
    }

    fn finish(&self, width: usize, height: usize) -> Option<(Layout, Grid)> {
        let cells =
            |set: Bitboard| set.cells().map(|(row, column)| Cell::new(row * width + column));
        let mut labels = vec![0; width * height];
        for (label, &region) in self.regions.iter().enumerate() {
            cells(region).for_each(|cell| labels[cell] = label);
        }
        let mut solution = Grid::empty(width * height);
        for (number, &set) in (1..).zip(&self.numbers) {
            cells(set).for_each(|cell| solution[cell] = Digit::new(number));
        }
        Some((Layout::from_patches(width, height, &labels).ok()?, solution))
    }
}
