//! Growing one cell into the whole grid, a row or a column at a time.
//!
//! Only the lines decide where the grid ends, so text, frames and other grids may touch it.

use suguru_core::MAX_SIDE;

use super::border::is_closed;
use super::fit::{fit, fit_line, smooth};
use super::ridge::{FAR, NEAR, contrast, visible_contrast};
use crate::Point;
use crate::mesh::{Mesh, Side};
use crate::picture::View;
use crate::statistics::{mean, quantile};

/// The grid around `cell`, if that is a cell. It may reach beyond the grid.
pub fn grow(view: &View, mut cell: Mesh) -> Option<Mesh> {
    fit(view, &mut cell, FAR);
    fit(view, &mut cell, NEAR);
    let mut contrasts: Vec<f32> = cell.sides().map(|side| contrast(view, side)).collect();
    if !is_regular(&cell, 0) || contrasts.iter().any(|&contrast| contrast < FAINTEST) {
        return None;
    }
    let mut mesh = cell;
    // Plain rows go first: the longer a side is, the less a doubtful row can be chance.
    for demand in [0.8, 0.5, BARELY] {
        let mut refusals = 0;
        while refusals < 4 {
            let enough = enough_contrast(&contrasts);
            let is_worth_trying = demand > BARELY || (mesh.width > 2 && !is_closed(view, &mesh));
            match is_worth_trying.then(|| extended(view, &mesh, enough, demand)).flatten() {
                Some((larger, more)) => {
                    (mesh, refusals) = (larger, 0);
                    contrasts.extend(more);
                }
                None => refusals += 1,
            }
            mesh = mesh.turned();
        }
    }
    Some(mesh)
}

pub fn polished(view: &View, mut mesh: Mesh) -> Mesh {
    if mesh.width > 1 && mesh.height > 1 {
        mesh = smooth(&mesh);
        fit(view, &mut mesh, NEAR);
    }
    mesh
}

/// A grid with no wall at its end goes on, so any trace of a further row will do.
const BARELY: f32 = 0.25;
/// Less contrast than this is the grain of the paper.
const FAINTEST: f32 = 0.008;

/// What counts as a line in a grid with these lines. Print from the other side is fainter.
pub fn enough_contrast(contrasts: &[f32]) -> f32 {
    (0.3 * quantile(contrasts.iter().copied(), 0.25)).clamp(FAINTEST, 0.04)
}

/// From 0 to 1: the share of these sides that are printed.
fn printed(contrasts: &[f32], enough: f32) -> f32 {
    mean(contrasts.iter().map(|contrast| (contrast / enough - 0.5).clamp(0.0, 1.0)))
}

/// With one more row at the bottom, printed or not.
fn with_a_row(view: &View, mesh: &Mesh) -> Mesh {
    let last = mesh.height;
    let mut larger = mesh.clone();
    larger.height += 1;
    larger.crossings.extend((0..=mesh.width).map(|column| {
        let near = column.saturating_sub(1)..mesh.width.min(column + 1) + 1;
        let share = 1.0 / near.len() as f32;
        let step = near.fold(Point::default(), |sum, near| sum + mesh.down(near, last) * share);
        mesh.at(column, last) + step.towards(mesh.down(column, last - 1), 0.4)
    }));
    fit_line(view, &mut larger, last + 1, FAR);
    fit_line(view, &mut larger, last + 1, NEAR);
    larger
}

/// With one more row at the bottom, if a line runs round that row. Its inner lines need not show.
pub fn with_a_framed_row(view: &View, mesh: &Mesh) -> Option<Mesh> {
    let (larger, last) = (with_a_row(view, mesh), mesh.height);
    let enough = 2.0 * enough_contrast(&visible_contrasts(view, mesh.sides()));
    let ends = [0, mesh.width].map(|column| contrast(view, larger.left_of(column, last)));
    let is_framed = is_regular(&larger, last)
        && printed(&ends, enough) > 0.45
        && printed(&visible_contrasts(view, larger.line(last + 1)), enough) > 0.5;
    is_framed.then(|| polished(view, larger))
}

/// The mesh with one more row at the bottom, and the contrasts of the new sides.
fn extended(view: &View, mesh: &Mesh, enough: f32, demand: f32) -> Option<(Mesh, Vec<f32>)> {
    let last = mesh.height;
    if last > MAX_SIDE + 2 {
        return None;
    }
    let larger = with_a_row(view, mesh);
    let rungs = visible_contrasts(view, larger.rungs(last));
    let line = visible_contrasts(view, larger.line(last + 1));
    let is_in_view = |column| view.holds(larger.in_cell(last * mesh.width + column, 0.5, 0.7), 0.0);
    let is_row = 2 * (0..mesh.width).filter(|&column| is_in_view(column)).count() > mesh.width
        && is_regular(&larger, last)
        && printed(&rungs, enough) > demand
        // A picture may be cropped so closely that the border is gone.
        && (printed(&line, enough) > demand || (line.is_empty() && rungs.len() > 2));
    is_row.then(|| (larger, [rungs, line].concat()))
}

fn visible_contrasts(view: &View, sides: impl Iterator<Item = Side>) -> Vec<f32> {
    sides.filter_map(|side| visible_contrast(view, side)).collect()
}

/// Whether the cells of `row` are roughly square, even in a slanted view.
fn is_regular(mesh: &Mesh, row: usize) -> bool {
    (0..mesh.width).all(|column| {
        let (right, down) = (mesh.top_of(column, row + 1).along, mesh.left_of(column, row).along);
        let (width, height) = (right.length(), down.length());
        right.cross(down) > 0.7 * width * height && (0.45..2.2).contains(&(width / height))
    })
}
