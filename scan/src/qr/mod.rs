//! QR codes that hold a puzzle's link, as our printed pages have.

mod finders;
mod symbols;

use suguru_core::Puzzle;
use suguru_core::formats::{self, Shared};

use crate::Reading;
use crate::picture::Pyramid;
use finders::Bits;

const MAX_PIXELS: usize = 5_000_000;

pub(crate) fn puzzles(pyramid: &Pyramid) -> Vec<Shared> {
    let mut found: Vec<Shared> = Vec::new();
    // Small codes need the detail of the first size, and grainy ones the calm of the next.
    let planes = pyramid.0.iter().enumerate().filter(|(_, plane)| plane.values.len() <= MAX_PIXELS);
    for (level, plane) in planes.take(3) {
        let around = &pyramid.0[(level + 4).min(pyramid.0.len() - 1)];
        for shared in symbols::texts(&Bits::of(plane, around))
            .iter()
            .filter_map(|text| formats::read(text).ok())
        {
            if !found.contains(&shared) {
                found.push(shared);
            }
        }
    }
    found
}

/// A code is exact, so it takes the place of the grid that it was printed beside.
pub(crate) fn merge(readings: &mut Vec<Reading>, Shared { puzzle, message }: Shared) {
    let twin = readings.iter().position(|reading| are_alike(&reading.puzzle, &puzzle));
    let mut entries = suguru_core::Grid::empty(puzzle.layout().area());
    let (mut mesh, mut unclear) = (None, Vec::new());
    if let Some(grid) = twin.map(|at| readings.remove(at)) {
        let fits = |cell, digit| puzzle.layout().digits_at(cell).contains(digit);
        for cell in puzzle.layout().cells().filter(|&cell| puzzle.givens()[cell].is_none()) {
            // What passed for a clue, but is not in the code, is the player's.
            let number = grid.entries[cell].or(grid.puzzle.givens()[cell]);
            entries[cell] = number.filter(|&digit| fits(cell, digit));
            if grid.unclear.contains(&cell) || entries[cell] != grid.entries[cell] {
                unclear.push(cell);
            }
        }
        mesh = grid.mesh;
    }
    let confidences = vec![1.0; puzzle.layout().area()];
    let is_shaped = puzzle.layout().has_holes();
    let (walls, doubtful_cells) = (Vec::new(), Vec::new());
    let reading = Reading {
        puzzle,
        entries,
        unclear,
        gap: None,
        mesh,
        confidences,
        walls,
        doubtful_cells,
        message,
    };
    // What was read of a shaped board is a piece of it at best.
    let count = readings.len();
    readings.retain(|other| !(is_shaped && other.gap.is_some()));
    let place = twin.unwrap_or(if readings.len() < count { 0 } else { count });
    readings.insert(place.min(readings.len()), reading);
}

fn are_alike(a: &Puzzle, b: &Puzzle) -> bool {
    let size = |puzzle: &Puzzle| (puzzle.layout().width(), puzzle.layout().height());
    let agrees = |clue: &suguru_core::Placement| a.givens()[clue.cell] == Some(clue.digit);
    size(a) == size(b)
        && 3 * b.givens().placements().filter(agrees).count() >= 2 * b.givens().placements().count()
}
