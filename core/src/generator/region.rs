//! Proposes regions, with their numbers, for one cell.

use std::array::from_fn;

use super::bitboard::{Bitboard, Window};
use super::dice::Dice;
use super::patch::Patch;
use super::room::Room;
use super::style::{LARGEST, Style};
use crate::Touch;

/// A region, as the cell of each of its numbers.
#[derive(Clone, Copy)]
pub struct Proposal {
    cost: i32,
    numbers: [Patch; LARGEST],
    window: Window,
}

impl Proposal {
    pub fn numbers(&self) -> [Bitboard; LARGEST] {
        self.numbers.map(|cell| self.window.to_board(cell))
    }
}

/// Some regions that hold `seed`, cheapest first.
pub fn propose(
    seed: Bitboard,
    room: &Room,
    style: &Style,
    dice: &mut Dice,
) -> impl Iterator<Item = Proposal> + use<> {
    let window = Window::around(seed, dice);
    let site = Site {
        seed: window.to_patch(seed),
        free: window.to_patch(room.free()),
        room: from_fn(|digit| window.to_patch(room.for_digit(digit))),
    };
    let mut proposals = Vec::with_capacity(style.proposals as usize);
    for _ in 0..style.proposals {
        if let Some((numbers, cells)) = site.grow(dice.weighted(style.sizes) + 1, dice)
            && let Some(cost) = site.cost(&numbers, cells, style)
        {
            proposals.push(Proposal {
                cost: cost + dice.below(style.noise) as i32,
                numbers,
                window,
            });
        }
    }
    // The first or second nearly always fits, so sorting them all would be a waste.
    std::iter::from_fn(move || {
        let cheapest = (0..proposals.len()).min_by_key(|&index| proposals[index].cost)?;
        let proposal = proposals[cheapest];
        proposals.retain(|other| other.numbers != proposal.numbers);
        Some(proposal)
    })
}

/// The surroundings of the cell to be covered.
struct Site {
    seed: Patch,
    free: Patch,
    room: [Patch; LARGEST],
}

impl Site {
    /// A random region of `size` cells: the cell of each number, and all of them together.
    fn grow(&self, size: usize, dice: &mut Dice) -> Option<([Patch; LARGEST], Patch)> {
        let mut numbers = [Patch::EMPTY; LARGEST];
        let mut unused: [usize; LARGEST] = from_fn(|digit| digit);
        dice.shuffle(&mut unused[..size]);
        let (mut cells, mut reach) = (Patch::EMPTY, self.seed);
        for count in 0..size {
            let next = (count..size).find(|&index| reach.meets(self.room[unused[index]]))?;
            unused.swap(count, next);
            let digit = unused[count];
            numbers[digit] = (reach & self.room[digit]).pick(dice);
            cells = cells | numbers[digit];
            reach = (cells.with_sides() - cells) & Patch::INNER;
        }
        Some((numbers, cells))
    }

    /// `None` if the region leaves a cell with no number.
    fn cost(&self, numbers: &[Patch; LARGEST], cells: Patch, style: &Style) -> Option<i32> {
        let free = self.free - cells;
        let left: [Patch; LARGEST] =
            from_fn(|d| (self.room[d] - numbers[d].with_touching()) & free);
        if left.iter().fold(Patch::EMPTY, |all, &room| all | room) != free {
            return None;
        }
        let size = cells.len() as usize;
        let mut cost =
            style.size_cost[size - 1] + style.outline * (cells.with_sides() & free).len() as i32;
        for ((&room, left), crowding) in
            self.room.iter().zip(left).zip(style.crowding).take(style.largest())
        {
            cost += crowding * ((room & free) - left).len() as i32;
            cost += style.covering * (room & cells).len() as i32;
        }
        cost += style.straight * i32::from(size >= 3 && cells.is_straight());
        cost += style.blocky * i32::from(cells.has_block());
        Some(cost)
    }
}
