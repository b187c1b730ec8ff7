//! What a cell's ink looks like, whichever digit it is.

use super::crop::{CROP, Light, Mark, middle, place};
use crate::find::Grid;
use crate::picture::{Ink, Picture};
use crate::statistics::{mean, quantile};

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    /// The logarithm of how dark it gets, in the colour of light that it takes most of.
    pub depth: f32,
    /// The logarithm of the width of its strokes. Blur adds to this what it takes from `depth`.
    pub breadth: f32,
    /// The logarithm of all its ink, which tells best between two of the same digit.
    pub mass: f32,
    /// How far it leans to the right, for each step up.
    pub slant: f32,
    /// How much less red and blue it has than grey ink would.
    pub hue: [f32; 2],
    /// From 0 for grey to 1.
    pub chroma: f32,
    /// In cells.
    pub top: f32,
    pub bottom: f32,
    pub centre: f32,
}

impl Look {
    pub fn of(picture: &Picture, grid: &Grid, cell: usize, mark: &Mark) -> Look {
        let crop = &mark.crop;
        let peak = quantile(middle().map(|pixel| crop[pixel]), 0.975).max(0.05);
        let colour_where = |is_wanted: &dyn Fn(f32) -> bool| -> [f32; 3] {
            let places = middle().filter(|&pixel| is_wanted(crop[pixel])).map(place);
            let colours: Vec<_> =
                places.map(|[x, y]| picture.colour(grid.mesh.in_cell(cell, x, y))).collect();
            std::array::from_fn(|c| grid.ink.as_print(mean(colours.iter().map(|colour| colour[c]))))
        };
        let (ink, paper) = (colour_where(&|v| v > 0.6 * peak), colour_where(&|v| v < 0.2 * peak));
        let taken: [f32; 3] = std::array::from_fn(|c| (paper[c] - ink[c]) / (paper[c] + 8.0));
        let sign = if grid.ink == Ink::Dark { 1.0 } else { -1.0 };
        let all = mean(taken).max(0.15);
        let (least, most) = (quantile(taken, 0.0), quantile(taken, 1.0).max(0.05));
        let brightness = (0.3 * taken[0] + 0.59 * taken[1] + 0.11 * taken[2]).max(0.05);

        let cover = |pixel: usize| (crop[pixel] / peak - 0.12).max(0.0);
        let slope = |at| (cover(at + 1) - cover(at - 1)).hypot(cover(at + CROP) - cover(at - CROP));
        let area: f32 = middle().map(cover).sum();
        let outline: f32 = middle().map(slope).sum();

        let within_walls = || (3..CROP - 3).flat_map(|y| (5..CROP - 5).map(move |x| y * CROP + x));
        let all_ink: f32 = within_walls().map(|pixel| (crop[pixel] - 0.08 * peak).max(0.0)).sum();

        let moments = within_walls().fold([0.0; 5], |[all, x, y, xy, yy], pixel| {
            let (ink, [right, down]) = ((crop[pixel] / peak - 0.25).max(0.0), place(pixel));
            [
                all + ink,
                x + ink * right,
                y + ink * down,
                xy + ink * right * down,
                yy + ink * down * down,
            ]
        });
        let [_, x, y, xy, yy] = moments.map(|sum| sum / (moments[0] + 1e-3));

        let darkest = |pixels: &mut dyn Iterator<Item = usize>| {
            pixels.map(|pixel| crop[pixel] / peak).fold(0.0, f32::max)
        };
        let [top, bottom] = extent(|y| darkest(&mut (7..CROP - 7).map(|x| y * CROP + x)));
        let [left, right] = extent(|x| darkest(&mut (5..CROP - 5).map(|y| y * CROP + x)));
        let darkness = mark.darkness.max(0.01) * (mark.paper + 8.0) / (mark.paper + 1.0);
        let darkness =
            if mark.light == Light::OneColour { darkness } else { darkness * most / brightness };
        Look {
            depth: darkness.ln(),
            breadth: ((area + 0.1) / (outline + 0.1)).ln(),
            mass: (darkness * (all_ink + 0.1) / peak).ln(),
            slant: (x * y - xy) / (yy - y * y).max(1e-3),
            hue: [taken[0], taken[2]].map(|channel| sign * (channel - mean(taken)) / all),
            chroma: (most - least) / most.max(0.2),
            top,
            bottom,
            centre: (left + right) / 2.0,
        }
    }

    /// For two of the same digit: whether they are in one face.
    pub fn is_like(&self, other: &Look) -> bool {
        (self.mass - other.mass).abs() < 0.06
            && (self.depth - other.depth).abs() < 0.08
            && (self.chroma - other.chroma).abs() < 0.1
            && (self.slant - other.slant).abs() < 0.05
    }
}

/// Where the ink begins and ends, in cells. From the middle outwards, since a wall may show.
fn extent(ink: impl Fn(usize) -> f32) -> [f32; 2] {
    const EDGE: f32 = 0.4;
    let start = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5].map(|by| (CROP / 2).wrapping_add_signed(by));
    let start = start.into_iter().find(|&at| ink(at) > EDGE).unwrap_or(CROP / 2);
    let pixel = place(1)[0] - place(0)[0];
    [-1, 1].map(|step: isize| {
        let mut at = start;
        while (1..CROP - 1).contains(&at) {
            let next = at.wrapping_add_signed(step);
            if ink(next) <= EDGE {
                let share = ((ink(at) - EDGE) / (ink(at) - ink(next)).max(0.01)).clamp(0.0, 1.0);
                return place(at)[0] + step as f32 * pixel * share;
            }
            at = next;
        }
        place(at)[0]
    })
}
