//! Grows regions over the undrawn cells of a board, a pocket at a time.
//!
//! A wide pocket is tiled like an empty board, while the counter shakes the numbers round it. A
//! narrow one leaves so little choice that the counter is asked about each region.

use std::array::from_fn;

use super::board::Board;
use crate::generator::bitboard::Bitboard;
use crate::generator::dice::Dice;
use crate::generator::room::{Ground, Numbers};
use crate::generator::style::Style;
use crate::generator::tiling;
use crate::{Budget, Cell, Digit, Touch};

/// What the tiling does between two dead ends, and for each cell, in the counter's steps.
const STEPS_A_DEAD_END: u64 = 400;
const STEPS_A_CELL: u64 = 50;
/// The most cells of a narrow pocket.
const NARROW: u32 = 30;
/// Regions that are tried for a cell of a narrow pocket, before its neighbours are torn up.
const PROPOSALS: usize = 12;
/// The chance, in percent, that a new region near a dead end is torn up.
const TEAR_CHANCE: u32 = 70;

impl<'a> Board<'a> {
    /// Puts every cell in a region, or gives those near where it was stuck most often.
    pub fn grown(
        mut self,
        style: &Style,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Board<'a>, Vec<Cell>> {
        // A board that is all drawn may be too large for a bitboard.
        if self.sketch.layout().cells().all(|cell| self.is_drawn(cell)) {
            return Ok(self);
        }
        let (open, width) = (self.undrawn(), self.sketch.layout().width());
        let mut dead_ends = vec![0u32; self.numbers.len()];
        loop {
            let undrawn = self.undrawn();
            let Some(start) = undrawn.pick(dice) else { return Ok(self) };
            let pocket = (0..undrawn.len()).fold(start, |pocket, _| with_sides(pocket) & undrawn);
            if budget.spend(STEPS_A_CELL * u64::from(pocket.len())).is_err() {
                let worst = open.on_board(width).max_by_key(|&cell| dead_ends[cell]);
                let near = self.set_of(&|cell| Some(cell) == worst).with_touching() & open;
                return Err(near.on_board(width).collect());
            }
            if pocket.len() > NARROW {
                self.tile(pocket, style, dice, budget);
            } else if let Err(stuck) = self.lay_regions(pocket, style, dice, budget) {
                stuck.on_board(width).for_each(|cell| dead_ends[cell] += 1);
                self.tear_up(stuck, open, dice);
            }
        }
    }

    /// Keeps what the tiling has laid, even if that is not all.
    fn tile(&mut self, pocket: Bitboard, style: &Style, dice: &mut Dice, budget: &mut Budget) {
        let (width, ground) = (self.sketch.layout().width(), self.ground(pocket));
        let mut shift = |stuck: Bitboard, laid: &Numbers, dice: &mut Dice| {
            budget.spend(STEPS_A_DEAD_END).ok()?;
            pocket.on_board(width).for_each(|cell| self.numbers[cell] = self.sketch.givens()[cell]);
            for (number, cells) in (1..).zip(laid) {
                cells.on_board(width).for_each(|cell| self.numbers[cell] = Digit::new(number));
            }
            let radius = 1 + dice.below(2) as usize;
            self.shake(stuck.on_board(width).next()?, radius, dice, budget);
            Some(self.ground(pocket))
        };
        let tiling = tiling::cover(ground, style, Some(&mut shift), dice).unwrap_or_else(|it| *it);
        let mut labels = self.labels();
        tiling.write(width, &mut labels, &mut self.numbers);
        self.relabel(&labels);
    }

    /// Covers `free` from its most hemmed-in cell, or gives a cell for which no region was found.
    fn lay_regions(
        &mut self,
        mut free: Bitboard,
        style: &Style,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<(), Bitboard> {
        let width = self.sketch.layout().width();
        while let Some(cell) = free.in_fewest(&sides(free)).pick(dice) {
            let mut tried = Vec::new();
            let try_one = |_| {
                let size = 1 + dice.weighted(style.sizes);
                let region = (1..size).fold(cell, |region, _| {
                    region | ((with_sides(region) & free) - region).pick(dice).unwrap_or_default()
                });
                (!tried.contains(&region)).then(|| tried.push(region))?;
                let cells = Vec::from_iter(region.on_board(width));
                Some((self.with_region(&cells, dice, budget)?, free - region))
            };
            (*self, free) = (0..PROPOSALS).find_map(try_one).ok_or(cell)?;
        }
        Ok(())
    }

    /// Takes away some of the regions near `cell` that have grown over the `open` cells.
    fn tear_up(&mut self, cell: Bitboard, open: Bitboard, dice: &mut Dice) {
        let window = (0..1 + dice.below(3)).fold(cell, |window, _| window.with_touching()) & open;
        let Some(regions) = &self.regions else { return };
        let (near, mut labels) = (Vec::from_iter(window.on_board(regions.width())), self.labels());
        for cells in regions.regions().map(|region| regions.cells_of(region)) {
            if cells.iter().any(|cell| near.contains(cell)) && dice.chance(TEAR_CHANCE) {
                cells.iter().for_each(|&cell| labels[cell] = None);
            }
        }
        self.relabel(&labels);
    }

    fn ground(&self, pocket: Bitboard) -> Ground {
        let settled = |cell| {
            if self.is_drawn(cell) { self.numbers[cell] } else { self.sketch.givens()[cell] }
        };
        let numbered = self.set_of(&|cell| settled(cell).is_some());
        let barred = from_fn(|digit| {
            let own = self.set_of(&|cell| settled(cell).is_some_and(|it| it.index() == digit));
            own.touching() | (numbered - own)
        });
        Ground { board: pocket, barred }
    }

    fn undrawn(&self) -> Bitboard {
        self.set_of(&|cell| self.sketch.layout().contains(cell) && !self.is_drawn(cell))
    }

    fn set_of(&self, has: &dyn Fn(Cell) -> bool) -> Bitboard {
        let (width, height) = (self.sketch.layout().width(), self.sketch.layout().height());
        Bitboard::of(width, height, &|row, column| has(Cell::new(row * width + column)))
    }
}

fn sides(cells: Bitboard) -> [Bitboard; 4] {
    [cells.left(), cells.right(), cells.up(), cells.down()]
}

fn with_sides(cells: Bitboard) -> Bitboard {
    sides(cells).into_iter().fold(cells, |all, side| all | side)
}
