//! Each cell as a small upright square of ink, free of shadows and tints.

use crate::mesh::Mesh;
use crate::picture::{Ink, Pyramid, View};
use crate::statistics::quantile;

pub const CROP: usize = 31;
/// The share of a cell that is left out on each side.
const MARGIN: f32 = 0.06;

/// From 0 for paper to about 1 for the ink of the grid's digits, row by row.
pub type Crop = [f32; CROP * CROP];

pub(crate) struct Mark {
    pub crop: Crop,
    /// How dark the middle of the cell gets, from 0 to 1 for black.
    pub darkness: f32,
    /// The brightness of its ground, from 0 to 255.
    pub paper: f32,
}

/// Where a pixel of a crop lies in its cell.
pub(crate) fn place(pixel: usize) -> [f32; 2] {
    [pixel % CROP, pixel / CROP]
        .map(|at| MARGIN + (1.0 - 2.0 * MARGIN) * (at as f32 + 0.5) / CROP as f32)
}

/// The pixels that no wall reaches.
pub(crate) fn middle() -> impl Iterator<Item = usize> {
    (5..CROP - 5).flat_map(|y| (6..CROP - 6).map(move |x| y * CROP + x))
}

/// Whether there is nothing in the cell that could be a number.
pub fn is_bare(crop: &Crop) -> bool {
    middle().all(|pixel| crop[pixel] < 0.33)
}

pub(crate) fn marks(pyramid: &Pyramid, mesh: &Mesh, ink: Ink) -> Vec<Mark> {
    let view = pyramid.view(ink, mesh.cell_size(), 28.0);
    let mut marks: Vec<Mark> = (0..mesh.cell_count()).map(|cell| mark(&view, mesh, cell)).collect();
    // Faint marks are brought only halfway up: they may be pencil, or print from the other side.
    let boldest = quantile(marks.iter().map(|mark| mark.darkness), 0.97);
    for mark in &mut marks {
        let full = (mark.darkness * mark.darkness.max(0.7 * boldest)).sqrt().max(0.1);
        mark.crop.iter_mut().for_each(|value| *value = (*value / full).clamp(0.0, 1.25));
    }
    marks
}

fn mark(view: &View, mesh: &Mesh, cell: usize) -> Mark {
    let seen: Crop = std::array::from_fn(|pixel| {
        let [x, y] = place(pixel);
        view.at(mesh.in_cell(cell, x, y))
    });
    let paper = paper(&seen);
    let crop: Crop = std::array::from_fn(|at| (paper[at] - seen[at]) / (paper[at] + 8.0));
    // Grain makes the paper look lighter than it is.
    let grain = quantile(crop, 0.3);
    let crop = crop.map(|value| value - grain);
    let darkness = quantile(middle().map(|pixel| crop[pixel]), 0.975);
    Mark { crop, darkness, paper: paper[CROP * CROP / 2] }
}

/// The cell with every stroke filled in from the paper beside it. The edge of a shadow stays.
fn paper(seen: &Crop) -> Crop {
    const REACH: usize = 6;
    // Each pass works down the columns and mirrors the square, so two passes do both directions.
    fn pass(values: Crop, pick: impl Fn(f32, f32) -> f32) -> Crop {
        let rows = values.as_chunks::<CROP>().0;
        let mut mirrored = values;
        for y in 0..CROP {
            let mut picked = rows[y];
            for row in &rows[y.saturating_sub(REACH)..CROP.min(y + REACH + 1)] {
                picked.iter_mut().zip(row).for_each(|(a, &b)| *a = pick(*a, b));
            }
            (0..CROP).for_each(|x| mirrored[x * CROP + y] = picked[x]);
        }
        mirrored
    }
    let lighter = |a, b| if a > b { a } else { b };
    let darker = |a, b| if a < b { a } else { b };
    pass(pass(pass(pass(*seen, lighter), lighter), darker), darker)
}

/// The crop a quarter turn clockwise.
pub fn turned(crop: &Crop) -> Crop {
    std::array::from_fn(|at| crop[(CROP - 1 - at % CROP) * CROP + at / CROP])
}
