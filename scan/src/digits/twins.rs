//! A printed digit is the same each time it appears, which no hand can match.

use super::Scores;
use super::crop::{CROP, Crop, Mark};
use crate::statistics::median;

/// The surest few of a digit are enough to compare with.
const MODELS: usize = 4;

/// Makes a digit likelier if a surer one is its twin, and less likely if the surer ones all differ.
pub(super) fn compare(marks: &[Mark], scores: &mut [Scores]) {
    let mut inked: Vec<usize> =
        (0..marks.len()).filter(|&at| scores[at].clue_odds() > -6.0).collect();
    inked.sort_by(|&a, &b| scores[b].clue_odds().total_cmp(&scores[a].clue_odds()));
    let mut differences = Vec::new();
    for (rank, &cell) in inked.iter().enumerate() {
        let is_model = |other: &&usize| {
            let model = &scores[**other];
            model.clue_odds() > 4.0 && model.likeliest() == scores[cell].likeliest_digit()
        };
        let models = inked[..rank].iter().filter(is_model).take(MODELS);
        let nearest = models.map(|&model| difference(&marks[model].crop, &marks[cell].crop));
        differences.extend(nearest.min_by(f32::total_cmp).map(|difference| (cell, difference)));
    }
    if differences.len() < 2 {
        return;
    }
    // What blur, grain and the grid's fit do to true twins in this picture.
    let surer_half = &differences[..differences.len().div_ceil(2)];
    let usual = median(surer_half.iter().map(|pair| pair.1)).min(0.06) + 0.012;
    for (cell, difference) in differences {
        scores[cell].favour_blank((5.0 * (difference / (2.2 * usual)).ln()).clamp(-4.0, 7.0));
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
