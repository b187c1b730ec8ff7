use std::process::ExitCode;

use anyhow::Result;
use suguru_core::formats::{Message, Record, link, puzz_link, text};
use suguru_core::solvers::coloring::PuzzleGraph;

use crate::input::Input;
use crate::{draw, output};

/// Write the same puzzles in another form, solvable or not
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru convert --to link typed.txt
  suguru convert --to text pack.jsonl
  suguru convert --to link --position stuck.json
  suguru daily --json | suguru convert --to dot - | dot -Tsvg > graph.svg")]
pub struct Convert {
    /// The form to write
    #[arg(long, value_name = "FORM", ignore_case = true)]
    to: Form,
    /// Keep the player's entries, notes and colours; for json and link
    #[arg(long)]
    position: bool,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// One line of JSON a puzzle
    Json,
    /// One suguru:// link a line
    Link,
    /// One puzz.link address a line
    PuzzLink,
    /// A grid of clues and a grid of regions
    Text,
    /// A drawn board, to look at
    Board,
    /// The graph that the colouring solver colours, for Graphviz
    Dot,
}

impl Convert {
    pub fn run(self) -> Result<ExitCode> {
        let (form, keeps_position) = (self.to, self.position);
        let is_one_line = matches!(form, Form::Json | Form::Link | Form::PuzzLink);
        if keeps_position && !matches!(form, Form::Json | Form::Link) {
            let message = "--position needs --to json or --to link\n";
            clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).exit();
        }
        let write = move |record: Record| {
            let position = keeps_position.then(|| record.position()).transpose()?;
            let Record { id, puzzle, .. } = record;
            Ok(match (form, position) {
                (Form::Json, Some(position)) => output::json_line(id.as_ref(), position)?,
                (_, Some(position)) => {
                    link::app_link(&link::encode_with(&puzzle, &Message::Ask(position))) + "\n"
                }
                (Form::Json, None) => output::json_line(id.as_ref(), puzzle)?,
                (Form::Link, None) => link::app_link(&link::encode(&puzzle)) + "\n",
                (Form::PuzzLink, None) => puzz_link::write(&puzzle) + "\n",
                (Form::Text, None) => text::write(&puzzle),
                (Form::Board, None) => {
                    let clues = format!("{} clues", puzzle.givens().placements().count());
                    draw::heading(id.as_ref(), &puzzle, &clues)
                        + &draw::board(&puzzle, puzzle.givens())
                }
                (Form::Dot, None) => PuzzleGraph::new(&puzzle).to_dot(),
            })
        };
        self.input.for_each(write, output::say_paragraphs(!is_one_line))
    }
}
