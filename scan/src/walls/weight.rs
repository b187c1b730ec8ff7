//! How much ink a line holds.

use crate::mesh::Side;
use crate::picture::View;
use crate::statistics::{best, mean, quantile};

/// Across a line, samples lie this many cells apart, and this many to each side.
pub(super) const STEP: f32 = 1.0 / 64.0;
pub(super) const HALF: usize = 13;
/// Ground this much darker than that across the line is in shadow: no tint is so deep.
const SHADE: f32 = 0.74;

/// The width, in cells, of a black line with as much ink.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    /// Where the line is thinnest.
    pub least: f32,
    pub likely: f32,
    /// With the ink that may be something else's.
    pub most: f32,
}

pub(super) fn weigh(view: &View, side: Side) -> Weight {
    const SAMPLES: usize = 6;
    let in_stretch = |start: f32| {
        let profile: [f32; 2 * HALF + 1] = std::array::from_fn(|step| {
            let from = side.from + side.across * ((step as f32 - HALF as f32) * STEP);
            let along = (0..SAMPLES).map(|at| start + 0.16 * (at as f32 + 0.5) / SAMPLES as f32);
            mean(along.map(|along| view.at(from + side.along * along)))
        });
        let darkest = best(HALF - 2..=HALF + 2, |&at| -profile[at]).unwrap_or(HALF);
        let flanks: [Vec<f32>; 2] =
            [profile[darkest..].to_vec(), profile[..=darkest].iter().rev().copied().collect()];
        // Each flank has its own paper, for regions may differ in colour.
        let papers = flanks.each_ref().map(|flank| quantile(flank[3..].iter().copied(), 0.8) + 1.0);
        let ink = |papers: [f32; 2]| flank(&flanks[0], papers[0]) + flank(&flanks[1], papers[1]);
        let (darker, lighter) = (papers[0].min(papers[1]), papers[0].max(papers[1]));
        let most = ink(papers);
        // The strip between a line and the edge of a shadow beside it is no ink.
        let least = ink([darker; 2]);
        Weight { least, likely: if darker < SHADE * lighter { least } else { most }, most }
    };
    let stretches = [0.1, 0.26, 0.42, 0.58, 0.74].map(in_stretch);
    // Pencil or a digit can only add ink, and leaves some stretches alone.
    let usual = |mut inks: [f32; 5]| {
        inks.sort_by(f32::total_cmp);
        ((inks[1] + inks[2]) / 2.0).max(0.0)
    };
    Weight {
        least: stretches.iter().map(|it| it.least).fold(f32::MAX, f32::min).max(0.0),
        likely: usual(stretches.map(|it| it.likely)),
        most: usual(stretches.map(|it| it.most)),
    }
}

/// The ink from a line's crest outwards.
fn flank(values: &[f32], paper: f32) -> f32 {
    let depth = |value: f32| 1.0 - (value + 1.0) / paper;
    let crest = depth(values[0]).max(0.0);
    let (mut sum, mut lightest) = (-crest / 2.0, crest);
    for here in values.iter().map(|&value| depth(value)) {
        // Ink that darkens again is a digit beside the line.
        if here <= 0.1 * crest || (lightest < 0.8 * crest && here > lightest + 0.08 * crest) {
            break;
        }
        (sum, lightest) = (sum + here, lightest.min(here));
    }
    sum * STEP
}
