mod pictures;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use suguru_core::Puzzle;
use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::formats::Record;
use suguru_game::print::{
    Contents, Design, MAX_PUZZLES, Paper, PerPage, PictureDesign, PrintError, Words, pdf, pictures,
};

use crate::input::Input;
use crate::{draw, output};
use pictures::{Format, file_names};

/// Write puzzles to a PDF (loose pages, a book or a folded booklet), or as bare grids to SVG or PNG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru print --out puzzle.pdf typed.txt
  suguru generate --count 12 --json | suguru print --per-page 4 --paper letter --out pack.pdf -
  suguru print --title 'Puzzle club' --booklet --per-page 2 --out club.pdf club.jsonl
  suguru print --title 'Puzzle club' --large-print --solutions only --out answers.pdf club.jsonl
  suguru print --title 'Volume 1' --paper 6x9 --out book.pdf club.jsonl
  suguru print --tinted --solutions end --out grid.png typed.txt")]
pub struct Print {
    /// The file to write, or - for standard output; FILE.svg and FILE.png are pictures, numbered if
    /// there are several
    #[arg(long, value_name = "FILE")]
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
    /// Where the solutions go [default: end in a PDF, none for pictures]
    #[arg(long, ignore_case = true)]
    solutions: Option<SolutionsName>,
    /// Pastel regions in a picture, instead of black on white
    #[arg(long)]
    tinted: bool,
    /// Leave out the QR codes
    #[arg(long)]
    no_qr: bool,
    /// Sort the puzzles by level, stars and size, instead of keeping their order
    #[arg(long)]
    rising: bool,
    /// Puzzles on a page; fewer where their cells would be too small
    #[arg(long, value_name = "N", default_value = "1")]
    per_page: PerPageName,
    /// The size of a sheet, or of a book's page with a wider margin at the spine
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    /// What stands before the code in a QR code; ADDRESS#p= opens a hosted browser build
    #[arg(long, value_name = "TEXT", default_value_t = Design::default().link_prefix)]
    link_prefix: String,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum PerPageName {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
    A5,
    #[value(name = "6x9", alias = "6×9")]
    SixByNine,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SolutionsName {
    /// After the puzzles; a picture's is FILE-solution.png
    End,
    /// Left out
    None,
    /// Without the puzzles, as a file of their own
    Only,
}

impl Print {
    pub fn run(self) -> Result<ExitCode> {
        self.input.ensure_apart_from(&self.out)?;
        let format = Format::of(&self.out);
        self.note_idle_options(format.is_some());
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
        match format {
            Some(format) => self.write_pictures(&puzzles, format)?,
            None => output::write_file(&self.out, pdf(&puzzles, &self.design(puzzles.len()))?)?,
        }
        Ok(status)
    }

    fn note_idle_options(&self, is_picture: bool) {
        let of_pages = [
            ("--title", self.title.is_some()),
            ("--large-print", self.large_print),
            ("--booklet", self.booklet),
            ("--per-page", self.per_page != PerPageName::One),
            ("--paper", self.paper != PaperName::A4),
            ("--link-prefix", self.link_prefix != Design::default().link_prefix),
        ];
        let (options, file) = match is_picture {
            true => (&of_pages[..], "a picture, which is a bare grid"),
            false => (&[("--tinted", self.tinted)][..], "a PDF, only to FILE.svg and FILE.png"),
        };
        for (option, _) in options.iter().filter(|(_, is_given)| *is_given) {
            output::complain(format_args!("{option} does not apply to {file}"));
        }
    }

    fn write_pictures(&self, puzzles: &[Puzzle], format: Format) -> Result<()> {
        let sets: &[(bool, &str)] = match self.solutions.unwrap_or(SolutionsName::None) {
            SolutionsName::End => &[(false, ""), (true, "-solution")],
            SolutionsName::None => &[(false, "")],
            SolutionsName::Only => &[(true, "")],
        };
        let mut files = Vec::new();
        for &(solved, suffix) in sets {
            let design = PictureDesign { solved, tinted: self.tinted };
            let names = file_names(&self.out, puzzles.len(), suffix);
            files.extend(names.zip(pictures(puzzles, design, self.rising)?));
        }
        files.iter().try_for_each(|(name, _)| self.input.ensure_apart_from(name))?;
        for (name, picture) in files {
            output::write_file(&name, format.encode(picture, self.tinted)?)?;
        }
        Ok(())
    }

    fn design(&self, count: usize) -> Design {
        let subtitle = format!("{count} puzzle{}", if count == 1 { "" } else { "s" });
        Design {
            title: self.title.clone().unwrap_or_default(),
            cover: self.title.is_some(),
            large_print: self.large_print,
            folded: self.booklet,
            rising: self.rising,
            names: Vec::new(),
            contents: match self.solutions.unwrap_or(SolutionsName::End) {
                SolutionsName::End => Contents::Both,
                SolutionsName::None => Contents::Puzzles,
                SolutionsName::Only => Contents::Solutions,
            },
            paper: match self.paper {
                PaperName::A4 => Paper::A4,
                PaperName::Letter => Paper::Letter,
                PaperName::A5 => Paper::A5,
                PaperName::SixByNine => Paper::SixByNine,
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
