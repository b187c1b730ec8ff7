//! Telling walls from inner lines by how much ink they hold, which blur does not change.

mod colour;
mod weight;

use weight::{Weight, weigh};

use crate::find::Grid;
use crate::mesh::{Mesh, Side};
use crate::picture::{Picture, Pyramid};
use crate::statistics::{best, mean, median, quantile};

/// The line between two cells.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub cells: [usize; 2],
    /// The natural logarithm of the odds that it is a wall.
    pub odds: f32,
}

/// Odds for what is beyond doubt.
const CERTAIN: f32 = 12.0;
/// Odds for a line that may be a wall under a ring, and at the edge of a shadow.
const UNSURE: f32 = 2.5;
const LIKELY: f32 = 4.6;
/// Walls have at least this much more ink than inner lines, as a logarithm.
const LEAST_GAP: f32 = 0.3;

pub(crate) fn lines(picture: &Picture, pyramid: &Pyramid, grid: &Grid) -> Vec<Line> {
    let mesh = &grid.mesh;
    let view = pyramid.view(grid.ink, mesh.cell_size(), 36.0);
    let mut sides = Vec::new();
    for cell in 0..mesh.cell_count() {
        let (column, row) = (cell % mesh.width, cell / mesh.width);
        sides.extend((column > 0).then(|| ([cell - 1, cell], mesh.left_of(column, row))));
        sides.extend((row > 0).then(|| ([cell - mesh.width, cell], mesh.top_of(column, row))));
    }
    let mut inks: Vec<Weight> = sides.iter().map(|&(_, side)| weigh(&view, side)).collect();
    let covered = colour::discount_rings(picture, grid, &sides, &mut inks);
    // On a logarithmic scale, lines that are all but invisible would seem to differ widely.
    let floor = 0.12 * quantile(inks.iter().map(|ink| ink.likely), 0.85) + 1e-4;
    let weights: Vec<f32> = inks.iter().map(|ink| (ink.likely + floor).ln()).collect();
    let pairs: Vec<[usize; 2]> = sides.iter().map(|side| side.0).collect();
    let leeway: Vec<f32> =
        inks.iter().zip(&weights).map(|(ink, weight)| (ink.most + floor).ln() - weight).collect();
    let mut odds = by_weight(mesh, &pairs, &weights, &leeway)
        .unwrap_or_else(|| by_tint(picture, mesh, &pairs));
    covered.into_iter().for_each(|line| odds[line] = odds[line].max(-UNSURE));
    pairs.into_iter().zip(odds).map(|(cells, odds)| Line { cells, odds }).collect()
}

/// The cells along a border that has thin lines in it, with the picture's edge just beyond.
pub(crate) fn cut_off(pyramid: &Pyramid, Grid { mesh, ink }: &Grid) -> Vec<usize> {
    let view = pyramid.view(*ink, mesh.cell_size(), 36.0);
    let (width, height) = (mesh.width, mesh.height);
    let wall = quantile(mesh.sides().step_by(2).map(|side| weigh(&view, side).likely), 0.8);
    let borders: [Vec<(usize, Side)>; 4] = [
        (0..width).map(|x| (x, mesh.top_of(x, 0))).collect(),
        (0..width).map(|x| ((height - 1) * width + x, mesh.top_of(x, height))).collect(),
        (0..height).map(|y| (y * width, mesh.left_of(0, y))).collect(),
        (0..height).map(|y| (y * width + width - 1, mesh.left_of(width, y))).collect(),
    ];
    let is_open = |&&(_, side): &&(usize, Side)| {
        let shows = |by: f32| view.holds(side.from + side.along * 0.5 + side.across * by, 0.0);
        // A picture that is cropped to the border has only part of it.
        let is_flush = shows(-0.1) != shows(0.1);
        !(is_flush || shows(-1.1) && shows(1.1)) && weigh(&view, side).likely < 0.35 * wall
    };
    let open = borders
        .iter()
        .map(|border| (border.len(), border.iter().filter(is_open).collect::<Vec<_>>()));
    open.filter(|(all, open)| 8 * open.len() > *all)
        .flat_map(|(_, open)| open)
        .map(|it| it.0)
        .collect()
}

