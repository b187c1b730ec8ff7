//! How well the reader does on pictures whose puzzles are known.

use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage};
use suguru_core::counter::{COUNT_BUDGET, Solutions, count};
use suguru_core::{Cell, Puzzle};
use suguru_scan::{Reading, Wall};
use suguru_studio::picture;

use crate::Outcome;

#[derive(Default)]
struct Tally {
    pictures: usize,
    right_clues: usize,
    exact: usize,
    /// Exact, with no doubt marked.
    clean: usize,
    /// Wrong, with one solution and no doubt marked.
    misleading: usize,
    /// Of the pictures whose entries are known.
    written: usize,
    read_right: usize,
    /// Exact, and with every entry right.
    exact_positions: usize,
    questions: usize,
    slips: usize,
    /// Neither read as written nor asked about.
    hidden_slips: usize,
}

fn only_solution(puzzle: &Puzzle) -> Option<Vec<u8>> {
    match count(puzzle, &mut { COUNT_BUDGET }) {
        Ok(Solutions::One(solution)) => Some(solution.to_numbers()),
        _ => None,
    }
}

/// The first few cells that differ, in words.
fn differences(read: &[u8], truth: &[u8]) -> String {
    let wrong = read.iter().zip(truth).enumerate().filter(|(_, (read, truth))| read != truth);
    wrong
        .take(8)
        .map(|(cell, (read, truth))| format!("cell {cell}: {read} for {truth}; "))
        .collect()
}

impl Tally {
    fn add(&mut self, name: &str, image: &RgbImage, truth: &Puzzle, entries: Option<&[u8]>) {
        self.pictures += 1;
        self.written += entries.iter().copied().flatten().filter(|&&number| number > 0).count();
        let Ok(readings) = suguru_scan::read(&picture(image)) else {
            return eprintln!("{name}: no grid");
        };
        let (puzzle, doubts) = (&readings[0].puzzle, readings[0].doubts().len());
        let size = |puzzle: &Puzzle| (puzzle.layout().width(), puzzle.layout().height());
        let has_right_clues = size(puzzle) == size(truth) && puzzle.givens() == truth.givens();
        self.right_clues += usize::from(has_right_clues);
        if let Some(entries) = entries.filter(|_| size(puzzle) == size(truth)) {
            self.add_entries(name, &readings[0], truth, entries);
        }
        if puzzle == truth {
            self.exact += 1;
            self.clean += usize::from(doubts == 0);
            if let Some(gap) = readings[0].gap {
                eprintln!("{name}: right, but {gap:?}");
            }
            return;
        }
        let is_proper = only_solution(puzzle).is_some();
        self.misleading += usize::from(is_proper && doubts == 0);
        let fault = if size(puzzle) != size(truth) {
            format!("{:?} for {:?}", size(puzzle), size(truth))
        } else if truth.layout().has_holes() {
            "no holes".into()
        } else if has_right_clues {
            let is_wall =
                |[a, b]: [Cell; 2]| truth.layout().region_of(a) != truth.layout().region_of(b);
            let wrong =
                readings[0].walls.iter().filter(|wall| wall.is_there != is_wall(wall.between));
            let describe = |wall: &Wall| {
                let [a, b] = wall.between.map(|cell| truth.layout().name(cell));
                let fault = if wall.is_there { "extra" } else { "missing" };
                format!("{fault} wall {a}-{b}, {:.4} sure; ", wall.confidence)
            };
            wrong.take(4).map(describe).collect()
        } else {
            differences(&puzzle.givens().to_numbers(), &truth.givens().to_numbers())
        };
        let proper = if is_proper { ", proper" } else { "" };
        let gap = readings[0].gap.map(|gap| format!(", {gap:?}")).unwrap_or_default();
        eprintln!("{name}: {fault} ({doubts} doubts{proper}{gap})");
    }

    fn add_entries(&mut self, name: &str, reading: &Reading, truth: &Puzzle, entries: &[u8]) {
        let (read, solution) = (reading.entries.to_numbers(), only_solution(truth));
        self.questions += reading.unclear.len();
        self.exact_positions += usize::from(reading.puzzle == *truth && read == entries);
        let asked = [reading.doubts(), reading.unclear.clone()].concat();
        for (cell, &written) in entries.iter().enumerate().filter(|(_, number)| **number > 0) {
            let is_right = read[cell] == written;
            self.read_right += usize::from(is_right);
            if solution.as_ref().is_some_and(|solution| solution[cell] != written) {
                self.slips += 1;
                self.hidden_slips += usize::from(!is_right && !asked.contains(&Cell::new(cell)));
            }
        }
        if read != entries {
            eprintln!("{name}: entries: {}", differences(&read, entries));
        }
    }

    fn print(&self, title: &str) {
        let share = |n: usize, of: usize| format!("{n} ({:.1}%)", 100.0 * n as f32 / of as f32);
        let of_all = |n| share(n, self.pictures);
        let shares = [self.right_clues, self.exact, self.clean].map(of_all).join(" | ");
        let entries = match self.written {
            0 => "| | |".into(),
            written => format!(
                "{} of {written} | {} | {:.1} | {} of {}",
                share(self.read_right, written),
                of_all(self.exact_positions),
                self.questions as f32 / self.pictures as f32,
                self.hidden_slips,
                self.slips,
            ),
        };
        println!("| {title} | {} | {shares} | {} | {entries} |", self.pictures, self.misleading);
    }
}

/// Prints a row of a table, and each misreading to standard error. Standard input has a puzzle a
/// line, with the `file` in `folder` that shows it, and perhaps its `entries`.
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
        let entries: Option<Vec<u8>> = serde_json::from_value(fields["entries"].clone())?;
        tally.add(file, &image.into_rgb8(), &serde_json::from_str(&line)?, entries.as_deref());
    }
    tally.print(title);
    Ok(())
}
