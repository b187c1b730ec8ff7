//! Telling walls from inner lines by how much ink they hold, which blur does not change.

use crate::find::Grid;
use crate::mesh::{Mesh, Side};
use crate::picture::{Picture, Pyramid, View};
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
    let inks: Vec<f32> = sides.iter().map(|&(_, side)| ink(&view, side)).collect();
    // On a logarithmic scale, lines that are all but invisible would seem to differ widely.
    let floor = 0.12 * quantile(inks.iter().copied(), 0.85) + 1e-4;
    let weights: Vec<f32> = inks.iter().map(|ink| (ink + floor).ln()).collect();
    let pairs: Vec<[usize; 2]> = sides.iter().map(|side| side.0).collect();
    let odds = by_weight(mesh, &pairs, &weights).unwrap_or_else(|| by_tint(picture, mesh, &pairs));
    pairs.into_iter().zip(odds).map(|(cells, odds)| Line { cells, odds }).collect()
}

/// The width, in cells, of a black line with as much ink as this side has.
fn ink(view: &View, side: Side) -> f32 {
    const STEP: f32 = 1.0 / 64.0;
    const HALF: usize = 13;
    const SAMPLES: usize = 6;
    let in_stretch = |start: f32| {
        let profile: [f32; 2 * HALF + 1] = std::array::from_fn(|step| {
            let from = side.from + side.across * ((step as f32 - HALF as f32) * STEP);
            let along = (0..SAMPLES).map(|at| start + 0.16 * (at as f32 + 0.5) / SAMPLES as f32);
            mean(along.map(|along| view.at(from + side.along * along)))
        });
        // Each flank has its own paper, for regions may differ in colour.
        let darkest = best(HALF - 2..=HALF + 2, |&at| -profile[at]).unwrap_or(HALF);
        let flank = |values: &mut dyn Iterator<Item = &f32>| {
            let values: Vec<f32> = values.copied().collect();
            let paper = quantile(values[3..].iter().copied(), 0.8) + 1.0;
            let depth = |value: f32| 1.0 - (value + 1.0) / paper;
            let crest = depth(values[0]).max(0.0);
            let (mut sum, mut lightest) = (-crest / 2.0, crest);
            for here in values.iter().map(|&value| depth(value)) {
                // Ink that darkens again is a digit beside the line.
                if here <= 0.1 * crest || (lightest < 0.8 * crest && here > lightest + 0.08 * crest)
                {
                    break;
                }
                (sum, lightest) = (sum + here, lightest.min(here));
            }
            sum
        };
        (flank(&mut profile[darkest..].iter()) + flank(&mut profile[..=darkest].iter().rev()))
            * STEP
    };
    // Pencil or a digit can only add ink, and leaves some stretches alone.
    let mut stretches = [0.1, 0.26, 0.42, 0.58, 0.74].map(in_stretch);
    stretches.sort_by(f32::total_cmp);
    ((stretches[1] + stretches[2]) / 2.0).max(0.0)
}

/// The odds of each line, if the weights fall into two kinds.
fn by_weight(mesh: &Mesh, pairs: &[[usize; 2]], weights: &[f32]) -> Option<Vec<f32>> {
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
    let odds = |weight: &f32| (slope * (weight - kinds.boundary())).clamp(-CERTAIN, CERTAIN);
    Some(levelled.iter().map(odds).collect())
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
