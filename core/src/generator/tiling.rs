//! Fills a board with regions and numbers.
//!
//! Hardly any layout drawn at random can be filled, so the two grow together: a region at a time,
//! from the most hemmed-in cell. Where none fits, the regions nearby are torn up.

use std::array::from_fn;

use super::bitboard::Bitboard;
use super::dice::Dice;
use super::region;
use super::room::{Ground, Numbers, Room};
use super::style::Style;
use crate::{Digit, Grid, Layout, Region, Touch};

/// Regions laid or torn up, for each cell of the board, before starting afresh.
const ROUNDS_PER_CELL: u32 = 8;
/// Proposals that get a look at the whole board before the neighbours are torn up instead.
const SHORTLIST: usize = 14;
/// The chance, in percent, that a region near a dead end is torn up.
const TEAR_CHANCE: u32 = 85;

/// A layout of `board` and its solution, unless this attempt took too long.
pub fn fill(
    width: usize,
    height: usize,
    board: Bitboard,
    style: &Style,
    dice: &mut Dice,
) -> Option<(Layout, Grid)> {
    let tiling = cover(Ground { board, ..Ground::default() }, style, None, dice).ok()?;
    let (mut labels, mut solution) = (vec![None; width * height], Grid::empty(width * height));
    tiling.write(width, &mut labels, &mut solution);
    Some((Layout::shaped_from_patches(width, height, &labels).ok()?, solution))
}

/// Is shown a dead end and the numbers that are laid. It may move numbers beyond the board, and
/// gives the ground as it is then, or `None` to give up.
pub type Shift<'a> = &'a mut dyn FnMut(Bitboard, &Numbers, &mut Dice) -> Option<Ground>;

/// Covers the ground with regions, or gives as an error those that it has when it stops trying.
pub fn cover<'a>(
    ground: Ground,
    style: &'a Style,
    mut shift: Option<Shift>,
    dice: &mut Dice,
) -> Result<Tiling<'a>, Box<Tiling<'a>>> {
    let mut tiling = Tiling { style, ground, numbers: Numbers::default(), regions: Vec::new() };
    let mut room = tiling.room_with(&tiling.numbers);
    let mut seed = Bitboard::EMPTY;
    // Dead ends since the board was last fuller than ever.
    let (mut setbacks, mut fewest_free) = (0, u32::MAX);
    for _ in 0..ROUNDS_PER_CELL * ground.board.len() {
        match room {
            Ok(before) => {
                let Some(cell) = before.most_hemmed_in().pick(dice) else { return Ok(tiling) };
                seed = cell;
                let mut shortlist = region::propose(seed, &before, style, dice).take(SHORTLIST);
                room = shortlist.find_map(|proposal| tiling.lay(proposal.numbers())).ok_or(seed);
            }
            // On shifting ground the trouble may be far from the last region.
            Err(trouble) if shift.is_some() => seed = trouble.pick(dice).unwrap_or(seed),
            Err(_) => {}
        }
        match room.as_ref().map(|room| room.free().len()) {
            Ok(free) if free < fewest_free => (setbacks, fewest_free) = (0, free),
            Ok(_) => {}
            Err(_) => {
                setbacks += 1;
                tiling.tear_up(seed, setbacks, dice);
                if let Some(shift) = &mut shift {
                    let Some(ground) = shift(seed, &tiling.numbers, dice) else { break };
                    tiling.ground = ground;
                }
                room = tiling.room_with(&tiling.numbers);
            }
        }
    }
    Err(Box::new(tiling))
}

pub struct Tiling<'a> {
    style: &'a Style,
    ground: Ground,
    numbers: Numbers,
    regions: Vec<Bitboard>,
}

impl Tiling<'_> {
    fn room_with(&self, numbers: &Numbers) -> Result<Room, Bitboard> {
        Room::new(&self.ground, numbers, self.style.largest())
    }

    /// Lays a region if the rest of the board still has a chance, and returns the room left.
    fn lay(&mut self, region: Numbers) -> Option<Room> {
        let numbers = from_fn(|digit| self.numbers[digit] | region[digit]);
        let room = self.room_with(&numbers).ok()?;
        self.numbers = numbers;
        self.regions.push(region.into_iter().fold(Bitboard::EMPTY, |cells, cell| cells | cell));
        Some(room)
    }

    /// Frees regions around `cell`: more of them the longer the board has made no headway.
    fn tear_up(&mut self, cell: Bitboard, setbacks: u32, dice: &mut Dice) {
        let radius = 1 + dice.below(1 + setbacks / 5).min(3);
        let window = (0..radius).fold(cell, |window, _| window.with_touching() & self.ground.board);
        self.regions.retain(|&region| {
            let torn = region.meets(window) && dice.chance(TEAR_CHANCE);
            if torn {
                self.numbers = self.numbers.map(|cells| cells - region);
            }
            !torn
        });
    }

    /// Adds its regions, under labels not yet in use, and their numbers to a board of this width.
    pub fn write(&self, width: usize, labels: &mut [Option<Region>], numbers: &mut Grid) {
        let unused = labels.iter().flatten().max().map_or(0, |last| last.index() + 1);
        for (label, region) in (unused..).zip(&self.regions) {
            region.on_board(width).for_each(|cell| labels[cell] = Some(Region::new(label)));
        }
        for (number, cells) in (1..).zip(&self.numbers) {
            cells.on_board(width).for_each(|cell| numbers[cell] = Digit::new(number));
        }
    }
}
