//! The editor's slow work.

use serde::{Deserialize, Serialize};
use suguru_core::counter::COUNT_BUDGET;
use suguru_core::diagnosis::{Slip, Verdict, diagnose};
use suguru_core::formats::{self, ImportError, LinkError, link};
use suguru_core::generator::{Completion, Sketch, complete};
use suguru_core::logic::Level;
use suguru_core::{Grid, Proper, Puzzle};
use ts_rs::TS;

use super::OwnPart;
use super::examination::likely_slips;
use super::listing::{Listing, list};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "EditorJob")]
pub enum Job {
    /// Finds the puzzle in a link, a message or the text of a file.
    Import { text: String },
    /// Checks a puzzle, and looks for the slip if it is improper. `numbers` has the player's own.
    Examine { puzzle: Puzzle, numbers: Grid },
    /// Supplies the regions and clues that `own` lacks.
    Complete { own: OwnPart, level: Level, bigger: bool, seed: u32 },
    /// Finds every puzzle in a text.
    List { text: String },
    /// Reads one of our own links, which takes none of the other importers.
    OpenLink { link: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "EditorOutput")]
pub enum Output {
    Import {
        result: Imported,
    },
    /// `slips` has the likeliest slip of each place that is worth a look, likeliest first.
    Examine {
        verdict: Verdict,
        slips: Vec<Slip>,
    },
    Complete {
        completion: Completion,
    },
    List {
        listing: Listing,
    },
    OpenLink {
        result: Linked,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Linked {
    Proper { proper: Proper, code: String },
    Improper { puzzle: Puzzle },
    Refused { error: LinkError },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Imported {
    /// Ready to play. `code` has all that came with the puzzle.
    Proper {
        proper: Proper,
        code: String,
    },
    /// Well-formed, but not known to have exactly one solution. It belongs in the editor.
    Improper {
        puzzle: Puzzle,
        verdict: Verdict,
    },
    Refused {
        error: ImportError,
    },
}

pub fn run(job: Job) -> Output {
    match job {
        Job::Import { text } => Output::Import { result: import(&text) },
        Job::Examine { puzzle, numbers } => {
            Output::Examine { verdict: check(&puzzle), slips: likely_slips(&puzzle, &numbers) }
        }
        Job::Complete { own: OwnPart { puzzle, undrawn }, level, bigger, seed } => {
            let sketch = Sketch { puzzle, undrawn, bigger };
            Output::Complete { completion: complete(&sketch, level, seed.into()) }
        }
        Job::List { text } => Output::List { listing: list(&text) },
        Job::OpenLink { link } => Output::OpenLink { result: open_link(&link) },
    }
}

/// The work of [`Job::OpenLink`], for a shell that leaves the other jobs out of its first download.
pub fn open_link(address: &str) -> Linked {
    match link::find(address) {
        Err(error) => Linked::Refused { error },
        Ok(shared) => match Proper::new(shared.puzzle.clone()) {
            Ok(proper) => Linked::Proper { proper, code: shared.code() },
            Err(_) => Linked::Improper { puzzle: shared.puzzle },
        },
    }
}

fn check(puzzle: &Puzzle) -> Verdict {
    diagnose(puzzle, &mut { COUNT_BUDGET })
}

fn import(text: &str) -> Imported {
    match formats::read(text) {
        Err(error) => Imported::Refused { error },
        Ok(shared) => match check(&shared.puzzle) {
            Verdict::OneSolution { proper } => {
                Imported::Proper { proper: *proper, code: shared.code() }
            }
            verdict => Imported::Improper { puzzle: shared.puzzle, verdict },
        },
    }
}
