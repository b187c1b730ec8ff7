//! Made-up handwriting.

use suguru_scan::Point;

use crate::canvas::{Canvas, Colour};
use crate::dice::Dice;

/// Ways to write 1 to 9. A stroke is a run of points, each two digits: x and y from 0 to 9. It is
/// rounded, except at a point that is given twice.
const SHAPES: [&[&str]; 9] = [
    &["50 49", "50 59", "23 60 60 59", "14 60 60 69", "32 50 50 59,29 89"],
    &["12 40 81 74 19 19 99", "11 50 82 57 19 07 37 69 98", "11 60 73 28 29 98"],
    &["11 50 82 44 44 86 68 39 18", "10 80 80 34 34 85 78 19", "20 70 63 34 34 75 87 49 29"],
    &["30 16 16 96,63 69", "60 06 06 96,60 69", "10 14 35 84,80 79", "40 15 26 85,64 59"],
    &["80 20 20 14 14 53 86 68 39 18", "20 24 24 64 87 59 18,20 90", "80 30 23 75 78 29"],
    &["70 32 16 39 78 75 45 17", "60 24 28 59 87 64 26"],
    &["10 80 80 39", "10 80 80 49,25 85", "12 10 10 81 81 59"],
    &["71 40 11 34 76 78 49 18 26 63 71", "50 21 33 54 87 59 17 44 72 50"],
    &["81 40 12 34 73 80 80 77 49 18", "71 30 13 44 71 71 69"],
];

/// One person with one pen. Lengths are in cells.
pub struct Hand {
    colour: Colour,
    pressure: f32,
    width: f32,
    height: f32,
    narrowness: f32,
    slant: f32,
    shake: f32,
}

impl Hand {
    pub fn new(dice: &mut Dice) -> Hand {
        let (colour, pressure) = match dice.below(10) {
            0..=5 => ([0.25, 0.25, 0.27], dice.between(0.4, 0.9)),
            6..=8 => ([0.1, 0.15, dice.between(0.45, 0.7)], dice.between(0.7, 1.0)),
            _ => ([0.12; 3], dice.between(0.7, 1.0)),
        };
        Hand {
            colour,
            pressure,
            width: dice.between(0.018, 0.055),
            height: dice.between(0.38, 0.7),
            narrowness: dice.between(0.5, 0.85),
            slant: dice.between(-0.1, 0.3),
            shake: dice.between(0.035, 0.085),
        }
    }

    /// Writes a number, or some small notes, or crosses something out.
    pub fn fill(&self, canvas: &mut Canvas, centre: Point, cell: f32, number: u8, dice: &mut Dice) {
        let near =
            |dice: &mut Dice, by| centre + Point::new(dice.around(by), dice.around(by)) * cell;
        match dice.below(12) {
            0 | 1 => {
                let (start, count) =
                    (near(dice, 0.06) - Point::new(0.28, 0.26) * cell, dice.below(3));
                for at in 0..=count {
                    let place = start + Point::new(0.24 * cell * at as f32, 0.0);
                    self.write(canvas, place, cell, 0.45, 1 + dice.below(5) as u8, dice);
                }
            }
            2 if dice.chance(0.3) => {
                let path: Vec<Point> = (0..7).map(|_| near(dice, 0.3)).collect();
                self.draw(canvas, &path, cell, dice);
            }
            _ => self.write(canvas, near(dice, 0.11), cell, 1.0, number, dice),
        }
    }

    fn write(
        &self,
        canvas: &mut Canvas,
        centre: Point,
        cell: f32,
        size: f32,
        number: u8,
        dice: &mut Dice,
    ) {
        let height = self.height * cell * size * dice.between(0.85, 1.15);
        let (slant, tilt) = (self.slant + dice.around(0.12), dice.around(0.15));
        for stroke in dice.pick(SHAPES[usize::from(number) - 1]).split(',') {
            let mut path: Vec<Point> = Vec::new();
            let mut last = "";
            for code in stroke.split(' ') {
                let [x, y] = [0, 1].map(|at| {
                    f32::from(code.as_bytes()[at] - b'0') / 9.0 - 0.5 + self.shake * dice.bell()
                });
                let moved =
                    centre + Point::new(x * self.narrowness - slant * y, y + tilt * x) * height;
                path.push(if code == last { path[path.len() - 1] } else { moved });
                last = code;
            }
            self.draw(canvas, &path, cell, dice);
        }
    }

    fn draw(&self, canvas: &mut Canvas, corners: &[Point], cell: f32, dice: &mut Dice) {
        let mut path = vec![corners[0]];
        for ends in corners.windows(2) {
            path.extend([0.25, 0.75].map(|share| ends[0] + (ends[1] - ends[0]) * share));
        }
        path.push(corners[corners.len() - 1]);
        let pressure = self.pressure * dice.between(0.8, 1.1);
        canvas.trace(&path, self.width * cell, self.colour, || pressure * dice.between(0.75, 1.1));
    }
}
