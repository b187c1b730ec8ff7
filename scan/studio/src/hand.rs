//! Handwriting: made-up strokes, or specimens of real hands.

use suguru_scan::Point;
use suguru_scan::training::Class;

use crate::canvas::{Canvas, Colour};
use crate::dice::Dice;
use crate::specimens::Specimens;

/// Ways to write 1 to 9. A stroke is a run of points, each two digits: x and y from 0 to 9. It is
/// rounded, except at a point that is given twice.
const SHAPES: [&str; 9] = [
    "50 49|50 59|23 60 60 59|14 60 60 69|32 50 50 59,29 89|06 60 60 69|08 44 60 60 79|\
     04 43 70 70 59|22 50 50 59|15 50 50 59,39 79",
    "12 40 81 74 19 19 99|11 50 82 57 19 07 37 69 98|11 60 73 28 29 98|10 70 72 19 19 99|\
     23 21 50 81 65 19 19 48 79 98|21 40 62 55 18 29 88|12 30 70 74 39 08 26 58 99",
    "11 50 82 44 44 86 68 39 18|10 80 80 34 34 85 78 19|20 70 63 34 34 75 87 49 29|\
     21 60 72 34 34 74 87 59 08|10 60 62 44 66 68 19|22 40 71 53 44 44 75 78 39 17",
    "30 16 16 96,63 69|60 06 06 96,60 69|10 14 35 84,80 79|40 15 26 85,64 59|\
     50 16 16 86,54 59|20 15 15 75 75 71 71 79|69 60 60 06 06 96|30 14 16 56 74 74 69|\
     40 07 07 97,55 59|20 05 05 95,61 59",
    "80 20 20 14 14 53 86 68 39 18|20 24 24 64 87 59 18,20 90|80 30 23 75 78 29|\
     30 24 24 54 76 68 29,31 90|90 31 31 34 66 68 39 18|20 13 13 63 86 78 39 08,20 70|\
     31 23 55 67 49 19,41 90",
    "70 32 16 39 78 75 45 17|60 24 28 59 87 64 26|81 50 13 17 49 88 85 45 27|50 15 28 69 86 55 48",
    "10 80 80 39|10 80 80 49,25 85|12 10 10 81 81 59|11 41 80 80 55 49,15 94|\
     02 20 41 80 80 39,35 75|10 70 70 69,35 95",
    "71 40 11 34 76 78 49 18 26 63 71|50 21 33 54 87 59 17 44 72 50|\
     50 21 23 54 73 71 50,54 26 28 59 88 76 54|70 30 22 66 68 39 17 45 90",
    "81 40 12 34 73 80 80 77 49 18|71 30 13 44 71 71 69|70 30 12 24 64 81 81 86 69 19|\
     72 50 21 14 54 72 72 49|74 34 12 40 81 85 68 29",
];

/// One person with one pen. Lengths are in cells.
pub struct Hand<'a> {
    colour: Colour,
    pressure: f32,
    width: f32,
    height: f32,
    narrowness: f32,
    slant: f32,
    shake: f32,
    /// How far from the middle of its cell a number may stand.
    stray: f32,
    /// Which of the ways to write each digit is this person's.
    habits: [usize; 9],
    specimens: Option<&'a Specimens>,
}

