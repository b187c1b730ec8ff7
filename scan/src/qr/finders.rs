//! The three nested squares in the corners of a QR code.

use crate::Point;
use crate::picture::Plane;

/// Enough for a page of codes, and few enough to try in threes.
const MOST: usize = 30;
/// Bounds the time for a picture full of such squares.
const MOST_SEEN: usize = 500;

/// A plane in black and white.
pub struct Bits {
    width: usize,
    height: usize,
    is_dark: Vec<bool>,
}

#[derive(Clone, Copy)]
pub struct Finder {
    pub centre: Point,
    /// Measured along a row, so a turned square seems larger than it is.
    pub width: f32,
    sightings: usize,
}

impl Bits {
    /// `around` is the same picture so small that it only tells the light.
    pub fn of(plane: &Plane, around: &Plane) -> Bits {
        let Plane { width, height, ref values } = *plane;
        let block = width.div_ceil(around.width);
        let mut is_dark = Vec::with_capacity(values.len());
        for (y, row) in values.chunks_exact(width).enumerate() {
            for (x, pixels) in row.chunks(block).enumerate() {
                let x = (x * block + block / 2) * around.width / width;
                let limit = around.mean_near(x, y * around.height / height) * 15 / 16;
                is_dark.extend(pixels.iter().map(|&value| usize::from(value) < limit));
            }
        }
        Bits { width, height, is_dark }
    }

    /// Master the picture lies blank paper.
    pub fn is_dark(&self, Point { x, y }: Point) -> bool {
        let is_inside = x >= 0.0 && y >= 0.0 && x < self.width as f32 && y < self.height as f32;
        is_inside && self.is_dark[y as usize * self.width + x as usize]
    }

    pub fn finders(&self) -> Vec<Finder> {
        let mut seen: Vec<Finder> = Vec::new();
        for (y, row) in self.is_dark.chunks_exact(self.width).enumerate().step_by(2) {
            let (mut runs, mut end) = ([0.0; 5], 0.0);
            for run in row.chunk_by(|a, b| a == b) {
                runs = [runs[1], runs[2], runs[3], runs[4], run.len() as f32];
                end += runs[4];
                if run[0] && is_cross_section(runs) {
                    let start = Point::new(end - runs[4] - runs[3] - runs[2] / 2.0, y as f32 + 0.5);
                    if let Some(finder) = self.confirmed(start, runs.iter().sum()) {
                        note(&mut seen, finder);
                    }
                }
            }
        }
        seen.retain(|finder| finder.sightings > 1);
        seen.sort_by_key(|finder| std::cmp::Reverse(finder.sightings));
        seen.truncate(MOST);
        seen
    }

    fn confirmed(&self, start: Point, width: f32) -> Option<Finder> {
        let (centre, height) = self.crossed(start, Point::new(0.0, 1.0), width)?;
        let (centre, width) = self.crossed(centre, Point::new(1.0, 0.0), width)?;
        self.crossed(centre, Point::new(0.7, 0.7), width)?;
        let finder = Finder { centre, width: (width + height) / 2.0, sightings: 1 };
        (0.6..1.6).contains(&(width / height)).then_some(finder)
    }

    /// The middle and the length of a finder's cross-section through `from`, if there is one.
    fn crossed(&self, from: Point, step: Point, limit: f32) -> Option<(Point, f32)> {
        let [before, after] = [-1.0, 1.0].map(|way| {
            let mut gone = 0.5;
            [true, false, true].map(|is_dark| {
                let start = gone;
                while gone < 2.0 * limit && self.is_dark(from + step * (way * gone)) == is_dark {
                    gone += 1.0;
                }
                gone - start
            })
        });
        let runs = [before[2], before[1], before[0] + after[0], after[1], after[2]];
        let shift = (after[0] + after[1] / 2.0 - before[0] - before[1] / 2.0) / 2.0;
        is_cross_section(runs).then(|| (from + step * shift, runs.iter().sum()))
    }
}

/// Whether dark and light runs are as 1, 1, 3, 1 and 1.
fn is_cross_section(runs: [f32; 5]) -> bool {
    let module = runs.iter().sum::<f32>() / 7.0;
    let fits = |(run, modules): (f32, f32)| (run / module - modules).abs() < 0.5 + 0.12 * modules;
    module > 1.4 && runs.into_iter().zip([1.0, 1.0, 3.0, 1.0, 1.0]).all(fits)
}

fn note(seen: &mut Vec<Finder>, new: Finder) {
    let is_same = |old: &&mut Finder| (old.centre - new.centre).length() < 0.3 * old.width;
    if let Some(old) = seen.iter_mut().find(is_same) {
        old.sightings += 1;
        let share = 1.0 / old.sightings as f32;
        old.centre = old.centre.towards(new.centre, share);
        old.width += (new.width - old.width) * share;
    } else if seen.len() < MOST_SEEN {
        seen.push(new);
    }
}
