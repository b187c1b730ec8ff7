//! Patches of paper that lines enclose in the shape of a cell.

use std::ops::RangeInclusive;

use crate::Point;
use crate::mesh::Mesh;
use crate::picture::{Ink, Plane};
use crate::statistics::best;

/// A patch's size in pixels. Larger cells are found at a smaller size of the picture.
const PIXELS: RangeInclusive<usize> = 36..=2500;
/// How much darker than the paper a line must be, in 256ths: for bold, plain and faint print.
pub const DEPTHS: [u8; 3] = [36, 14, 6];
const DASH_DEPTHS: [u8; 2] = [12, 4];
/// Dashed lines are only sought at this size and below.
const DASH_PIXELS: usize = 350_000;

/// Meshes of one cell each. `scale` is the size of the plane's pixels in the picture.
pub fn seeds(plane: &Plane, ink: Ink, scale: f32) -> Vec<Mesh> {
    let depths = line_depths(plane, ink);
    let mut found = Vec::new();
    let mut gather = |depths: &[u8], limit: u8, line: f32| {
        let is_paper = depths.iter().map(|&depth| depth < limit).collect();
        for_each_patch(is_paper, plane.width, PIXELS, |pixels| {
            found.extend(as_cell(pixels, line, scale))
        });
    };
    DEPTHS.into_iter().for_each(|limit| gather(&depths, limit, 3.0));
    if depths.len() <= DASH_PIXELS {
        // Widening the ink closes the gaps of dashed lines.
        let widened = spread(depths, plane.width, [1, 1], u8::max);
        DASH_DEPTHS.into_iter().for_each(|limit| gather(&widened, limit, 6.0));
    }
    found
}

/// How far each pixel lies below the paper around it, if it is part of something thin.
pub fn line_depths(plane: &Plane, ink: Ink) -> Vec<u8> {
    let flip = if ink == Ink::Dark { 0 } else { u8::MAX };
    let values: Vec<u8> = plane.values.iter().map(|value| value ^ flip).collect();
    let lightest = spread(values.clone(), plane.width, [1, 2], u8::max);
    let paper = spread(lightest, plane.width, [1, 2], u8::min);
    let depth = |(&paper, &value): (&u8, &u8)| {
        (f32::from(paper.saturating_sub(value)) * 256.0 / (f32::from(paper) + 24.0)) as u8
    };
    paper.iter().zip(&values).map(depth).collect()
}

/// Gives each pixel the `pick` of those within both `steps`. Rows wrap, which only touches the margins.
fn spread(
    mut values: Vec<u8>,
    width: usize,
    steps: [usize; 2],
    pick: impl Fn(u8, u8) -> u8,
) -> Vec<u8> {
    for shift in steps.into_iter().flat_map(|step| [step, step * width]) {
        let before = values.clone();
        let shift = shift.min(values.len());
        values.iter_mut().zip(&before[shift..]).for_each(|(a, &b)| *a = pick(*a, b));
        values[shift..].iter_mut().zip(&before).for_each(|(a, &b)| *a = pick(*a, b));
    }
    values
}

/// Visits each connected patch of one of these sizes.
pub fn for_each_patch(
    mut is_open: Vec<bool>,
    width: usize,
    sizes: RangeInclusive<usize>,
    mut visit: impl FnMut(&[Point]),
) {
    let (mut pending, mut pixels) = (Vec::new(), Vec::new());
    let mut start = 0;
    while let Some(skipped) = is_open[start..].iter().position(|&open| open) {
        start += skipped;
        pending.push(start);
        pixels.clear();
        while let Some(at) = pending.pop() {
            if !is_open[at] {
                continue;
            }
            let (y, x) = (at / width, at % width);
            let row = &mut is_open[y * width..][..width];
            let left = row[..x].iter().rposition(|&open| !open).map_or(0, |closed| closed + 1);
            let right = row[x..].iter().position(|&open| !open).map_or(width, |run| x + run);
            row[left..right].fill(false);
            if pixels.len() <= *sizes.end() {
                pixels.extend((left..right).map(|x| Point::new(x as f32 + 0.5, y as f32 + 0.5)));
            }
            let below = Some((y + 1) * width).filter(|&next| next < is_open.len());
            for next in [y.checked_sub(1).map(|y| y * width), below].into_iter().flatten() {
                let mut was_open = false;
                for (x, &open) in is_open[next + left..next + right].iter().enumerate() {
                    if open && !was_open {
                        pending.push(next + left + x);
                    }
                    was_open = open;
                }
            }
        }
        if sizes.contains(&pixels.len()) {
            visit(&pixels);
        }
    }
}

/// Clockwise, if the patch has four sides.
pub fn corners_of(pixels: &[Point]) -> Option<[Point; 4]> {
    let furthest = |from: Point| best(pixels.iter().copied(), |&p| (p - from).dot(p - from));
    let centre =
        pixels.iter().fold(Point::default(), |sum, &p| sum + p) * (pixels.len() as f32).recip();
    let a = furthest(centre)?;
    let c = furthest(a)?;
    let b = best(pixels.iter().copied(), |&p| (p - a).cross(c - a))?;
    let d = best(pixels.iter().copied(), |&p| (c - a).cross(p - a))?;
    Some([a, b, c, d])
}

/// `line` is the width of the lines around the patch.
fn as_cell(pixels: &[Point], line: f32, scale: f32) -> Option<Mesh> {
    let [a, b, c, d] = corners_of(pixels)?;
    let (right, down) = ((b - a + (c - d)) * 0.5, (d - a + (c - b)) * 0.5);
    let (width, height) = (right.length(), down.length());
    let filled = pixels.len() as f32 / (right.cross(down) + width + height);
    let is_cell = (a + c - b - d).length() < 0.25 * width.min(height)
        && right.cross(down) > 0.75 * width * height
        && (0.5..2.0).contains(&(width / height))
        && (0.6..1.3).contains(&filled);
    // The lines' middles lie a little outside the patch.
    let (right, down) = (right * (1.0 + line / width), down * (1.0 + line / height));
    let corner = (a + b + c + d) * 0.25 - (right + down) * 0.5;
    is_cell.then(|| Mesh::new(1, 1, |x, y| (corner + right * x as f32 + down * y as f32) * scale))
}
