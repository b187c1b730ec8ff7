//! Telling walls from inner lines by how much ink they hold, which blur does not change.

mod colour;
mod gaps;
mod weight;

pub(crate) use gaps::gap;
use weight::{Weight, weigh};

use crate::find::Grid;
use crate::mesh::Mesh;
use crate::picture::{Picture, Pyramid};
use crate::statistics::{best, mean, median, quantile};

/// The line between two cells.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub cells: [usize; 2],
    /// The natural logarithm of the odds that it is a wall.
    pub odds: f32,
    /// How much more ink the lines around it have than their kind elsewhere, as a logarithm.
    pub strength: f32,
}

/// Odds for what is beyond doubt.
const CERTAIN: f32 = 12.0;
/// Odds for a line that may be a wall under a ring, and for one that a shadow or a ring may falsify.
const UNSURE: f32 = 2.5;
const LIKELY: f32 = 4.6;
/// Odds for a wall that is thin somewhere: no doubt, but among the first to be changed.
const UNEVEN: f32 = 3.2;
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
    let ringed = colour::discount_rings(picture, grid, &sides, &mut inks);
    // On a logarithmic scale, lines that are all but invisible would seem to differ widely.
    let floor = 0.12 * quantile(inks.iter().map(|ink| ink.likely), 0.85) + 1e-4;
    let weights: Vec<f32> = inks.iter().map(|ink| (ink.likely + floor).ln()).collect();
    let pairs: Vec<[usize; 2]> = sides.iter().map(|side| side.0).collect();
    let leeway = |ink: &Weight| {
        [ink.least, ink.most].map(|bound| ((bound + floor) / (ink.likely + floor)).ln())
    };
    let leeway: Vec<[f32; 2]> = inks.iter().map(leeway).collect();
    let (mut odds, strengths) = by_weight(mesh, &pairs, &weights, &leeway)
        .unwrap_or_else(|| (by_tint(picture, mesh, &pairs), vec![0.0; pairs.len()]));
    for (line, is_covered) in ringed {
        odds[line] = odds[line].max(if is_covered { -UNSURE } else { -LIKELY });
    }
    (0..pairs.len())
        .map(|at| Line { cells: pairs[at], odds: odds[at], strength: strengths[at] })
        .collect()
}

/// The odds and the strength of each line, if the weights fall into two kinds. Each
/// may be off by its `leeway`.
fn by_weight(
    mesh: &Mesh,
    pairs: &[[usize; 2]],
    weights: &[f32],
    leeway: &[[f32; 2]],
) -> Option<(Vec<f32>, Vec<f32>)> {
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
    let odds = |(weight, [down, up]): (&f32, &[f32; 2])| {
        let over = weight - kinds.boundary();
        let least = if over + up > 0.0 { -LIKELY } else { -CERTAIN };
        // A wall holds its ink from end to end. What a digit or a shadow adds to a line does not.
        let most = (slope * (over + down + 0.5 * gap) - 1.0).clamp(UNEVEN, CERTAIN);
        (slope * over).clamp(least, most)
    };
    let mut odds: Vec<f32> = levelled.iter().zip(leeway).map(odds).collect();
    // A ring without colour looks like walls round one cell, though seldom of the usual weight.
    for cell in 0..mesh.cell_count() {
        let around: Vec<usize> = (0..pairs.len()).filter(|&at| pairs[at].contains(&cell)).collect();
        let is_odd = |&at: &usize| (levelled[at] - kinds.wall).abs() > 0.15;
        if around.iter().all(|&at| odds[at] > 0.0) && around.iter().any(is_odd) {
            around.into_iter().for_each(|at| odds[at] = odds[at].min(LIKELY));
        }
    }
    let strengths = weights.iter().zip(&levelled).map(|(weight, levelled)| weight - levelled);
    Some((odds, strengths.collect()))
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
