//! The single changes that turn a miscopied grid into a proper puzzle, likeliest first.

pub(super) mod changes;
mod odds;

use serde::Serialize;
use ts_rs::TS;

use crate::counter::{Solutions, count};
use crate::{Budget, Cell, Layout, Puzzle};
use changes::Change;

/// Enough to try every change to a grid of a printed size, and the likelier ones to the largest.
pub const SLIP_BUDGET: Budget = Budget::new(3_000_000);

/// One stubborn change may take this part of the steps that are left.
const SHARE_A_CHANGE: u64 = 16;
/// Building a changed grid costs about this many steps a cell.
const STEPS_A_CELL: u64 = 4;

/// What went wrong in copying, if a [`Slip`] is the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SlipKind {
    /// The one cell was drawn into the wrong region.
    WrongRegion,
    /// Two regions were drawn as one.
    MissingWall,
    /// One region was drawn as two.
    ExtraWall,
    WrongClue,
    MissingClue,
    ExtraClue,
    /// The clue in the first cell belongs in the second.
    MisplacedClue,
}

/// A mistake that would explain the grid. That `mended` has exactly one solution is proved; that
/// it is the puzzle which was copied is not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Slip {
    pub kind: SlipKind,
    /// Where to look: the cell of the slip, or the cells on both sides of its wall. Never empty.
    pub cells: Vec<Cell>,
    /// The walls that only `mended` has, each as the two cells that it parts, in reading order.
    pub missing_walls: Vec<[Cell; 2]>,
    /// The walls that `mended` does not have.
    pub extra_walls: Vec<[Cell; 2]>,
    pub mended: Puzzle,
    /// How unlikely the slip and its puzzle are. Ten more is about ten times less likely.
    pub cost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Slips {
    /// Likeliest first.
    pub found: Vec<Slip>,
    /// Whether every single change was decided. Only then does finding none prove anything.
    pub is_complete: bool,
}

impl Slip {
    /// Whether both lead a person to the same place, as two numbers for one clue do.
    pub fn shares_place_with(&self, other: &Slip) -> bool {
        self.cells == other.cells
    }
}

impl Slips {
    /// The cells to look at, each once: the first of every slip, and then their others.
    pub fn cells(&self) -> Vec<Cell> {
        let firsts = self.found.iter().map(|slip| &slip.cells[0]);
        let mut cells = Vec::new();
        for cell in firsts.chain(self.found.iter().flat_map(|slip| &slip.cells)) {
            if !cells.contains(cell) {
                cells.push(*cell);
            }
        }
        cells
    }
}

/// Tries every single change of a wall or a clue, and keeps those that leave one solution.
/// The likelier changes go first, so a small budget loses the far-fetched ones. A proper puzzle
/// has no slips.
///
/// ```
/// use suguru_core::diagnosis::{SLIP_BUDGET, SlipKind, find_slips};
/// use suguru_core::formats::read;
///
/// let miscopied = read("1 - 3\n3 - 1\n1 - 3\n\nA A A\nB B C\nB B B").unwrap().puzzle;
/// let proper = read("1 - 3\n3 - 1\n1 - 5\n\nA A A\nB B C\nB B B").unwrap().puzzle;
/// assert!(find_slips(&proper, &mut { SLIP_BUDGET }).found.is_empty());
///
/// let slips = find_slips(&miscopied, &mut { SLIP_BUDGET }).found;
/// assert!(slips.iter().any(|slip| slip.kind == SlipKind::WrongClue && slip.mended == proper));
/// ```
pub fn find_slips(puzzle: &Puzzle, budget: &mut Budget) -> Slips {
    let has_solutions = match count(puzzle, budget) {
        Err(_) => return Slips::default(),
        Ok(Solutions::One(_)) => return Slips { found: Vec::new(), is_complete: true },
        Ok(solutions) => solutions != Solutions::None,
    };
    let mut changes = changes::all(puzzle, has_solutions);
    changes.sort_by_key(|change| change.cost);

    let mut slips = Slips { found: Vec::new(), is_complete: true };
    for change in changes {
        if budget.spend(STEPS_A_CELL * puzzle.layout().cell_count() as u64).is_err() {
            slips.is_complete = false;
            break;
        }
        let Some(mended) = change.apply(puzzle) else { continue };
        match budget.share(budget.left() / SHARE_A_CHANGE, |share| count(&mended, share)) {
            Ok(Solutions::One(_)) if slips.found.iter().all(|slip| slip.mended != mended) => {
                slips.found.push(describe(&change, puzzle.layout(), mended));
            }
            Ok(_) => {}
            Err(_) => slips.is_complete = false,
        }
    }
    slips.found.sort_by_key(|slip| slip.cost);
    slips
}

fn describe(change: &Change, drawn: &Layout, mended: Puzzle) -> Slip {
    let missing_walls = walls_only_in(mended.layout(), drawn);
    let extra_walls = walls_only_in(drawn, mended.layout());
    let mut cells = change.place.clone();
    if cells.is_empty() {
        for &cell in missing_walls.iter().chain(&extra_walls).flatten() {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
    }
    let cost = change.cost + odds::of_difficulty(&mended);
    Slip { kind: change.kind, cells, missing_walls, extra_walls, mended, cost }
}

pub(super) fn walls_only_in(layout: &Layout, other: &Layout) -> Vec<[Cell; 2]> {
    let parts = |layout: &Layout, [a, b]: [Cell; 2]| layout.region_of(a) != layout.region_of(b);
    (layout.cells().flat_map(|cell| layout.beside(cell).map(move |side| [cell, side])))
        .filter(|&pair| pair[0] < pair[1] && parts(layout, pair) && !parts(other, pair))
        .collect()
}
