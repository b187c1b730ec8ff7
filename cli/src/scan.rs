use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use image::DynamicImage;
use serde::Serialize;
use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::{Cell, Grid, Puzzle};
use suguru_scan::{Gap, Picture, Reading};

use crate::batch::{Batch, Progress};
use crate::{draw, output, picture};

/// Read puzzles, and the numbers written in them, from photos, scans and screenshots
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru scan photo.jpg
  suguru scan --json photo.jpg | suguru hint -")]
pub struct Scan {
    /// JPEG, PNG or WebP files, or - for standard input
    #[arg(required = true, value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
    /// Every puzzle of a picture, not only the most prominent
    #[arg(long)]
    all: bool,
    /// One line of JSON a puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Fields<'a> {
    file: &'a str,
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    entries: &'a Grid,
    /// Null if the counter gave up.
    solutions: Option<u8>,
    doubts: Vec<Cell>,
    unclear: &'a [Cell],
    /// How many the picture shows.
    puzzles: usize,
    #[serde(skip)]
    gap: Option<Gap>,
}

impl Scan {
    pub fn run(self) -> Result<ExitCode> {
        let Scan { pictures, all, json, batch } = self;
        let scan = move |path: PathBuf| {
            let file = path.to_string_lossy();
            let readings = read(&path).with_context(|| format!("cannot scan {file:?}"))?;
            let shown = readings.iter().take(if all { usize::MAX } else { 1 });
            let fields = shown.map(|reading| Fields {
                file: &file,
                puzzle: &reading.puzzle,
                solutions: count(&reading.puzzle, &mut { COUNT_BUDGET }).ok().map(|n| n.count()),
                entries: &reading.entries,
                doubts: reading.doubts(),
                unclear: &reading.unclear,
                puzzles: readings.len(),
                gap: reading.gap,
            });
            let (mut text, mut warnings) = (Vec::new(), Vec::new());
            for fields in fields {
                let remarks = fields.remarks(all);
                if json {
                    warnings.extend(remarks.iter().map(|remark| format!("{file:?}: {remark}")));
                    text.push(output::json_line(None, fields)?);
                } else {
                    text.push(remarks.iter().fold(fields.board(), |text, line| text + line + "\n"));
                }
            }
            Ok((text.join(if json { "" } else { "\n" }), warnings))
        };
        let progress = Progress::new(|| Some(pictures.len() as u64));
        let mut say = output::say_paragraphs(!json);
        batch.run(
            pictures.into_iter(),
            progress,
            scan,
            |(text, warnings): (String, Vec<String>)| {
                // The next command of a pipe would pass over them.
                warnings.into_iter().for_each(output::complain);
                say(text)
            },
        )
    }
}

impl Fields<'_> {
    fn board(&self) -> String {
        let Fields { file, puzzle, entries, solutions, .. } = self;
        let remark = solutions.map_or("solutions not counted", draw::count_name);
        let pairs = puzzle.givens().iter().zip(entries.iter());
        let numbers: Grid = pairs.map(|(clue, entry)| clue.or(entry)).collect();
        let mut text = draw::heading(Some(&(*file).into()), puzzle, remark)
            + &draw::board(puzzle, puzzle.givens());
        if numbers != *puzzle.givens() {
            text += &format!("With your numbers:\n{}", draw::board(puzzle, &numbers));
        }
        text
    }

    fn remarks(&self, shows_all: bool) -> Vec<String> {
        let about = |words: &str, cells: &[Cell]| {
            let names = cells.iter().map(|&cell| self.puzzle.layout().name(cell).to_string());
            (!cells.is_empty())
                .then(|| format!("{words} {}.", names.collect::<Vec<_>>().join(", ")))
        };
        let remarks = [
            self.gap.map(|gap| match gap {
                Gap::CutOff => "The grid seems cut off by the picture's edge.".into(),
                Gap::Shaped => {
                    "The board is probably not a whole rectangle. Only its QR code can be read."
                        .into()
                }
            }),
            about("Look again at", &self.doubts),
            about("Your numbers are unclear in", self.unclear),
            (!shows_all && self.puzzles > 1)
                .then(|| format!("The picture has {} puzzles: --all reads each.", self.puzzles)),
        ];
        remarks.into_iter().flatten().collect()
    }
}

fn read(path: &Path) -> Result<Vec<Reading>> {
    let image = picture::open(path)?;
    let (width, height) = (image.width(), image.height());
    let bytes = match image {
        DynamicImage::ImageLuma8(_) | DynamicImage::ImageRgb8(_) => image.into_bytes(),
        _ => image.into_rgba8().into_raw(),
    };
    Ok(suguru_scan::read(&Picture::new(width, height, &bytes)?)?)
}
