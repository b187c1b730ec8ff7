//! Teaching the reader's network on made-up pictures.

use suguru_scan::training::{CROP, Crop, TURNED, crops, is_bare, turned};
use suguru_scan::{Mesh, Point};
use suguru_studio::{Dice, Fonts, Kind, Setup, picture, puzzles};

use crate::Outcome;
use crate::model::Model;

pub const PICTURES: u64 = 14_000;
pub const STEPS: usize = 40_000;
const SIDE: usize = 5;
const BATCH: usize = 48;
const PEAK_RATE: f32 = 0.003;
/// Crops are kept as bytes, in steps of this.
const GRAIN: f32 = 1.0 / 200.0;
/// Tests and benchmarks use the seeds below this.
const FIRST_SEED: u64 = 1 << 40;

struct Example {
    crop: [u8; CROP * CROP],
    number: usize,
}

pub fn train(fonts: &Fonts, path: &str, pictures: u64, steps: usize) -> Outcome {
    let examples: Vec<Example> =
        (0..pictures).flat_map(|at| examples(fonts, FIRST_SEED + at)).collect();
    eprintln!("{} cells", examples.len());

    let dice = &mut Dice::new(FIRST_SEED - 1);
    let mut model = Model::new(dice);
    let mut wrong = 0;
    for step in 1..=steps {
        let (crops, classes): (Vec<Crop>, Vec<usize>) =
            (0..BATCH).map(|_| dice.pick(&examples).varied(dice)).unzip();
        let progress = step as f32 / steps as f32;
        let rate = PEAK_RATE * (progress * 30.0).min(1.0 - progress);
        wrong += model.learn(crops.into_flattened(), &classes, rate);
        if step % 2000 == 0 {
            eprintln!(
                "step {step}: {:.2}% wrong",
                std::mem::take(&mut wrong) as f32 / 20.0 / BATCH as f32
            );
        }
    }
    Ok(std::fs::write(path, model.to_bytes())?)
}

fn examples(fonts: &Fonts, seed: u64) -> Vec<Example> {
    use Kind::{Photo, PoorPhoto, Scan, Screenshot};
    let dice = &mut Dice::new(seed);
    let kind =
        *dice.pick(&[Screenshot, Scan, Photo, Photo, Photo, PoorPhoto, PoorPhoto, PoorPhoto]);
    let setup = Setup { kind, fonts, cell: dice.between(22.0, 50.0), is_whole_page: false };
    let (puzzle, solution) = puzzles::lawless(SIDE, SIDE, dice);
    let shot = setup.shoot(puzzle, &solution, dice);
    // The reader's mesh is never quite on the lines.
    let slip = |_| Point::new(dice.bell(), dice.bell()) * (0.025 * setup.cell);
    let slips: Vec<Point> = shot.mesh.crossings().iter().map(slip).collect();
    let mesh = Mesh::new(SIDE, SIDE, |column, row| {
        let at = row * (SIDE + 1) + column;
        shot.mesh.crossings()[at] + slips[at]
    });
    let crops = crops(&picture(&shot.image), &mesh, shot.is_dark);
    let example = |(crop, number): (Crop, u8)| Example {
        crop: crop.map(|value| (value / GRAIN).round() as u8),
        number: number.into(),
    };
    let cells = crops.into_iter().zip(shot.puzzle.givens().to_numbers());
    cells.filter(|(crop, _)| !is_bare(crop)).map(example).collect()
}

impl Example {
    /// The crop a little shifted, bolder or finer, and sometimes turned, with its class.
    fn varied(&self, dice: &mut Dice) -> (Crop, usize) {
        let (right, down) = (dice.below(3), dice.below(3));
        let (gain, bulge) = (dice.between(0.85, 1.1), dice.around(0.5));
        let mut crop: Crop = std::array::from_fn(|at| {
            let moved = |at: usize, by: usize| (at + by).clamp(1, CROP) - 1;
            let value = GRAIN
                * f32::from(self.crop[moved(at / CROP, down) * CROP + moved(at % CROP, right)]);
            gain * value * (1.0 + bulge * (1.0 - value))
        });
        let turns = if dice.chance(0.15) { 1 + dice.below(3) } else { 0 };
        // On their heads, these are digits still.
        let turns = if turns == 2 && [1, 6, 8, 9].contains(&self.number) { 0 } else { turns };
        (0..turns).for_each(|_| crop = turned(&crop));
        (crop, if turns > 0 && self.number > 0 { TURNED } else { self.number })
    }
}
