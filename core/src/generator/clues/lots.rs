//! Draws cells at random, with a handicap on the border. Less can be deduced there, so with an
//! even chance the clues would crowd it.

use crate::generator::dice::Dice;
use crate::logic::Level;
use crate::{Cell, Layout, Placement};

/// How many lots there are.
pub const RANGE: u32 = 10_000;

pub struct Lots<'a> {
    layout: &'a Layout,
    handicap: u32,
    pub dice: &'a mut Dice,
}

impl<'a> Lots<'a> {
    pub fn new(layout: &'a Layout, level: Level, dice: &'a mut Dice) -> Lots<'a> {
        // The more clues a board has, the more evenly they spread by themselves.
        let percent = match level {
            Level::Easy => 5,
            Level::Medium => 15,
            _ if layout.has_bigger_regions() => 25,
            Level::Hard => 35,
            Level::Expert | Level::Master => 55,
        };
        Lots { layout, handicap: RANGE * percent / 100, dice }
    }

    /// The lowest lot wins.
    pub fn draw(&mut self, cell: Cell) -> u32 {
        self.dice.below(RANGE) + self.handicap * u32::from(is_on_border(self.layout, cell))
    }

    pub fn inner_ones_first(&mut self, numbers: &mut [Placement]) {
        numbers.sort_by_cached_key(|number| self.draw(number.cell));
    }
}

pub fn is_on_border(layout: &Layout, cell: Cell) -> bool {
    layout.touching(cell).len() < 8
}
