use serde::{Deserialize, Serialize};
use suguru_core::Puzzle;
use suguru_core::generator::Recipe;
use ts_rs::TS;

use super::{Design, Mix, Options, PrintError, QrPicture, booklet, pdf, preview};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "PrintJob")]
pub enum Job {
    Pdf { puzzles: Vec<Puzzle>, options: Box<Options> },
    Qr { text: String },
    Plan { mix: Mix },
    Preview { puzzles: Vec<Puzzle>, options: Box<Options>, design: Box<Design> },
    Booklet { puzzles: Vec<Puzzle>, options: Box<Options>, design: Box<Design> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "PrintOutput")]
pub enum Output {
    Pdf {
        result: Printed,
    },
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
    Booklet {
        result: Printed,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Printed {
    Done { bytes: Vec<u8> },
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
        Job::Pdf { puzzles, options } => Output::Pdf { result: printed(pdf(&puzzles, &options)) },
        Job::Qr { text } => qr_code(&text),
        Job::Plan { mix } => Output::Plan { recipes: mix.recipes() },
        Job::Preview { puzzles, options, design } => Output::Preview {
            result: match preview(&puzzles, &options, &design) {
                Ok(pages) => Previewed::Done { pages },
                Err(error) => Previewed::Refused { error },
            },
        },
        Job::Booklet { puzzles, options, design } => {
            Output::Booklet { result: printed(booklet(&puzzles, &options, &design)) }
        }
    }
}

pub fn qr_code(text: &str) -> Output {
    Output::Qr { picture: QrPicture::of(text) }
}

fn printed(result: Result<Vec<u8>, PrintError>) -> Printed {
    match result {
        Ok(bytes) => Printed::Done { bytes },
        Err(error) => Printed::Refused { error },
    }
}
