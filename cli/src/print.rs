use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::formats::Record;
use suguru_game::print::{Contents, Design, MAX_PUZZLES, Paper, PerPage, PrintError, Words, pdf};

use crate::input::Input;
use crate::{draw, output};

/// Write puzzles to a PDF: loose pages, large print or a folded booklet
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru print --out puzzle.pdf typed.txt
  suguru generate --count 12 --json | suguru print --per-page 4 --paper letter --out pack.pdf -
  suguru print --title 'Puzzle club' --booklet --per-page 2 --out club.pdf club.jsonl
  suguru print --title 'Puzzle club' --large-print --solutions only --out answers.pdf club.jsonl")]
pub struct Print {
    /// The file to write, or - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// Adds a cover with this title and the rules; Latin, Greek and Cyrillic letters can be printed
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Nothing under 16 points, black on white
    #[arg(long)]
    large_print: bool,
    /// Half-size pages (A5 on A4) to fold; print on both sides, flipped on the short edge
    #[arg(long)]
    booklet: bool,
    /// Where the solutions go
    #[arg(long, default_value = "end", ignore_case = true)]
    solutions: SolutionsName,
    /// Leave out the QR codes
    #[arg(long)]
    no_qr: bool,
    /// Sort the puzzles by level, stars and size, instead of keeping their order
    #[arg(long)]
    rising: bool,
    /// Puzzles on a page; fewer where their cells would be too small
    #[arg(long, value_name = "N", default_value = "1")]
    per_page: PerPageName,
    /// The size of a sheet
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    /// What stands before the code in a QR code; ADDRESS#p= opens a hosted browser build
    #[arg(long, value_name = "TEXT", default_value_t = Design::default().link_prefix)]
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum SolutionsName {
    /// After the puzzles
    End,
    /// Left out
    None,
    /// Without the puzzles, as a file of their own
    Only,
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
        output::write_file(&self.out, pdf(&puzzles, &self.design(puzzles.len()))?)?;
        Ok(status)
    }

    fn design(&self, count: usize) -> Design {
        let subtitle = format!("{count} puzzle{}", if count == 1 { "" } else { "s" });
        Design {
            title: self.title.clone().unwrap_or_default(),
            cover: self.title.is_some(),
            large_print: self.large_print,
            folded: self.booklet,
            rising: self.rising,
            contents: match self.solutions {
                SolutionsName::End => Contents::Both,
                SolutionsName::None => Contents::Puzzles,
                SolutionsName::Only => Contents::Solutions,
            },
            paper: match self.paper {
                PaperName::A4 => Paper::A4,
                PaperName::Letter => Paper::Letter,
            },
            per_page: match self.per_page {
                PerPageName::One => PerPage::One,
                PerPageName::Two => PerPage::Two,
                PerPageName::Four => PerPage::Four,
            },
            qr_codes: !self.no_qr,
            link_prefix: self.link_prefix.clone(),
            words: Words { subtitle, ..Words::default() },
        }
    }
}
