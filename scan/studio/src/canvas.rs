//! Drawing with soft edges.

use ab_glyph::{Font, FontArc, OutlinedGlyph, PxScale};
use suguru_scan::Point;

/// Red, green and blue from 0 to 1.
pub type Colour = [f32; 3];

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|c| from[c] + (to[c] - from[c]) * share)
}

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
}

/// A font at a size, in pixels of a digit's height.
#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub font: &'a FontArc,
    pub height: f32,
    pub stretch: f32,
    pub slant: f32,
    /// Makes it bolder: how far the ink spreads to each side, in heights of a digit.
    pub spread: f32,
}

impl Type<'_> {
    fn outline(&self, letter: char) -> Option<OutlinedGlyph> {
        let glyph = |letter, scale| self.font.glyph_id(letter).with_scale::<PxScale>(scale);
        let bounds = self.font.outline(self.font.glyph_id('8'))?.bounds;
        let y = self.height * self.font.height_unscaled() / bounds.height().abs();
        self.font.outline_glyph(glyph(letter, PxScale { x: y * self.stretch.abs(), y }))
    }
}

impl Canvas {
    pub fn new(width: usize, height: usize, colour: Colour) -> Canvas {
        Canvas { width, height, pixels: vec![colour; width * height] }
    }

    fn blend(&mut self, x: i32, y: i32, colour: Colour, cover: f32) {
        if (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y) {
            let pixel = &mut self.pixels[y as usize * self.width + x as usize];
            *pixel = mix(*pixel, colour, cover.clamp(0.0, 1.0));
        }
    }

    pub fn rectangle(&mut self, from: Point, to: Point, colour: Colour, opacity: f32) {
        let cover = |at: i32, from: f32, to: f32| to.min(at as f32 + 1.0) - from.max(at as f32);
        for y in from.y.floor() as i32..to.y.ceil() as i32 {
            for x in from.x.floor() as i32..to.x.ceil() as i32 {
                self.blend(x, y, colour, opacity * cover(x, from.x, to.x) * cover(y, from.y, to.y));
            }
        }
    }

    /// A level or upright line with square ends.
    pub fn rule(&mut self, [from, to]: [Point; 2], width: f32, colour: Colour, opacity: f32) {
        let half = Point::new(width, width) * 0.5;
        self.rectangle(from - half, to + half, colour, opacity);
    }

    /// A pen's trace. `opacity` is asked for each pixel, which gives pencil its grain.
    pub fn trace(
        &mut self,
        path: &[Point],
        width: f32,
        colour: Colour,
        mut opacity: impl FnMut() -> f32,
    ) {
        let span = |of: fn(&Point) -> f32| {
            let (low, high) =
                path.iter().map(of).fold((f32::MAX, f32::MIN), |(l, h), v| (l.min(v), h.max(v)));
            (low - width - 1.0) as i32..(high + width + 2.0) as i32
        };
        let steps: Vec<_> = path.windows(2).map(|ends| (ends[0], ends[1] - ends[0])).collect();
        for y in span(|point| point.y) {
            for x in span(|point| point.x) {
                let squared = steps.iter().map(|&(from, step)| {
                    let to = Point::new(x as f32 + 0.5, y as f32 + 0.5) - from;
                    let along = (to.x * step.x + to.y * step.y)
                        / (step.x * step.x + step.y * step.y + 1e-6);
                    let off = to - step * along.clamp(0.0, 1.0);
                    off.x * off.x + off.y * off.y
                });
                let cover =
                    (width / 2.0 + 0.5 - squared.fold(f32::MAX, f32::min).sqrt()).min(width);
                if cover > 0.0 {
                    self.blend(x, y, colour, cover.min(1.0) * opacity());
                }
            }
        }
    }

    /// Paints within `reach` of `centre`. `cover` is asked for each pixel, by its offset.
    pub fn stamp(
        &mut self,
        centre: Point,
        reach: f32,
        colour: Colour,
        mut cover: impl FnMut(Point) -> f32,
    ) {
        let span =
            |at: f32, size: usize| (at - reach) as usize..size.min((at + reach) as usize + 1);
        for y in span(centre.y, self.height) {
            for x in span(centre.x, self.width) {
                let off = Point::new(x as f32 + 0.5, y as f32 + 0.5) - centre;
                self.blend(x as i32, y as i32, colour, cover(off));
            }
        }
    }

    /// Centres a letter on `at` and returns its width. A negative stretch mirrors it.
    pub fn letter(
        &mut self,
        letter: char,
        at: Point,
        face: Type,
        colour: Colour,
        opacity: f32,
    ) -> f32 {
        if face.spread > 0.0 {
            for side in [-1.0, 1.0] {
                let beside = at + Point::new(side * face.spread * face.height, 0.0);
                self.letter(letter, beside, Type { spread: 0.0, ..face }, colour, opacity);
            }
        }
        let Some(outline) = face.outline(letter) else { return face.height / 3.0 };
        let bounds = outline.px_bounds();
        let top = (at.y + face.height / 2.0 + bounds.min.y).round() as i32;
        let width = bounds.width() as usize;
        let mut covers = vec![0.0; width * bounds.height() as usize];
        outline.draw(|x, y, cover| covers[y as usize * width + x as usize] = cover);
        for (y, row) in (top..).zip(covers.chunks_mut(width.max(1))) {
            if face.stretch < 0.0 {
                row.reverse();
            }
            let left = at.x - width as f32 / 2.0 + face.slant * (at.y - y as f32);
            let (mut before, part) = (0.0, left - left.floor());
            for (x, &cover) in (left.floor() as i32..).zip(row.iter().chain(&[0.0])) {
                self.blend(x, y, colour, opacity * (cover + (before - cover) * part));
                before = cover;
            }
        }
        width as f32
    }

    pub fn at(&self, at: Point) -> Option<Colour> {
        let (x, y) = (at.x - 0.5, at.y - 0.5);
        if x < 0.0 || y < 0.0 || x >= self.width as f32 - 1.0 || y >= self.height as f32 - 1.0 {
            return None;
        }
        let (left, top) = (x as usize, y as usize);
        let row = |y: usize| {
            let pair = &self.pixels[y * self.width + left..];
            mix(pair[0], pair[1], x - left as f32)
        };
        Some(mix(row(top), row(top + 1), y - top as f32))
    }

    /// A Gaussian blur, with a deviation of its own across and down.
    pub fn blur(&mut self, across: f32, down: f32) {
        for (deviation, stride) in [(across, 3), (down, 3 * self.width as isize)] {
            let reach = (2.5 * deviation).ceil() as isize;
            let weight = |at: isize| (-0.5 * (at as f32 / deviation).powi(2)).exp();
            let total: f32 = (-reach..=reach).map(weight).sum();
            let before = self.pixels.as_flattened().to_vec();
            let after = self.pixels.as_flattened_mut();
            // Adding differences leaves the rim, which lacks some neighbours, as bright as it was.
            for at in (-reach..=reach).filter(|&at| at != 0) {
                let (own, other) = ((-at * stride).max(0) as usize, (at * stride).max(0) as usize);
                let (pairs, share) =
                    (before[own..].iter().zip(&before[other..]), weight(at) / total);
                after[own..]
                    .iter_mut()
                    .zip(pairs)
                    .for_each(|(sum, (a, b))| *sum += (b - a) * share);
            }
        }
    }
}
