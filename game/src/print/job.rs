use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::{Deserialize, Serialize};
use suguru_core::Puzzle;
use suguru_core::generator::Recipe;
use ts_rs::TS;

use super::{Design, Mix, Picture, PictureDesign, PrintError, QrPicture, pdf, pictures, preview};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "PrintJob")]
pub enum Job {
    Qr { text: String },
    Plan { mix: Mix },
    Preview { puzzles: Vec<Puzzle>, design: Box<Design> },
    Pdf { puzzles: Vec<Puzzle>, design: Box<Design> },
    Picture { puzzle: Box<Puzzle>, design: PictureDesign },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "PrintOutput")]
pub enum Output {
    /// No picture if the text is too long for a QR code.
    Qr {
        picture: Option<QrPicture>,
    },
    /// No recipes if the mix cannot be made.
    Plan {
        recipes: Option<Vec<Recipe>>,
    },
    Preview {
        result: Previewed,
    },
    Pdf {
        result: Printed,
    },
    Picture {
        result: Pictured,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Pictured {
    Done { picture: Picture },
    Refused { error: PrintError },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Printed {
    Done { base64: String },
    Refused { error: PrintError },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Previewed {
    /// Each page is an SVG file, in reading order.
    Done {
        pages: Vec<String>,
    },
    Refused {
        error: PrintError,
    },
}

pub fn run(job: Job) -> Output {
    match job {
        Job::Qr { text } => qr_code(&text),
        Job::Plan { mix } => Output::Plan { recipes: mix.recipes() },
        Job::Preview { puzzles, design } => Output::Preview {
            result: match preview(&puzzles, &design) {
                Ok(pages) => Previewed::Done { pages },
                Err(error) => Previewed::Refused { error },
            },
        },
        Job::Pdf { puzzles, design } => Output::Pdf {
            result: match pdf(&puzzles, &design) {
                Ok(bytes) => Printed::Done { base64: BASE64_STANDARD.encode(bytes) },
                Err(error) => Printed::Refused { error },
            },
        },
        Job::Picture { puzzle, design } => Output::Picture {
            result: match pictures(&[*puzzle], design, false) {
                Ok(mut only) => Pictured::Done { picture: only.remove(0) },
                Err(error) => Pictured::Refused { error },
            },
        },
    }
}

pub fn qr_code(text: &str) -> Output {
    Output::Qr { picture: QrPicture::of(text) }
}
