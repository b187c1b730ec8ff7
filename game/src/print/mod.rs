//! Puzzles on paper: from one page to a folded booklet, as a vector PDF or as SVG pages to preview.
//!
//! ```
//! use suguru_core::formats::read;
//! use suguru_game::print::{Design, Options, booklet};
//!
//! let puzzles = [read("1 -\nA A").unwrap().puzzle];
//! let mut design = Design::default();
//! design.title = "Λέσχη γρίφων".into();
//! design.folded = true;
//!
//! assert!(booklet(&puzzles, &Options::default(), &design).unwrap().starts_with(b"%PDF"));
//! ```

mod design;
mod entry;
mod error;
mod font;
mod job;
mod layout;
mod mix;
mod options;
mod page;
mod pdf;
mod qr;
mod svg;

use suguru_core::Puzzle;

pub use design::{Contents, Design, MAX_TITLE_LENGTH, Words};
pub use error::{Letters, PrintError};
use font::Fonts;
pub use job::{Job, Output, Previewed, Printed, qr_code, run};
pub use mix::Mix;
pub use options::{Labels, Options, Paper, PerPage};
use page::Document;
pub use qr::QrPicture;

/// The most puzzles in one PDF, which is put together in memory.
pub const MAX_PUZZLES: usize = 1000;

/// The PDF of `puzzles` in the default [`Design`].
pub fn pdf(puzzles: &[Puzzle], options: &Options) -> Result<Vec<u8>, PrintError> {
    booklet(puzzles, options, &Design::default())
}

/// The PDF of `puzzles`, each of which must have exactly one solution.
pub fn booklet(
    puzzles: &[Puzzle],
    options: &Options,
    design: &Design,
) -> Result<Vec<u8>, PrintError> {
    let fonts = Fonts::new();
    Ok(pdf::write(&document(puzzles, options, design, &fonts)?, &fonts))
}

/// The pages of [`booklet`] in reading order, each as an SVG file.
fn preview(
    puzzles: &[Puzzle],
    options: &Options,
    design: &Design,
) -> Result<Vec<String>, PrintError> {
    let fonts = Fonts::new();
    let Document { pages, size, .. } = document(puzzles, options, design, &fonts)?;
    Ok(pages.iter().map(|page| svg::write(page, size, &fonts)).collect())
}

fn document(
    puzzles: &[Puzzle],
    options: &Options,
    design: &Design,
    fonts: &Fonts,
) -> Result<Document, PrintError> {
    if design.title.chars().count() > MAX_TITLE_LENGTH {
        return Err(PrintError::TitleTooLong { limit: MAX_TITLE_LENGTH });
    }
    let document =
        layout::lay_out(&entry::entries(puzzles, options, design)?, options, design, fonts)?;
    match fonts.missing().as_slice() {
        [] => Ok(document),
        letters => Err(PrintError::MissingLetters { letters: Letters::first_of(letters) }),
    }
}