impl<'a> Hand<'a> {
    pub fn new(specimens: Option<&'a Specimens>, dice: &mut Dice) -> Hand<'a> {
        let (colour, pressure) = match dice.below(10) {
            0..=3 => ([0.25, 0.25, 0.27], dice.between(0.4, 0.9)),
            4..=6 => ([0.1, 0.15, dice.between(0.45, 0.8)], dice.between(0.7, 1.0)),
            7 => ([0.75, 0.12, 0.12], dice.between(0.7, 1.0)),
            _ => ([dice.between(0.0, 0.15); 3], dice.between(0.8, 1.1)),
        };
        let specimens = specimens.filter(|_| dice.chance(0.6));
        Hand {
            colour,
            pressure,
            width: dice.between(0.018, 0.065),
            height: dice.between(0.38, if specimens.is_some() { 0.68 } else { 0.8 }),
            narrowness: dice.between(0.45, 0.9),
            slant: dice.between(-0.12, 0.35),
            shake: dice.between(0.025, 0.065),
            stray: dice.between(0.04, 0.15),
            habits: [(); 9].map(|()| dice.below(420)),
            specimens,
        }
    }

    /// Writes a number, or some small notes, or crosses something out, and says which.
    pub fn fill(
        &self,
        canvas: &mut Canvas,
        centre: Point,
        cell: f32,
        number: u8,
        dice: &mut Dice,
    ) -> Class {
        let near =
            |dice: &mut Dice, by| centre + Point::new(dice.around(by), dice.around(by)) * cell;
        let other = 1 + dice.below(5) as u8;
        match dice.below(40) {
            0..=4 => {
                self.jot(canvas, centre, cell, dice);
                return Class::Notes;
            }
            5 => {
                let place = near(dice, self.stray);
                self.write(canvas, place, cell, self.height, other, dice);
                self.cross_out(canvas, place, cell, dice);
                return Class::Nothing;
            }
            6 | 7 => {
                let rubbed_out =
                    Hand { pressure: self.pressure * dice.between(0.1, 0.25), ..*self };
                rubbed_out.write(canvas, near(dice, self.stray), cell, self.height, other, dice);
            }
            8 | 9 => {
                let corner = Point::new(*dice.pick(&[-0.32, 0.32]), -0.3);
                self.write(canvas, centre + corner * cell, cell, 0.22, other, dice);
            }
            _ => {}
        }
        self.write(canvas, near(dice, self.stray), cell, self.height, number, dice);
        Class::Written(number)
    }

    fn jot(&self, canvas: &mut Canvas, centre: Point, cell: f32, dice: &mut Dice) {
        let count = 1 + dice.below(4);
        let row = if count > 1 { *dice.pick(&[-0.28, -0.28, 0.28, 0.0]) } else { -0.28 };
        let (start, height) = (dice.between(-0.33, -0.2), dice.between(0.17, 0.3));
        let first = dice.below(4 - count.min(3));
        for at in first..first + count {
            let (x, y) = (start + 0.25 * (at % 3) as f32, if at < 3 { row } else { 0.1 - row });
            let place = centre + Point::new(x, y + dice.around(0.04)) * cell;
            self.write(canvas, place, cell, height, 1 + dice.below(5) as u8, dice);
        }
    }

    fn cross_out(&self, canvas: &mut Canvas, centre: Point, cell: f32, dice: &mut Dice) {
        let reach = 0.5 * self.height * cell;
        let at = |x: f32, y: f32, dice: &mut Dice| {
            centre + Point::new(x + dice.around(0.25), y + dice.around(0.25)) * reach
        };
        if dice.chance(0.4) {
            for x in [-0.9, 0.9] {
                let ends = [at(x, -1.0, dice), at(-x, 1.0, dice)];
                self.draw(canvas, &ends, cell, dice);
            }
        } else {
            let turns = 6 + dice.below(6);
            let zigzag = (0..=turns).map(|turn| {
                at([-1.1, 1.1][turn % 2], 2.0 * turn as f32 / turns as f32 - 1.0, dice)
            });
            self.draw(canvas, &zigzag.collect::<Vec<_>>(), cell, dice);
        }
    }

    fn write(
        &self,
        canvas: &mut Canvas,
        centre: Point,
        cell: f32,
        height: f32,
        number: u8,
        dice: &mut Dice,
    ) {
        let height = height * cell * dice.between(0.85, 1.15);
        if let Some(specimens) = self.specimens {
            let (specimen, pressure) = (specimens.pick(number, dice), self.pressure);
            // A fine pen keeps only the core of the specimen's broad strokes.
            let edge = (0.85 - 12.0 * self.width).max(0.05);
            let (width, slant) = (height * dice.between(0.8, 1.1), dice.around(0.15));
            canvas.stamp(centre, 0.75 * height, self.colour, |off| {
                let ink = specimen.at((off.x + slant * off.y) / width, off.y / height);
                let cover = ((ink - edge) / 0.35).min(1.0);
                if cover > 0.0 { cover * pressure * dice.between(0.85, 1.1) } else { 0.0 }
            });
            return;
        }
        let (slant, tilt) = (self.slant + dice.around(0.12), dice.around(0.15));
        let (waist, bow) = (dice.around(0.35), dice.around(0.3));
        let ways: Vec<&str> = SHAPES[usize::from(number) - 1].split('|').collect();
        for stroke in ways[self.habits[usize::from(number) - 1] % ways.len()].split(',') {
            let mut path: Vec<Point> = Vec::new();
            let mut last = "";
            for code in stroke.split(' ') {
                let [x, y] = [0, 1].map(|at| {
                    f32::from(code.as_bytes()[at] - b'0') / 9.0 - 0.5 + self.shake * dice.bell()
                });
                let (x, y) = (x + bow * (0.25 - y * y), y + waist * (0.25 - y * y));
                let moved =
                    centre + Point::new(x * self.narrowness - slant * y, y + tilt * x) * height;
                path.push(if code == last { path[path.len() - 1] } else { moved });
                last = code;
            }
            self.draw(canvas, &rounded(&path), cell, dice);
        }
    }

    fn draw(&self, canvas: &mut Canvas, corners: &[Point], cell: f32, dice: &mut Dice) {
        let (path, pressure) = (rounded(corners), self.pressure * dice.between(0.8, 1.1));
        canvas.trace(&path, self.width * cell, self.colour, || pressure * dice.between(0.75, 1.1));
    }
}

fn rounded(corners: &[Point]) -> Vec<Point> {
    let mut path = vec![corners[0]];
    for ends in corners.windows(2) {
        path.extend([0.25, 0.75].map(|share| ends[0] + (ends[1] - ends[0]) * share));
    }
    path.push(corners[corners.len() - 1]);
    path
}
