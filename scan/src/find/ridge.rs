//! Measuring a printed line: where it runs, and how clearly.

use crate::Point;
use crate::mesh::Side;
use crate::picture::View;
use crate::statistics::{best, mean};

/// Lines are sampled across in steps of this share of a cell.
const STEP: f32 = 1.0 / 32.0;
/// Paper is looked for within this many steps of a line.
const FLANK: usize = 5;
/// The furthest that a line is sought from where it is expected, in steps.
pub const FAR: usize = 8;
pub const NEAR: usize = 3;
/// Keeps noise in a black shadow from counting as contrast.
const DARKEST_PAPER: f32 = 24.0;

type Ridge = [f32; 2 * FAR + 1];

/// For each offset within `reach`: how much darker a stretch of the side is there than the paper
/// on both of its flanks, as a share of the paper's brightness.
fn ridge(view: &View, side: Side, stretch: [f32; 2], reach: usize) -> Ridge {
    const SAMPLES: usize = 4;
    let mut profile = [0.0; 2 * (FAR + FLANK) + 1];
    let half = reach + FLANK;
    for sample in 0..SAMPLES {
        let along = stretch[0] + (stretch[1] - stretch[0]) * (sample as f32 + 0.5) / SAMPLES as f32;
        let start = side.from + side.along * along - side.across * (half as f32 * STEP);
        view.add_run(start, side.across * STEP, &mut profile[..=2 * half]);
    }
    let profile = profile.map(|sum| sum / SAMPLES as f32);
    let lightest = |flank: &[f32]| flank.iter().fold(0.0, |a, &b| if a > b { a } else { b });
    let mut ridge = Ridge::default();
    for (depth, window) in ridge.iter_mut().zip(profile[..=2 * half].windows(2 * FLANK + 1)) {
        let paper = lightest(&window[..FLANK]).min(lightest(&window[FLANK + 1..]));
        *depth = ((paper - window[FLANK]) / (paper + DARKEST_PAPER)).max(0.0);
    }
    ridge
}

/// A line runs through every stretch, which a digit or a word beside it does not.
fn unbroken(view: &View, side: Side, stretches: &[[f32; 2]], reach: usize) -> Ridge {
    let ridges = stretches.iter().map(|&stretch| ridge(view, side, stretch, reach));
    ridges.fold([1.0; 2 * FAR + 1], |a, b| std::array::from_fn(|at| a[at].min(b[at])))
}

/// The contrast of the line along a cell's side, or nearly 0 if there is none.
pub fn contrast(view: &View, side: Side) -> f32 {
    let stretches = [[0.08, 0.29], [0.29, 0.5], [0.5, 0.71], [0.71, 0.92]];
    unbroken(view, side, &stretches, 2).into_iter().fold(0.0, f32::max)
}

/// The mean contrast along a cell's side, to which even a few dashes add.
pub fn trace(view: &View, side: Side) -> f32 {
    const REACH: usize = 4;
    let stretches = [[0.12, 0.29], [0.29, 0.5], [0.5, 0.69], [0.69, 0.88]];
    let ridges = stretches.map(|stretch| ridge(view, side, stretch, REACH));
    (0..=2 * REACH).map(|at| mean(ridges.iter().map(|ridge| ridge[at]))).fold(0.0, f32::max)
}

/// The contrast of anything that runs right across the cell after `side`, which no digit does.
pub fn stripes(view: &View, side: Side) -> f32 {
    let middle = Side { from: side.from + side.across * 0.5, ..side };
    unbroken(view, middle, &[[0.06, 0.2], [0.35, 0.65], [0.8, 0.94]], FAR)
        .into_iter()
        .fold(0.0, f32::max)
}

/// `None` for a side that is off the picture, or on its very edge.
pub fn visible_contrast(view: &View, side: Side) -> Option<f32> {
    let middle = side.from + side.along * 0.5;
    view.holds(middle, 0.08 * side.across.length()).then(|| contrast(view, side))
}

/// Where a line was found, and from 0 to 1 how surely.
#[derive(Clone, Copy)]
pub struct Sighting {
    /// As a share of the step across.
    pub offset: f32,
    pub weight: f32,
}

/// Seeks the line that leaves the crossing near `from` along each of `arms`.
pub fn seek(view: &View, from: Point, arms: &[Point], across: Point, reach: usize) -> Sighting {
    let mut total = Ridge::default();
    for &along in arms {
        let arm = unbroken(view, Side { from, along, across }, &[[0.08, 0.3], [0.3, 0.55]], reach);
        for (sum, depth) in total.iter_mut().zip(arm) {
            *sum += depth / arms.len() as f32;
        }
    }
    let total = &total[..=2 * reach];
    let offset = |at: usize| (at as f32 - reach as f32) * STEP;
    let nearness = |at: usize| 1.0 / (1.0 + (offset(at) / 0.15).powi(2));
    let peak = best(0..total.len(), |&at| total[at] * nearness(at)).unwrap_or(reach);
    // The middle of the crest, since a thick line has no single darkest step.
    let floor = total[peak] * 0.6;
    let first = (0..peak).rfind(|&at| total[at] <= floor).map_or(0, |at| at + 1);
    let crest = (first..total.len()).take_while(|&at| total[at] > floor);
    let (moment, mass) = crest.fold((0.0, 1e-9), |(moment, mass), at| {
        (moment + offset(at) * (total[at] - floor), mass + total[at] - floor)
    });
    let squared = total[peak] * total[peak];
    Sighting { offset: moment / mass, weight: squared / (squared + 0.015 * 0.015) }
}
