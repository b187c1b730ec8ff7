//! A printed digit is the same each time it appears, which no hand can match.

use super::Inked;
use super::crop::{CROP, Crop};
use crate::statistics::quantile;

/// The surest few of a digit are enough to compare with.
const MODELS: usize = 6;

/// Makes type likelier for a digit that has a twin, and less likely if all the typed ones differ.
pub(super) fn compare(inked: &mut [Inked]) {
    let clues: Vec<_> = inked.iter().map(Inked::clue).collect();
    let mut order: Vec<usize> = (0..inked.len()).filter(|&at| clues[at].odds() > -6.0).collect();
    order.sort_by(|&a, &b| clues[b].odds().total_cmp(&clues[a].odds()));
    let mut differences = Vec::new();
    for &at in &order {
        let is_model = |&&other: &&usize| {
            let model = &clues[other];
            other != at && model.odds() > 2.0 && model.likeliest() == clues[at].likeliest_digit()
        };
        let models = order.iter().filter(is_model).take(MODELS);
        let nearest =
            models.map(|&model| difference(&inked[model].mark.crop, &inked[at].mark.crop));
        differences.extend(nearest.min_by(f32::total_cmp).map(|difference| (at, difference)));
    }
    if differences.len() < 3 {
        return;
    }
    // What blur, grain and the grid's fit do to true twins in this picture.
    let surer_half = &differences[..differences.len().div_ceil(2)];
    let usual = quantile(surer_half.iter().map(|pair| pair.1), 0.5).min(0.06) + 0.012;
    for (at, difference) in differences {
        inked[at].favour_type((-4.0 * (difference / (2.2 * usual)).ln()).clamp(-4.0, 4.0));
    }
}

/// One less the correlation of the crops' middles, where they fit best.
fn difference(a: &Crop, b: &Crop) -> f32 {
    const REACH: usize = 2;
    const SIDE: usize = CROP - 8;
    fn window(crop: &Crop, x: usize, y: usize) -> impl Iterator<Item = &f32> {
        (y..y + SIDE).flat_map(move |y| &crop[y * CROP + x + 1..][..SIDE - 2])
    }
    let correlation = |x, y| {
        let sums = window(a, 4, 4).zip(window(b, x, y)).fold([0.0; 5], |sums, (a, b)| {
            [sums[0] + a, sums[1] + b, sums[2] + a * a, sums[3] + b * b, sums[4] + a * b]
        });
        let [a, b, aa, bb, ab] = sums.map(|sum| sum / (SIDE * (SIDE - 2)) as f32);
        (ab - a * b) / ((aa - a * a) * (bb - b * b)).max(1e-9).sqrt()
    };
    let shifts = (4 - REACH..=4 + REACH).flat_map(|x| (4 - REACH..=4 + REACH).map(move |y| (x, y)));
    (1.0 - shifts.map(|(x, y)| correlation(x, y)).fold(0.0, f32::max)).max(1e-3)
}
