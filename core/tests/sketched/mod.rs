//! Sketches as setters leave them, for the tests and the benchmark of completing.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use suguru_core::counter::{COUNT_BUDGET, Solutions, count};
use suguru_core::generator::{Completion, Sketch};
use suguru_core::logic::{Level, grade};
use suguru_core::{Cell, Grid, Layout, Proper, Puzzle};

/// What is left of `made` with these percentages of its regions, and of its numbers as clues.
pub fn erased(made: &Proper, regions: u32, clues: u32, seed: u64) -> Sketch {
    let (layout, mut dice) = (made.layout(), Pcg64::seed_from_u64(seed));
    let lost = layout.regions().filter(|_| !dice.random_ratio(regions, 100));
    let undrawn: Vec<Cell> = lost.flat_map(|region| layout.cells_of(region).to_vec()).collect();
    let label = |(cell, region): (Cell, Option<_>)| {
        Some((region?, undrawn.contains(&cell).then_some(cell)))
    };
    let labels: Vec<_> = layout.places().zip(layout.labels()).map(label).collect();
    let layout = Layout::shaped(layout.width(), layout.height(), &labels).unwrap();
    let givens = made.solution().iter().map(|it| it.filter(|_| dice.random_ratio(clues, 100)));
    let bigger = made.layout().has_bigger_regions();
    Sketch { puzzle: Puzzle::new(layout, givens.collect()).unwrap(), undrawn, bigger }
}

/// A square cut into regions of up to `largest` cells, with no thought for the numbers.
pub fn doodled(side: usize, largest: usize, seed: u64) -> Sketch {
    let mut dice = Pcg64::seed_from_u64(seed);
    let board = Layout::new(side, side, &Vec::from_iter(0..side * side)).unwrap();
    let mut labels = vec![None; board.area()];
    for start in board.cells() {
        let mut region = Vec::new();
        let mut next = labels[start].is_none().then_some(start);
        while let Some(cell) = next.filter(|_| region.len() < largest) {
            labels[cell] = Some(start);
            region.push(cell);
            let around = region.iter().flat_map(|&cell| board.beside(cell));
            next = around.filter(|&side| labels[side].is_none()).choose(&mut dice);
        }
    }
    let layout = Layout::shaped(side, side, &labels).unwrap();
    Puzzle::new(layout, Grid::empty(board.area())).unwrap().into()
}

/// Holds an answer to all that it claims.
pub fn check(sketch: &Sketch, level: Level, answer: &Completion) {
    let (drawn, solutions) =
        (sketch.puzzle.layout(), |it: &Puzzle| count(it, &mut { COUNT_BUDGET }));
    match answer {
        Completion::Done { proper } | Completion::Nearest { proper } => {
            let (puzzle, layout) = (proper.puzzle(), proper.layout());
            assert_eq!(solutions(puzzle), Ok(Solutions::One(proper.solution().clone())));
            assert_eq!(grade(puzzle).unwrap_or(Level::Master), proper.level());
            assert_eq!(proper.level() == level, matches!(answer, Completion::Done { .. }));
            assert!(layout.cells().eq(drawn.cells()));
            assert!(
                sketch
                    .puzzle
                    .givens()
                    .placements()
                    .all(|it| puzzle.givens()[it.cell] == Some(it.digit))
            );
            for cell in drawn.cells().filter(|cell| !sketch.undrawn.contains(cell)) {
                assert_eq!(
                    layout.cells_of(layout.region_of(cell)),
                    drawn.cells_of(drawn.region_of(cell))
                );
            }
        }
        Completion::Unfillable { cells, mend } => {
            let only = |layout: &Layout, is_kept: &dyn Fn(&Cell) -> bool| {
                let kept = layout
                    .places()
                    .zip(layout.labels())
                    .map(|(at, it)| it.filter(|_| is_kept(&at)));
                let part = Layout::shaped(layout.width(), layout.height(), &Vec::from_iter(kept));
                Puzzle::new(part.unwrap(), Grid::empty(layout.area())).unwrap()
            };
            assert_eq!(solutions(&only(drawn, &|cell| cells.contains(cell))), Ok(Solutions::None));
            if let Some(mend) = mend {
                assert_eq!(mend.puzzle.givens(), sketch.puzzle.givens());
                let part = only(mend.puzzle.layout(), &|cell| !sketch.undrawn.contains(cell));
                assert_ne!(solutions(&part), Ok(Solutions::None));
            }
        }
        Completion::BadClues { cells } => {
            assert!(
                !cells.is_empty() && cells.iter().all(|&it| sketch.puzzle.givens()[it].is_some())
            );
        }
        Completion::NoRoom { cells } => {
            assert!(!cells.is_empty() && cells.iter().all(|cell| sketch.undrawn.contains(cell)));
        }
        Completion::TooLarge | Completion::GaveUp => {}
    }
}