/// The odds of each line, if the weights fall into two kinds. Each may be heavier by its `leeway`.
fn by_weight(
    mesh: &Mesh,
    pairs: &[[usize; 2]],
    weights: &[f32],
    leeway: &[f32],
) -> Option<Vec<f32>> {
    let mut levelled = weights.to_vec();
    let mut kinds = Kinds::of(weights)?;
    // Focus and glare vary over a page, and a shaken camera blurs one direction more.
    for _ in 0..3 {
        let excess: Vec<f32> =
            (0..pairs.len()).map(|at| weights[at] - kinds.nearest(levelled[at])).collect();
        for (at, &[a, b]) in pairs.iter().enumerate() {
            let (mut sum, mut count) = (0.0, 1.5);
            for (other, &[c, d]) in pairs.iter().enumerate().filter(|&(other, _)| other != at) {
                let (columns, rows) = (
                    (a % mesh.width).abs_diff(c % mesh.width),
                    (a / mesh.width).abs_diff(c / mesh.width),
                );
                let likeness = if b - a == d - c { 1.0 } else { 0.3 };
                let say = likeness / (1.0 + (columns * columns + rows * rows) as f32 / 3.0).powi(2);
                sum += say * excess[other];
                count += say;
            }
            levelled[at] = weights[at] - sum / count;
        }
        kinds = Kinds::of(&levelled)?;
    }
    let gap = kinds.wall - kinds.thin;
    let spread = mean(levelled.iter().map(|&w| (w - kinds.nearest(w)).powi(2))).sqrt();
    if gap < LEAST_GAP || gap < 3.2 * spread {
        return None;
    }
    // However tidy the two kinds are, a line halfway between them is doubtful.
    let slope = gap / spread.max(gap / 5.0).powi(2);
    let odds = |(weight, leeway): (&f32, &f32)| {
        let over = weight - kinds.boundary();
        let least = if over + leeway > 0.0 { -LIKELY } else { -CERTAIN };
        (slope * over).clamp(least, CERTAIN)
    };
    Some(levelled.iter().zip(leeway).map(odds).collect())
}

/// The usual weights of inner lines and of walls.
struct Kinds {
    thin: f32,
    wall: f32,
}

impl Kinds {
    /// Splits the weights where the two sides differ most.
    fn of(weights: &[f32]) -> Option<Kinds> {
        let mut sorted = weights.to_vec();
        sorted.sort_by(f32::total_cmp);
        let count = sorted.len();
        let difference = |&at: &usize| {
            let gap = mean(sorted[at..].iter().copied()) - mean(sorted[..at].iter().copied());
            (at * (count - at)) as f32 * gap * gap
        };
        let split = best((count / 8).max(1)..count - count / 8, difference)?;
        Some(Kinds { thin: sorted[split / 2], wall: sorted[(split + count) / 2] })
    }

    fn boundary(&self) -> f32 {
        (self.thin + self.wall) / 2.0
    }

    fn nearest(&self, weight: f32) -> f32 {
        if weight > self.boundary() { self.wall } else { self.thin }
    }
}

/// Where all lines look alike, only colour can mark the regions. That is never beyond doubt.
fn by_tint(picture: &Picture, mesh: &Mesh, pairs: &[[usize; 2]]) -> Vec<f32> {
    let tint = |cell| -> [f32; 3] {
        let places = (0..36).map(|at| [at % 6, at / 6].map(|step| 0.15 + 0.14 * step as f32));
        let colours: Vec<_> =
            places.map(|[x, y]| picture.colour(mesh.in_cell(cell, x, y))).collect();
        std::array::from_fn(|channel| (median(colours.iter().map(|c| c[channel])) + 24.0).ln())
    };
    let tints: Vec<[f32; 3]> = (0..mesh.cell_count()).map(tint).collect();
    let change = |&[a, b]: &[usize; 2]| (0..3).map(|c| (tints[a][c] - tints[b][c]).abs()).sum();
    let changes: Vec<f32> = pairs.iter().map(change).collect();
    let boundary = (3.0 * quantile(changes.iter().copied(), 0.25)).max(0.05);
    changes.iter().map(|change| (3.0 * (change / boundary).ln()).clamp(-2.5, 2.5)).collect()
}
