//! Digits that real people wrote, from the files of the MNIST database.

use std::path::Path;

use crate::dice::Dice;

const SIDE: usize = 28;
/// The pixels that a digit's longer side takes.
const DIGIT: f32 = 20.0;

pub struct Specimen([u8; SIDE * SIDE]);

/// For each digit from 0 to 9.
pub struct Specimens([Vec<Specimen>; 10]);

impl Specimens {
    /// From the IDX files `images` and `labels`, if the folder has them.
    pub fn in_folder(folder: &Path) -> Option<Specimens> {
        let [images, labels] = ["images", "labels"].map(|name| std::fs::read(folder.join(name)));
        let (images, labels) = (images.ok()?, labels.ok()?);
        let mut digits: [Vec<Specimen>; 10] = Default::default();
        for (&pixels, &label) in images.get(16..)?.as_chunks().0.iter().zip(labels.get(8..)?) {
            digits.get_mut(usize::from(label))?.push(Specimen(pixels));
        }
        Some(Specimens(digits))
    }

    pub fn pick(&self, number: u8, dice: &mut Dice) -> &Specimen {
        dice.pick(&self.0[usize::from(number)])
    }
}

impl Specimen {
    /// The ink, from 0 to 1, at a distance from the middle in heights of the digit.
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let [x, y] = [x, y].map(|at| (at * DIGIT + 14.0).clamp(0.0, SIDE as f32 - 1.001));
        let row = |y: usize| {
            let [a, b] = [0, 1].map(|step| f32::from(self.0[y * SIDE + x as usize + step]));
            a + (b - a) * x.fract()
        };
        let upper = row(y as usize);
        (upper + (row(y as usize + 1) - upper) * y.fract()) / 255.0
    }
}
