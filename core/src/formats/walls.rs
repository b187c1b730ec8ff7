//! A layout as one bit for each line between two cells: those to the right of cells, then those
//! below cells, each row by row. Our links and puzz.link both use this order.

use crate::{Layout, PuzzleError};

fn neighbours(width: usize, height: usize) -> impl Iterator<Item = (usize, usize)> {
    let cells = width * height;
    let across =
        (0..cells).filter(move |cell| (cell + 1) % width != 0).map(|cell| (cell, cell + 1));
    across.chain((width..cells).map(move |cell| (cell - width, cell)))
}

pub(super) fn count(width: usize, height: usize) -> usize {
    neighbours(width, height).count()
}

/// A hole has walls all round.
pub(super) fn of(layout: &Layout) -> impl Iterator<Item = bool> {
    let labels = layout.labels();
    let parts = move |(a, b): (usize, usize)| labels[a].is_none() || labels[a] != labels[b];
    neighbours(layout.width(), layout.height()).map(parts)
}

/// Whether each place is a hole.
pub(super) fn holes_of(layout: &Layout) -> impl Iterator<Item = bool> {
    layout.places().map(|place| !layout.contains(place))
}

/// The regions that `walls` and `holes` enclose. A wall that ends inside a region divides nothing.
pub(super) fn to_layout(
    width: usize,
    height: usize,
    walls: &[bool],
    holes: &[bool],
) -> Result<Layout, PuzzleError> {
    let label = |place| (holes.get(place) != Some(&true)).then_some(place);
    let mut labels: Vec<Option<usize>> = (0..width * height).map(label).collect();
    for ((a, b), _) in neighbours(width, height).zip(walls).filter(|&(_, &wall)| !wall) {
        if let (kept @ Some(_), merged @ Some(_)) = (labels[a], labels[b]) {
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        }
    }
    Layout::shaped_from_patches(width, height, &labels)
}
