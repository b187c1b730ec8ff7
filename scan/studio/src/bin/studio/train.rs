//! Teaching the reader's network on made-up pictures.

use suguru_scan::training::{CROP, Class, Crop, crops, is_bare, turned};
use suguru_scan::{Mesh, Point};
use suguru_studio::{Dice, Fonts, Kind, Scene, Setup, picture, puzzles};

use crate::Outcome;
use crate::model::Model;

pub const PICTURES: u64 = 12_000;
pub const STEPS: usize = 44_000;
const SIDE: usize = 5;
const BATCH: usize = 48;
const PEAK_RATE: f32 = 0.003;
/// Crops are kept as bytes, in steps of this.
const GRAIN: f32 = 1.0 / 200.0;
/// Tests and benchmarks use the seeds below this.
const FIRST_SEED: u64 = 1 << 40;

struct Example {
    crop: [u8; CROP * CROP],
    class: Class,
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
    let on_paper = *dice.pick(&[Scan, Scan, Photo, Photo, Photo, Photo, PoorPhoto, PoorPhoto]);
    let (kind, scene) = match dice.below(40) {
        0..=2 => (Screenshot, Scene::MidGame),
        3 => (on_paper, Scene::Answers),
        4 => (on_paper, Scene::Table),
        5 => (on_paper, Scene::Shadow),
        6..=11 => (*dice.pick(&[Photo, PoorPhoto, PoorPhoto]), Scene::Plain),
        _ => (on_paper, Scene::HalfSolved),
    };
    let setup = Setup { kind, scene, fonts, cell: dice.between(24.0, 48.0), is_whole_page: false };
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
    let example = |(crop, class): (Crop, Class)| Example {
        crop: crop.map(|value| (value / GRAIN).round() as u8),
        class,
    };
    let cells = crops.into_iter().zip(shot.classes);
    cells.filter(|(crop, _)| !is_bare(crop)).map(example).collect()
}

impl Example {
    /// The crop a little distorted, bolder or finer, and sometimes turned, with its class.
    fn varied(&self, dice: &mut Dice) -> (Crop, usize) {
        const MIDDLE: f32 = (CROP / 2) as f32;
        let freedom = if matches!(self.class, Class::Written(_)) { 0.13 } else { 0.04 };
        let [a, b, c, d] = [(); 4].map(|()| dice.around(freedom));
        let (right, down) = (dice.around(1.2), dice.around(1.2));
        let (gain, bulge) = (dice.between(0.8, 1.1), dice.around(0.5));
        let mut crop: Crop = std::array::from_fn(|at| {
            let (x, y) = ((at % CROP) as f32, (at / CROP) as f32);
            let (across, along) = (x - MIDDLE, y - MIDDLE);
            let value =
                self.at(x + right + a * across + b * along, y + down + c * across + d * along);
            gain * value * (1.0 + bulge * (1.0 - value))
        });
        let turns = match self.class {
            Class::Typed(_) if dice.chance(0.2) => 1 + dice.below(3),
            _ => 0,
        };
        // On their heads, these are digits still.
        let is_upright =
            turns == 0 || turns == 2 && matches!(self.class, Class::Typed(1 | 6 | 8 | 9));
        if is_upright {
            return (crop, self.class.index());
        }
        (0..turns).for_each(|_| crop = turned(&crop));
        (crop, Class::Turned.index())
    }

    fn at(&self, x: f32, y: f32) -> f32 {
        let [x, y] = [x, y].map(|at| at.clamp(0.0, CROP as f32 - 1.001));
        let (left, top) = (x as u32, y as u32);
        let row = |y: u32| {
            let pair = &self.crop[y as usize * CROP + left as usize..][..2];
            f32::from(pair[0]) + (f32::from(pair[1]) - f32::from(pair[0])) * (x - left as f32)
        };
        GRAIN * (row(top) + (row(top + 1) - row(top)) * (y - top as f32))
    }
}
