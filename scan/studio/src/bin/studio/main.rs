//! The programs behind `scripts/train` and `bench/run scan`.

mod measure;
mod model;
mod pictures;
mod train;

use std::error::Error;
use std::path::Path;

use suguru_studio::Fonts;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: studio train FONTS WEIGHTS [PICTURES STEPS]
       studio pictures FONTS FOLDER KIND FIRST_SEED COUNT
       studio measure TITLE FOLDER < EXPECTED
KIND is screenshot, scan, photo, poor, large, half-solved, mid-game, answers, coloured, shadow,
shaped or shaped-screenshot";

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let fonts_in = |folder| Fonts::in_folder(Path::new(folder)).ok_or("the folder has no fonts");
    match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
        ["train", fonts, weights] => {
            train::train(&fonts_in(fonts)?, weights, train::PICTURES, train::STEPS)
        }
        ["train", fonts, weights, pictures, steps] => {
            train::train(&fonts_in(fonts)?, weights, pictures.parse()?, steps.parse()?)
        }
        ["pictures", fonts, folder, kind, first, count] => {
            let seeds = (first.parse()?..).take(count.parse()?);
            pictures::write(&fonts_in(fonts)?, Path::new(folder), kind, seeds)
        }
        ["measure", title, folder] => measure::measure(title, Path::new(folder)),
        _ => Err(USAGE.into()),
    }
}
