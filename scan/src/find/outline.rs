//! Every wall joins the border. So where the inner lines are too faint to follow, one large piece
//! of ink still gives the grid's corners.

use super::Grid;
use super::seeds::{DEPTHS, corners_of, for_each_patch, line_depths};
use crate::Point;
use crate::mesh::Mesh;
use crate::picture::{Ink, Pyramid};

/// Outlines are sought at the two largest sizes within this, since no line there may be thick.
const PIXELS: usize = 700_000;
const LEAST_SIDE: f32 = 50.0;
const MOST: usize = 3;

/// The largest four-sided webs of lines, each as a mesh of one cell.
pub fn outlines(pyramid: &Pyramid) -> Vec<Grid> {
    let mut found: Vec<Grid> = Vec::new();
    let planes = pyramid.0.iter().enumerate().filter(|(_, plane)| plane.values.len() <= PIXELS);
    for (level, plane) in planes.take(2) {
        for ink in [Ink::Dark, Ink::Light] {
            let is_ink = line_depths(plane, ink).iter().map(|&depth| depth >= DEPTHS[0]).collect();
            for_each_patch(is_ink, plane.width, 300..=PIXELS / 4, |pixels| {
                found.extend(as_web(pixels, (1 << level) as f32).map(|mesh| Grid { mesh, ink }));
            });
        }
    }
    found.sort_by(|a, b| b.mesh.area().total_cmp(&a.mesh.area()));
    found.dedup_by(|smaller, larger| {
        smaller.ink == larger.ink && smaller.mesh.has_corners_of(&larger.mesh)
    });
    found.truncate(MOST);
    found
}

fn as_web(pixels: &[Point], scale: f32) -> Option<Mesh> {
    let [a, b, c, d] = corners_of(pixels)?;
    let sides = [(a, b), (b, c), (c, d), (d, a)];
    let shortest = sides.iter().map(|&(from, to)| (to - from).length()).fold(f32::MAX, f32::min);
    let is_within = |pixel: &&Point| {
        let depth =
            |&(from, to): &(Point, Point)| (to - from).cross(**pixel - from) / (to - from).length();
        sides.iter().all(|side| depth(side) > 0.08 * shortest)
    };
    // A frame has no ink within it.
    let is_web =
        shortest > LEAST_SIDE && 5 * pixels.iter().filter(is_within).count() > pixels.len();
    is_web.then(|| Mesh::new(1, 1, |x, y| [[a, b], [d, c]][y][x] * scale))
}
