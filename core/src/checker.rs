//! The two rules, checked directly.

use serde::Serialize;
use ts_rs::TS;

use crate::{Cell, Digit, Grid, Layout, Puzzle};

/// One broken rule. A pair in one region is a repeat, whether or not its cells also touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Clash {
    Touching { cells: [Cell; 2], digit: Digit },
    RepeatInRegion { cells: [Cell; 2], digit: Digit },
    TooLarge { cell: Cell, digit: Digit },
}

impl Clash {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Clash::Touching { cells, .. } | Clash::RepeatInRegion { cells, .. } => cells,
            Clash::TooLarge { cell, .. } => std::slice::from_ref(cell),
        }
    }
}

/// Every rule that the numbers in `grid` break, in reading order. Empty cells break none.
pub fn clashes(layout: &Layout, grid: &Grid) -> Vec<Clash> {
    let mut found = Vec::new();
    for crate::Placement { cell, digit } in grid.placements() {
        if !layout.digits_at(cell).contains(digit) {
            found.push(Clash::TooLarge { cell, digit });
        }
        for &other in layout.seen_by(cell) {
            // The rare case is asked first, which the processor can foresee.
            if grid[other] == Some(digit) && other > cell {
                let cells = [cell, other];
                found.push(if layout.region_of(cell) == layout.region_of(other) {
                    Clash::RepeatInRegion { cells, digit }
                } else {
                    Clash::Touching { cells, digit }
                });
            }
        }
    }
    found
}

/// Whether `grid` is full, keeps every clue and breaks no rule.
pub fn is_solution(puzzle: &Puzzle, grid: &Grid) -> bool {
    grid.len() == puzzle.layout().area()
        && puzzle.layout().empty_cells(grid) == 0
        && puzzle.givens().placements().all(|clue| grid[clue.cell] == Some(clue.digit))
        && clashes(puzzle.layout(), grid).is_empty()
}
