use std::process::ExitCode;

use anyhow::{Context, Result};
use serde::Serialize;
use suguru_core::formats::Record;
use suguru_core::logic::{Candidates, HINT_BUDGET, Hint, Techniques, next_hint};
use suguru_core::{Cell, DigitSet, Position, Proper};

use crate::explain::{StepFields, describe};
use crate::input::Input;
use crate::{draw, output};

/// Name the wrong numbers of a position, or else its next step
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru hint stuck.json
  suguru hint --json suguru://p/CODE

A position is a puzzle's JSON with \"entries\", the player's numbers, or a link that holds one.")]
pub struct Advise {
    /// One line of JSON a position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Fields {
    wrong: Vec<Cell>,
    step: Option<StepFields>,
}

impl Advise {
    pub fn run(self) -> Result<ExitCode> {
        let json = self.json;
        let work = move |record: Record| {
            let (position, id) = (record.position()?, record.id.as_ref());
            let proper = Proper::new(record.puzzle.clone())?;
            let wrong = position.entries().placements().filter(|&it| !proper.is_right(it));
            let wrong: Vec<Cell> = wrong.map(|number| number.cell).collect();
            let step = if wrong.is_empty() { next_step(&position)? } else { None };
            if json {
                return output::json_line(
                    id,
                    Fields { wrong, step: step.as_ref().map(Into::into) },
                );
            }
            let (puzzle, layout) = (position.puzzle(), position.puzzle().layout());
            let names: Vec<String> = wrong.iter().map(|&it| layout.name(it).to_string()).collect();
            let advice = match step {
                Some(step) => describe(layout, &step),
                None if wrong.is_empty() => "Solved.".to_owned(),
                None => format!("Wrong: {}.", names.join(", ")),
            };
            let heading = draw::heading(id, puzzle, draw::level_name(proper.level()));
            Ok(heading + &draw::board(puzzle, &position.numbers()) + &advice + "\n")
        };
        self.input.for_each(work, output::say_paragraphs(!json))
    }
}

/// A candidate that a cell's notes lack is not removed again, if it can be proved false.
fn next_step(position: &Position) -> Result<Option<Hint<'_>>> {
    let bare = Candidates::new(position.puzzle().layout(), &position.numbers());
    let is_struck = |notes: DigitSet, digit| !notes.is_empty() && !notes.contains(digit);
    let struck: Vec<_> =
        bare.iter().filter(|it| is_struck(position.notes(it.cell), it.digit)).collect();
    next_hint(&bare, &struck, Techniques::ALL, &mut { HINT_BUDGET }).context("gave up on the hint")
}
