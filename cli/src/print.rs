use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::formats::Record;
use suguru_game::print::{MAX_PUZZLES, Options, Paper, PerPage, PrintError, pdf};

use crate::input::Input;
use crate::{draw, output};

/// Write puzzles to a PDF, each with a QR code, and their solutions at the end
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru print --out puzzle.pdf typed.txt
  suguru generate --count 12 --json | suguru print --per-page 4 --paper letter --out pack.pdf -")]
pub struct Print {
    /// The file to write, or - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// Puzzles on a page
    #[arg(long, value_name = "N", default_value = "1")]
    per_page: PerPageName,
    /// The size of a page
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    /// What stands before the code in a QR code; ADDRESS#p= opens a hosted browser build
    #[arg(long, value_name = "TEXT", default_value_t = Options::default().link_prefix)]
    link_prefix: String,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PerPageName {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

impl Print {
    pub fn run(self) -> Result<ExitCode> {
        self.input.ensure_apart_from(&self.out)?;
        // Checked here too, so that one improper puzzle is named by its line and spoils no book.
        let check = |Record { puzzle, .. }| {
            let solutions = count(&puzzle, &mut { COUNT_BUDGET })?.count();
            ensure!(solutions == 1, "left out, because it has {}", draw::count_name(solutions));
            Ok(puzzle)
        };
        let mut puzzles = Vec::new();
        let status = self.input.for_each(check, |puzzle| {
            ensure!(puzzles.len() < MAX_PUZZLES, PrintError::PuzzleCount { limit: MAX_PUZZLES });
            puzzles.push(puzzle);
            Ok(())
        })?;
        ensure!(!puzzles.is_empty(), "nothing to print");
        let options = Options {
            paper: match self.paper {
                PaperName::A4 => Paper::A4,
                PaperName::Letter => Paper::Letter,
            },
            per_page: match self.per_page {
                PerPageName::One => PerPage::One,
                PerPageName::Two => PerPage::Two,
                PerPageName::Four => PerPage::Four,
            },
            link_prefix: self.link_prefix,
            ..Options::default()
        };
        output::write_file(&self.out, pdf(&puzzles, &options)?)?;
        Ok(status)
    }
}
