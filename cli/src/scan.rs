use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use image::DynamicImage;
use serde::Serialize;
use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::{Cell, Puzzle};
use suguru_scan::{Picture, Reading};

use crate::batch::{Batch, Progress};
use crate::{draw, output, picture};

/// Read printed puzzles from photos, scans and screenshots
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru scan photo.jpg
  suguru scan --json photo.jpg | suguru explain -")]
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
    /// Null if the counter gave up.
    solutions: Option<u8>,
    doubts: Vec<Cell>,
    /// How many the picture shows.
    puzzles: usize,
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
                doubts: reading.doubts(),
                puzzles: readings.len(),
            });
            if json {
                return fields.map(|fields| output::json_line(None, fields)).collect();
            }
            let mut text = fields.map(|fields| fields.words()).collect::<Vec<_>>().join("\n");
            if !all && readings.len() > 1 {
                text += &format!("The picture has {} puzzles: --all reads each.\n", readings.len());
            }
            Ok(text)
        };
        let progress = Progress::new(|| Some(pictures.len() as u64));
        batch.run(pictures.into_iter(), progress, scan, output::say_paragraphs(!json))
    }
}

impl Fields<'_> {
    fn words(&self) -> String {
        let Fields { file, puzzle, solutions, doubts, .. } = self;
        let remark = solutions.map_or("solutions not counted", draw::count_name);
        let mut text = draw::heading(Some(&(*file).into()), puzzle, remark)
            + &draw::board(puzzle, puzzle.givens());
        if !doubts.is_empty() {
            let names = doubts.iter().map(|&cell| puzzle.layout().name(cell).to_string());
            text += &format!("Look again at {}.\n", names.collect::<Vec<_>>().join(", "));
        }
        text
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
