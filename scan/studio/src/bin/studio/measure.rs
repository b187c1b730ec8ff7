//! How well the reader does on pictures whose puzzles are known.

use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage};
use suguru_core::Puzzle;
use suguru_core::counter::{COUNT_BUDGET, Solutions, count};
use suguru_studio::picture;

use crate::Outcome;

#[derive(Default)]
struct Tally {
    pictures: usize,
    exact: usize,
    right_clues: usize,
    /// Exact, with no doubt marked.
    clean: usize,
    /// Wrong, with one solution and no doubt marked.
    misleading: usize,
}

impl Tally {
    fn add(&mut self, name: &str, image: &RgbImage, truth: &Puzzle) {
        self.pictures += 1;
        let Ok(readings) = suguru_scan::read(&picture(image)) else {
            return eprintln!("{name}: no grid");
        };
        let (puzzle, doubts) = (&readings[0].puzzle, readings[0].doubts().len());
        let size = |puzzle: &Puzzle| (puzzle.layout().width(), puzzle.layout().height());
        let has_right_clues = size(puzzle) == size(truth) && puzzle.givens() == truth.givens();
        self.right_clues += usize::from(has_right_clues);
        if puzzle == truth {
            self.exact += 1;
            self.clean += usize::from(doubts == 0);
            return;
        }
        let is_proper = matches!(count(puzzle, &mut { COUNT_BUDGET }), Ok(Solutions::One(_)));
        self.misleading += usize::from(is_proper && doubts == 0);
        let fault = if size(puzzle) != size(truth) {
            format!("{:?} for {:?}", size(puzzle), size(truth))
        } else if has_right_clues {
            "walls".into()
        } else {
            let pairs = puzzle.givens().to_numbers().into_iter().zip(truth.givens().to_numbers());
            let wrong = pairs.enumerate().filter(|(_, (read, printed))| read != printed).take(8);
            wrong
                .map(|(cell, (read, printed))| format!("cell {cell}: {read} for {printed}; "))
                .collect()
        };
        eprintln!("{name}: {fault} ({doubts} doubts{})", if is_proper { ", proper" } else { "" });
    }

    fn print(&self, title: &str) {
        let share = |n: usize| format!("{n} ({:.1}%)", 100.0 * n as f32 / self.pictures as f32);
        let shares = [self.right_clues, self.exact, self.clean].map(share).join(" | ");
        println!("| {title} | {} | {shares} | {} |", self.pictures, self.misleading);
    }
}

/// Prints a row of a table, and each misreading to standard error. Standard input has a puzzle a
/// line, with the `file` in `folder` that shows it.
pub fn measure(title: &str, folder: &Path) -> Outcome {
    let mut tally = Tally::default();
    for line in std::io::stdin().lines() {
        let line = line?;
        let fields: serde_json::Value = serde_json::from_str(&line)?;
        let file = fields["file"].as_str().ok_or("a line has no file")?;
        let mut decoder = ImageReader::open(folder.join(file))?.into_decoder()?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        tally.add(file, &image.into_rgb8(), &serde_json::from_str(&line)?);
    }
    tally.print(title);
    Ok(())
}
