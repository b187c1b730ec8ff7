//! The clues of a grid are set in one type and one ink. What differs from them was added later.

use super::Scores;
use super::crop::{CROP, Mark, middle, place};
use crate::find::Grid;
use crate::picture::Picture;
use crate::statistics::{mean, median, quantile};

struct Look {
    cell: usize,
    darkness: f32,
    /// The ink's colour, as how much more it takes of red and of blue light than of all.
    hue: [f32; 2],
    /// In cells.
    top: f32,
    bottom: f32,
}

/// Makes "no clue" likelier for each digit that does not look like the grid's print.
pub(super) fn doubt_strangers(
    picture: &Picture,
    grid: &Grid,
    marks: &[Mark],
    scores: &mut [Scores],
) {
    let inked = (0..marks.len()).filter(|&cell| scores[cell].clue_odds() > -8.0);
    let looks: Vec<Look> = inked.map(|cell| Look::of(picture, grid, cell, &marks[cell])).collect();
    let sure: Vec<&Look> =
        looks.iter().filter(|look| scores[look.cell].clue_odds() > 2.0).collect();
    if sure.len() < 3 {
        return;
    }
    // Clues are the boldest, also on a screen where the player's numbers outnumber them.
    let boldest = quantile(sure.iter().map(|look| look.darkness), 0.9);
    let models: Vec<&Look> =
        sure.into_iter().filter(|look| look.darkness > 0.8 * boldest).collect();
    let usual = |measure: fn(&Look) -> f32| median(models.iter().map(|look| measure(look)));
    let (darkness, top, bottom) = (usual(|l| l.darkness), usual(|l| l.top), usual(|l| l.bottom));
    let hue = [usual(|look| look.hue[0]), usual(|look| look.hue[1])];
    // A coloured ink looks different on each tint, and most of all more colourful.
    let colourfulness = hue[0].hypot(hue[1]);
    let off_hue = |own: [f32; 2]| {
        let strength = (own[0] * hue[0] + own[1] * hue[1]) / (colourfulness.powi(2) + 0.03);
        (own[0] - hue[0] * strength.max(1.0)).hypot(own[1] - hue[1] * strength.max(1.0))
    };
    for look in &looks {
        let beyond = |value: f32, free: f32, unit: f32| ((value - free) / unit).max(0.0);
        let strangeness = beyond(1.0 - look.darkness / darkness, 0.4 + 0.3 * colourfulness, 0.03)
            + beyond(off_hue(look.hue), 0.2 + 0.6 * colourfulness, 0.015 + 0.05 * colourfulness)
            + beyond(((look.bottom - look.top) / (bottom - top)).ln().abs(), 0.16, 0.025)
            + beyond((look.top + look.bottom - top - bottom).abs() / 2.0, 0.07, 0.015);
        scores[look.cell].favour_blank(strangeness.min(20.0));
    }
}

impl Look {
    fn of(picture: &Picture, grid: &Grid, cell: usize, mark: &Mark) -> Look {
        let peak = quantile(middle().map(|pixel| mark.crop[pixel]), 0.975);
        let colour_where = |is_wanted: &dyn Fn(f32) -> bool| -> [f32; 3] {
            let places = middle().filter(|&pixel| is_wanted(mark.crop[pixel])).map(place);
            let colours: Vec<_> =
                places.map(|[x, y]| picture.colour(grid.mesh.in_cell(cell, x, y))).collect();
            std::array::from_fn(|c| grid.ink.as_print(mean(colours.iter().map(|colour| colour[c]))))
        };
        let (ink, paper) = (colour_where(&|v| v > 0.6 * peak), colour_where(&|v| v < 0.2 * peak));
        let taken: [f32; 3] = std::array::from_fn(|c| (paper[c] - ink[c]) / (paper[c] + 8.0));
        let all = mean(taken).max(0.15);

        // From the middle outwards, since a wall may show at the top or the bottom.
        let is_inked =
            |y: &usize| mark.crop[y * CROP..][7..CROP - 7].iter().any(|&v| v > 0.45 * peak);
        let start = (CROP / 2 - 3..CROP / 2 + 4).find(is_inked).unwrap_or(CROP / 2);
        let height = |y: Option<usize>| place(y.unwrap_or(start) * CROP)[1];
        Look {
            cell,
            darkness: mark.darkness,
            hue: [taken[0], taken[2]].map(|channel| (channel - mean(taken)) / all),
            top: height((0..start).rev().take_while(is_inked).last()) - 0.015,
            bottom: height((start..CROP).take_while(is_inked).last()) + 0.015,
        }
    }
}
