//! The caller's pixels, and their brightness at ever smaller sizes.

use crate::{Point, ScanError};

/// Larger pictures are refused.
pub const MAX_PIXELS: u64 = 100_000_000;

/// Pixels row by row, each one byte of grey, three of RGB or four of RGBA.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    width: usize,
    height: usize,
    channels: usize,
    bytes: &'a [u8],
}

impl<'a> Picture<'a> {
    /// Whether a picture of this size may be read. Ask before decoding one.
    pub fn check_size(width: u32, height: u32) -> Result<(), ScanError> {
        let is_too_large = u64::from(width) * u64::from(height) > MAX_PIXELS;
        if is_too_large { Err(ScanError::TooLarge { width, height }) } else { Ok(()) }
    }

    /// The number of bytes tells which kind of pixel they hold.
    pub fn new(width: u32, height: u32, bytes: &'a [u8]) -> Result<Picture<'a>, ScanError> {
        Picture::check_size(width, height)?;
        let pixels = width as usize * height as usize;
        let fits = |channels: &usize| pixels > 0 && pixels * channels == bytes.len();
        let channels = [1, 3, 4].into_iter().find(fits).ok_or(ScanError::WrongLength)?;
        Ok(Picture { width: width as usize, height: height as usize, channels, bytes })
    }

    pub(crate) fn colour(&self, at: Point) -> [f32; 3] {
        let (x, y) = ((at.x as usize).min(self.width - 1), (at.y as usize).min(self.height - 1));
        let pixel = &self.bytes[(y * self.width + x) * self.channels..][..self.channels];
        on_white(pixel).map(f32::from)
    }

    fn brightness(&self) -> Plane {
        fn convert<const CHANNELS: usize>(bytes: &[u8]) -> Vec<u8> {
            let luma = |[r, g, b]: [u16; 3]| ((77 * r + 150 * g + 29 * b) >> 8) as u8;
            bytes.as_chunks::<CHANNELS>().0.iter().map(|pixel| luma(on_white(pixel))).collect()
        }
        let values = match self.channels {
            1 => self.bytes.to_vec(),
            3 => convert::<3>(self.bytes),
            _ => convert::<4>(self.bytes),
        };
        Plane { width: self.width, height: self.height, values }
    }
}

#[inline(always)]
fn on_white(pixel: &[u8]) -> [u16; 3] {
    match *pixel {
        [r, g, b] => [r, g, b].map(u16::from),
        [r, g, b, alpha] => [r, g, b].map(|c| 255 - u16::from(255 - c) * u16::from(alpha) / 255),
        _ => [u16::from(pixel[0]); 3],
    }
}

pub(crate) struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<u8>,
}

impl Plane {
    /// Of the 5×5 pixels around one.
    pub fn mean_near(&self, x: usize, y: usize) -> usize {
        let near = |at: usize, size: usize| at.min(size - 1).saturating_sub(2)..size.min(at + 3);
        let (columns, rows) = (near(x, self.width), near(y, self.height));
        let pixels = rows.clone().flat_map(|y| &self.values[y * self.width..][columns.clone()]);
        pixels.map(|&value| usize::from(value)).sum::<usize>() / (columns.len() * rows.len())
    }

    fn halved(&self) -> Plane {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut values = Vec::with_capacity(width * height);
        for rows in self.values.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            values.extend(squares.map(|(&[a, b], &[c, d])| {
                ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8
            }));
        }
        Plane { width, height, values }
    }
}

/// The brightness at full size, at half size, and so on.
pub(crate) struct Pyramid(pub Vec<Plane>);

impl Pyramid {
    pub fn of(picture: &Picture) -> Pyramid {
        let smaller = |plane: &Plane| (plane.width.min(plane.height) >= 16).then(|| plane.halved());
        Pyramid(std::iter::successors(Some(picture.brightness()), smaller).collect())
    }

    /// The smallest size at which `length` pixels of the picture are still `at_least` pixels.
    pub fn view(&self, ink: Ink, length: f32, at_least: f32) -> View<'_> {
        let level = ((length / at_least).log2() as usize).min(self.0.len() - 1);
        View { plane: &self.0[level], scale: 0.5f32.powi(level as i32), ink }
    }
}

/// Print is dark on light; a screen may be the other way round.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Dark,
    Light,
}

impl Ink {
    /// Makes ink dark and paper light.
    pub fn as_print(self, brightness: f32) -> f32 {
        if self == Ink::Dark { brightness } else { 255.0 - brightness }
    }
}

/// One size of the pyramid, addressed in pixels of the picture, with dark ink on light paper.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    plane: &'a Plane,
    scale: f32,
    ink: Ink,
}

impl View<'_> {
    /// Whether `at` is more than `margin` inside the picture.
    pub fn holds(&self, at: Point, margin: f32) -> bool {
        let within = |value, size| value > margin && value < size as f32 / self.scale - margin;
        within(at.x, self.plane.width) && within(at.y, self.plane.height)
    }

    /// Adds the brightness at `start`, and at each further `step`, to the next of `sums`.
    /// Following lines spends most of its time here, so a run within the picture takes a short cut.
    pub fn add_run(&self, start: Point, step: Point, sums: &mut [f32]) {
        const ONE: f32 = 65536.0;
        let (end, margin) = (start + step * sums.len() as f32, 2.0 / self.scale);
        if !(self.holds(start, margin) && self.holds(end, margin))
            || self.plane.width.max(self.plane.height) >= 1 << 15
        {
            let places = (0..).map(|at| start + step * at as f32);
            return sums.iter_mut().zip(places).for_each(|(sum, place)| *sum += self.at(place));
        }
        let Plane { width, values, .. } = self.plane;
        let [mut x, mut y] = [start.x, start.y].map(|at| ((at * self.scale - 0.5) * ONE) as i32);
        let [right, down] = [step.x, step.y].map(|by| (by * self.scale * ONE) as i32);
        let blend = |a: i32, b: i32, at: i32| (a << 8) + (b - a) * (at >> 8 & 255);
        for sum in sums {
            let square = &values[(y >> 16) as usize * width + (x >> 16) as usize..][..width + 2];
            let row = |at: usize| blend(square[at].into(), square[at + 1].into(), x);
            *sum += self.ink.as_print(blend(row(0), row(*width), y) as f32 * ONE.recip());
            (x, y) = (x + right, y + down);
        }
    }

    /// Beyond the picture lies blank paper, so a border on its very edge still stands out.
    #[inline]
    pub fn at(&self, at: Point) -> f32 {
        let Plane { width, height, values } = self.plane;
        let (x, y) = (at.x * self.scale, at.y * self.scale);
        if !(x >= 0.0 && y >= 0.0 && x <= *width as f32 && y <= *height as f32) {
            return 255.0;
        }
        let (x, y) = ((x - 0.5).max(0.0), (y - 0.5).max(0.0));
        let (left, top) = (x as u32, y as u32);
        let (across, down) = (x - left as f32, y - top as f32);
        let (left, top) = (left as usize, top as usize);
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let row = |y: usize| {
            let (a, b) =
                (f32::from(values[y * width + left]), f32::from(values[y * width + right]));
            a + (b - a) * across
        };
        let upper = row(top);
        self.ink.as_print(upper + (row(bottom) - upper) * down)
    }
}
