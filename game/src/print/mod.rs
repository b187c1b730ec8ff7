//! Puzzles on paper: from one page to a folded booklet, as a vector PDF or as SVG pages to preview,
//! and bare grids as pictures.
//!
//! ```
//! use suguru_core::formats::read;
//! use suguru_game::print::{Design, pdf};
//!
//! let puzzles = [read("1 -\nA A").unwrap().puzzle];
//! let design = Design { title: "Λέσχη γρίφων".into(), folded: true, ..Design::default() };
//!
//! assert!(pdf(&puzzles, &design).unwrap().starts_with(b"%PDF"));
//! ```

mod board;
mod design;
mod entry;
mod error;
mod font;
mod job;
mod layout;
mod mix;
mod pack;
mod page;
mod pdf;
mod picture;
mod qr;
mod svg;
mod words;

use suguru_core::Puzzle;

pub use design::{Contents, Design, MAX_TITLE_LENGTH, Paper, PerPage};
pub use error::PrintError;
use font::Fonts;
pub use job::{Job, Output, Pictured, Previewed, Printed, qr_code, run};
pub use mix::Mix;
pub(crate) use pack::PackId;
pub use pack::{Look, Pack, Solutions};
use page::Document;
pub use picture::{PICTURE_DPI, Picture, PictureDesign, pictures};
pub use qr::QrPicture;
pub use words::Words;

/// The most puzzles in one PDF, which is put together in memory.
pub const MAX_PUZZLES: usize = 1000;
const MOST_LETTERS_NAMED: usize = 12;

/// The PDF of `puzzles`, each of which must have exactly one solution.
pub fn pdf(puzzles: &[Puzzle], design: &Design) -> Result<Vec<u8>, PrintError> {
    let fonts = Fonts::new();
    Ok(pdf::write(&document(puzzles, design, &fonts)?, &fonts))
}

/// The pages of [`pdf()`] in reading order, each as an SVG file.
fn preview(puzzles: &[Puzzle], design: &Design) -> Result<Vec<String>, PrintError> {
    let fonts = Fonts::new();
    let Document { pages, size, .. } = document(puzzles, design, &fonts)?;
    Ok(pages.iter().map(|page| svg::write(page, size, &fonts)).collect())
}

fn document(puzzles: &[Puzzle], design: &Design, fonts: &Fonts) -> Result<Document, PrintError> {
    if design.title.chars().count() > MAX_TITLE_LENGTH {
        return Err(PrintError::TitleTooLong { limit: MAX_TITLE_LENGTH });
    }
    let has_codes = design.qr_codes && design.contents != Contents::Solutions;
    let entries = entry::entries(puzzles, design.rising, has_codes.then_some(&design.link_prefix))?;
    let document = layout::lay_out(&entries, design, fonts)?;
    match fonts.missing().as_slice() {
        [] => Ok(document),
        letters => Err(PrintError::MissingLetters {
            letters: letters.iter().copied().take(MOST_LETTERS_NAMED).collect(),
        }),
    }
}
