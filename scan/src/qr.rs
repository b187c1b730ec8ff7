//! QR codes that hold a puzzle's link, as our printed pages have.

use suguru_core::Puzzle;
use suguru_core::formats::{self, Shared};

use crate::Reading;
use crate::picture::{Plane, Pyramid};

const MAX_PIXELS: usize = 5_000_000;

pub(crate) fn puzzles(pyramid: &Pyramid) -> Vec<Shared> {
    let mut found: Vec<Shared> = Vec::new();
    // Small codes need the detail of the first size, and grainy ones the calm of the second.
    for plane in pyramid.0.iter().filter(|plane| plane.values.len() <= MAX_PIXELS).take(2) {
        for shared in texts(plane).iter().filter_map(|text| formats::read(text).ok()) {
            if !found.contains(&shared) {
                found.push(shared);
            }
        }
    }
    found
}

fn texts(plane: &Plane) -> Vec<String> {
    let Plane { width, height, values } = plane;
    let mut image =
        rqrr::PreparedImage::prepare_from_greyscale(*width, *height, |x, y| values[y * width + x]);
    image.detect_grids().iter().filter_map(|code| Some(code.decode().ok()?.1)).collect()
}

/// A code is exact, so it takes the place of the grid that it was printed beside.
pub(crate) fn merge(readings: &mut Vec<Reading>, Shared { puzzle, challenge }: Shared) {
    let twin = readings.iter().position(|reading| are_alike(&reading.puzzle, &puzzle));
    let mesh = twin.and_then(|at| readings.remove(at).mesh);
    let confidences = vec![1.0; puzzle.layout().cell_count()];
    let (walls, doubtful_cells) = (Vec::new(), Vec::new());
    let reading = Reading { puzzle, mesh, confidences, walls, doubtful_cells, challenge };
    readings.insert(twin.unwrap_or(0), reading);
}

fn are_alike(a: &Puzzle, b: &Puzzle) -> bool {
    let size = |puzzle: &Puzzle| (puzzle.layout().width(), puzzle.layout().height());
    let agrees = |clue: &suguru_core::Placement| a.givens()[clue.cell] == Some(clue.digit);
    size(a) == size(b)
        && 3 * b.givens().placements().filter(agrees).count() >= 2 * b.givens().placements().count()
}
