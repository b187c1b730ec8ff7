//! Each cell as a small upright square of ink, free of shadows and tints.

use crate::Point;
use crate::mesh::Mesh;
use crate::picture::{Ink, Picture, Pyramid, View};
use crate::statistics::{best, median, quantile};

pub const CROP: usize = 31;
/// The share of a cell that is left out on each side.
const MARGIN: f32 = 0.06;

/// From 0 for paper to about 1 for the ink of the grid's digits, row by row.
pub type Crop = [f32; CROP * CROP];

pub(crate) struct Mark {
    pub crop: Crop,
    /// How dark the middle of the cell gets, from 0 to 1 for black.
    pub darkness: f32,
    /// The brightness of its ground, from 0 to 255.
    pub paper: f32,
    pub light: Light,
}

/// What a cell's ink shows in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Light {
    Brightness,
    /// Orange on grey, or yellow on white, hardly differs in brightness.
    OneColour,
    /// Light on dark, where the rest of the grid is dark on light: an app's selected cell.
    Inverted,
}

/// Where a pixel of a crop lies in its cell.
pub(crate) fn place(pixel: usize) -> [f32; 2] {
    [pixel % CROP, pixel / CROP]
        .map(|at| MARGIN + (1.0 - 2.0 * MARGIN) * (at as f32 + 0.5) / CROP as f32)
}

/// The pixels that no wall reaches.
pub(crate) fn middle() -> impl Iterator<Item = usize> {
    (5..CROP - 5).flat_map(|y| (6..CROP - 6).map(move |x| y * CROP + x))
}

/// Whether there is nothing in the cell that could be a number.
pub fn is_bare(crop: &Crop) -> bool {
    middle().all(|pixel| crop[pixel] < 0.33)
}

pub(crate) fn marks(picture: &Picture, pyramid: &Pyramid, mesh: &Mesh, ink: Ink) -> Vec<Mark> {
    let view = pyramid.view(ink, mesh.cell_size(), 28.0);
    let clearest = |cell| {
        let grey = mark(|at| view.at(at), mesh, cell);
        if is_inverted(&view, mesh, cell) {
            let inverted = mark(|at| 255.0 - view.at(at), mesh, cell);
            if inverted.darkness > 0.5 {
                return Mark { light: Light::Inverted, paper: grey.paper, ..inverted };
            }
        }
        let Some(channel) = telling_channel(picture, mesh, ink, cell) else { return grey };
        let coloured = mark(|at| ink.as_print(picture.colour(at)[channel]), mesh, cell);
        let is_clearer = coloured.darkness > 1.8 * grey.darkness;
        if is_clearer {
            Mark { light: Light::OneColour, paper: grey.paper, ..coloured }
        } else {
            grey
        }
    };
    let mut marks: Vec<Mark> = (0..mesh.cell_count()).map(clearest).collect();
    // Faint marks are brought only halfway up: they may be pencil, or print from the other side.
    let boldest = quantile(marks.iter().map(|mark| mark.darkness), 0.97);
    for mark in &mut marks {
        let full = (mark.darkness * mark.darkness.max(0.7 * boldest)).sqrt().max(0.1);
        mark.crop.iter_mut().for_each(|value| *value = (*value / full).clamp(0.0, 1.25));
    }
    marks
}

/// Whether the cell is evenly dark all round its middle, which has something light in it.
fn is_inverted(view: &View, mesh: &Mesh, cell: usize) -> bool {
    let at = |[x, y]: [f32; 2]| view.at(mesh.in_cell(cell, x, y));
    let steps = [0.18, 0.34, 0.5, 0.66, 0.82];
    let rim = steps.map(|step| [[0.17, step], [0.83, step], [step, 0.13], [step, 0.87]].map(at));
    let [dark, light] = [0.15, 1.0].map(|share| quantile(rim.into_iter().flatten(), share));
    let lightest = quantile(middle().step_by(3).map(place).map(at), 0.95);
    lightest - light > 45.0 && light - dark < 0.4 * (lightest - light)
}

/// The colour of light in which the cell has much more contrast than in the others.
fn telling_channel(picture: &Picture, mesh: &Mesh, ink: Ink, cell: usize) -> Option<usize> {
    let colour =
        |[x, y]: [f32; 2]| picture.colour(mesh.in_cell(cell, x, y)).map(|c| ink.as_print(c));
    let colours: Vec<[f32; 3]> = middle().step_by(3).map(place).map(colour).collect();
    let depth = |channel: usize| {
        let values = || colours.iter().map(|colour| colour[channel]);
        let paper = quantile(values(), 0.7);
        // In a dim picture one colour may be little but noise.
        (paper - quantile(values(), 0.04)) / (paper + 60.0)
    };
    let depths = [0, 1, 2].map(depth);
    best(0..3, |&channel| depths[channel])
        .filter(|&channel| depths[channel] > 0.25 && depths[channel] > 1.4 * median(depths))
}

fn mark(brightness: impl Fn(Point) -> f32, mesh: &Mesh, cell: usize) -> Mark {
    let seen: Crop = std::array::from_fn(|pixel| {
        let [x, y] = place(pixel);
        brightness(mesh.in_cell(cell, x, y))
    });
    let paper = paper(&seen);
    let crop: Crop = std::array::from_fn(|at| (paper[at] - seen[at]) / (paper[at] + 8.0));
    // Grain makes the paper look lighter than it is.
    let grain = quantile(crop, 0.3);
    let crop = crop.map(|value| value - grain);
    let darkness = quantile(middle().map(|pixel| crop[pixel]), 0.975);
    Mark { crop, darkness, paper: paper[CROP * CROP / 2], light: Light::Brightness }
}

/// The cell with every stroke filled in from the paper beside it. The edge of a shadow stays.
fn paper(seen: &Crop) -> Crop {
    const REACH: usize = 6;
    // Each pass works down the columns and mirrors the square, so two passes do both directions.
    fn pass(values: Crop, pick: impl Fn(f32, f32) -> f32) -> Crop {
        let rows = values.as_chunks::<CROP>().0;
        let mut mirrored = values;
        for y in 0..CROP {
            let mut picked = rows[y];
            for row in &rows[y.saturating_sub(REACH)..CROP.min(y + REACH + 1)] {
                picked.iter_mut().zip(row).for_each(|(a, &b)| *a = pick(*a, b));
            }
            (0..CROP).for_each(|x| mirrored[x * CROP + y] = picked[x]);
        }
        mirrored
    }
    let lighter = |a, b| if a > b { a } else { b };
    let darker = |a, b| if a < b { a } else { b };
    pass(pass(pass(pass(*seen, lighter), lighter), darker), darker)
}

/// The crop a quarter turn clockwise.
pub fn turned(crop: &Crop) -> Crop {
    std::array::from_fn(|at| crop[(CROP - 1 - at % CROP) * CROP + at / CROP])
}

pub(crate) fn mirrored(crop: &Crop) -> Crop {
    std::array::from_fn(|at| crop[at - at % CROP + (CROP - 1 - at % CROP)])
}

pub(crate) fn shifted(crop: &Crop, [right, down]: [isize; 2]) -> Crop {
    let back = |at: usize, by: isize| at.saturating_add_signed(-by).min(CROP - 1);
    std::array::from_fn(|at| crop[back(at / CROP, down) * CROP + back(at % CROP, right)])
}
