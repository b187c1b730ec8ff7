//! Moving a mesh's crossings onto the printed lines.

use super::ridge::{Sighting, seek};
use crate::Point;
use crate::mesh::Mesh;
use crate::picture::View;
use crate::statistics::{mean, median};

/// Fits the crossings of the horizontal line `row`, seeking each within `reach`.
pub fn fit_line(view: &View, mesh: &mut Mesh, row: usize, reach: usize) {
    let (mut level, mut upright) = (Vec::new(), Vec::new());
    for column in 0..=mesh.width {
        let from = mesh.at(column, row);
        let arms = |ends: [Option<(usize, usize)>; 2]| -> Vec<Point> {
            let ends = ends.into_iter().flatten();
            let inside = ends.filter(|&(column, row)| column <= mesh.width && row <= mesh.height);
            inside.map(|(column, row)| mesh.at(column, row) - from).collect()
        };
        let sideways = arms([column.checked_sub(1).map(|c| (c, row)), Some((column + 1, row))]);
        let up_and_down = arms([row.checked_sub(1).map(|r| (column, r)), Some((column, row + 1))]);
        level.push(seek(view, from, &sideways, mesh.down(column, row), reach));
        upright.push(seek(view, from, &up_and_down, mesh.right(column, row), reach));
    }
    let fitted: Vec<Point> = (0..=mesh.width)
        .map(|column| {
            mesh.at(column, row)
                + mesh.down(column, row) * agreed(&level, column)
                + mesh.right(column, row) * agreed(&upright, column)
        })
        .collect();
    mesh.crossings[row * (mesh.width + 1)..][..fitted.len()].copy_from_slice(&fitted);
}

/// Neighbouring crossings are off by much the same, so they speak for one that is unclear or odd.
fn agreed(sightings: &[Sighting], at: usize) -> f32 {
    let near = &sightings[at.saturating_sub(2)..sightings.len().min(at + 3)];
    let clear = || near.iter().filter(|near| near.weight > 0.4).map(|near| near.offset);
    let own = sightings[at];
    if clear().count() < 3 {
        return own.offset * own.weight + mean(clear()) * (1.0 - own.weight);
    }
    let usual = median(clear());
    let trust = own.weight / (1.0 + ((own.offset - usual) / 0.09).powi(4));
    usual + (own.offset - usual) * trust
}

pub fn fit(view: &View, mesh: &mut Mesh, reach: usize) {
    (0..=mesh.height).for_each(|row| fit_line(view, mesh, row, reach));
}

/// Paper bends gently: a crossing far from where the cells around it would put it goes there.
pub fn smooth(mesh: &Mesh) -> Mesh {
    Mesh::new(mesh.width, mesh.height, |column, row| {
        let beside = |at: usize, last| [at.checked_sub(1), (at < last).then_some(at + 1)];
        let mut expected = Vec::new();
        for c in beside(column, mesh.width).into_iter().flatten() {
            for r in beside(row, mesh.height).into_iter().flatten() {
                expected.push(mesh.at(c, row) + mesh.at(column, r) - mesh.at(c, r));
            }
        }
        let own = mesh.at(column, row);
        let tolerance = 0.08 * mesh.right(column, row).length();
        if expected.iter().any(|&place| (place - own).length() < tolerance) {
            return own;
        }
        Point::new(mean(expected.iter().map(|p| p.x)), mean(expected.iter().map(|p| p.y)))
    })
}
