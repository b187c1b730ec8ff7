//! The grid between four corners that a person has marked.

use suguru_core::MAX_SIDE;

use super::fit::fit;
use super::grow::polished;
use super::ridge::{FAR, seek};
use super::{CELL_PIXELS, Grid, MIN_SIDE};
use crate::Point;
use crate::mesh::Mesh;
use crate::picture::{Ink, Pyramid};
use crate::statistics::mean;

/// Lines alone do not settle the count: to cells of half the size, digits look like lines.
const COUNTS_A_SIDE: usize = 2;

/// What the grid may be, the likeliest first. The corners may come in any order, and be a little off.
pub fn between(pyramid: &Pyramid, inks: &[Ink], mut corners: [Point; 4]) -> Vec<Grid> {
    let centre = corners.into_iter().fold(Point::default(), |sum, corner| sum + corner * 0.25);
    let angle = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
    corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    let [a, b, c, d] = corners;
    let turn = |at: usize| {
        let [before, corner, after] = [at, at + 1, at + 2].map(|at| corners[at % 4]);
        (corner - before).cross(after - corner)
    };
    let is_near = |corner: &Point| corner.length() < 1e6;
    if !corners.iter().all(is_near) || !(0..4).all(|at| turn(at) > 400.0) {
        return Vec::new();
    }
    let mut sizes = Vec::new();
    for &ink in inks {
        let widths = count_rows(pyramid, ink, [d, a, b, c]);
        for (height, down) in count_rows(pyramid, ink, [a, b, c, d]) {
            sizes.extend(widths.iter().map(|&(width, across)| (down + across, ink, width, height)));
        }
    }
    sizes.sort_by(|a, b| b.0.total_cmp(&a.0));
    let grids = sizes.into_iter().map(|(_, ink, width, height)| {
        let mut mesh = in_perspective(corners, width, height);
        let view = pyramid.view(ink, mesh.cell_size(), CELL_PIXELS);
        fit(&view, &mut mesh, FAR);
        fit(&view, &mut mesh, FAR);
        Grid { mesh: polished(&view, mesh), ink }
    });
    grids.collect()
}

/// The numbers of rows at which lines are best found where they should be and not in between.
fn count_rows(pyramid: &Pyramid, ink: Ink, corners: [Point; 4]) -> Vec<(usize, f32)> {
    let [a, b, c, d] = corners;
    let shape = ((b - a).length() + (c - d).length()) / ((d - a).length() + (c - b).length());
    let score = |rows: usize| {
        let columns = ((rows as f32 * shape) as usize).clamp(2, MAX_SIDE);
        let mesh = in_perspective(corners, columns, rows);
        let view = pyramid.view(ink, mesh.cell_size(), CELL_PIXELS);
        let line = |row, below: f32| {
            mean(mesh.line(row).map(|side| {
                let middle = side.from + side.along * 0.5 + side.across * below;
                let sighting =
                    seek(&view, middle, &[side.along, side.along * -1.0], side.across, FAR);
                sighting.weight / (1.0 + (sighting.offset / 0.15).powi(2))
            }))
        };
        // A third of a line will do, since the walls may be all that shows.
        let found: f32 = (1..rows).map(|row| line(row, 0.0) - 0.2).sum();
        found - (0..rows).map(|row| line(row, 0.5)).sum::<f32>()
    };
    let mut counts: Vec<_> = (MIN_SIDE..=MAX_SIDE).map(|rows| (rows, score(rows))).collect();
    counts.sort_by(|a, b| b.1.total_cmp(&a.1));
    counts.truncate(COUNTS_A_SIDE);
    counts
}

/// Equal cells as a camera sees them. The diagonals' crossing tells how near each corner is.
fn in_perspective(corners: [Point; 4], width: usize, height: usize) -> Mesh {
    let [a, b, c, d] = corners;
    let both = (c - a).cross(d - b);
    let (along_ac, along_bd) = ((b - a).cross(d - b) / both, (b - a).cross(c - a) / both);
    let depths = [along_ac, along_bd, 1.0 - along_ac, 1.0 - along_bd].map(f32::recip);
    Mesh::new(width, height, |column, row| {
        let (x, y) = (column as f32 / width as f32, row as f32 / height as f32);
        let shares = [(1.0 - x) * (1.0 - y), x * (1.0 - y), x * y, (1.0 - x) * y];
        let weights: [f32; 4] = std::array::from_fn(|at| shares[at] * depths[at]);
        let sum = (0..4).fold(Point::default(), |sum, at| sum + corners[at] * weights[at]);
        sum * weights.iter().sum::<f32>().recip()
    })
}
