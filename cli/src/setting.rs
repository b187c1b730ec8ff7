//! `generate --layout`: clues for layouts that somebody drew.

use std::process::ExitCode;

use anyhow::{Result, bail};
use suguru_core::Proper;
use suguru_core::diagnosis::Mend;
use suguru_core::formats::{Record, link};
use suguru_core::generator::{Completion, Sketch, complete};
use suguru_core::logic::Level;

use crate::diagnosis::{names, wall_names};
use crate::generate::{Origin, present};
use crate::input::Input;
use crate::{draw, output};

#[derive(Clone, Copy)]
pub struct Order {
    pub level: Level,
    pub grow: bool,
    pub bigger: bool,
    /// The first seed of each layout.
    pub first: u64,
    pub count: u64,
    pub json: bool,
}

impl Order {
    pub fn run(self, input: &Input) -> Result<ExitCode> {
        let work = move |Record { id, puzzle, .. }| {
            let layout = puzzle.layout();
            let is_undrawn = |&cell: &_| self.grow && layout.digits_at(cell).len() == 1;
            let undrawn = layout.cells().filter(is_undrawn).collect();
            let sketch = Sketch { puzzle, undrawn, bigger: self.bigger };
            let make = |seed: u64| {
                let made = self.complete(&sketch, seed)?;
                present(id.as_ref(), &made, Origin::Seed(seed.to_string()), self.json)
            };
            (0..self.count).map(|nth| make(self.first.wrapping_add(nth))).collect()
        };
        let mut say = output::say_paragraphs(!self.json);
        input.for_each(work, |texts: Vec<String>| texts.into_iter().try_for_each(&mut say))
    }

    fn complete(self, sketch: &Sketch, seed: u64) -> Result<Proper> {
        let names = |cells: &[_]| names(sketch.puzzle.layout(), cells);
        match complete(sketch, self.level, seed) {
            Completion::Done { proper } => Ok(*proper),
            Completion::Nearest { proper } => bail!(
                "found no {} for this layout and its clues; the nearest is this {}: {}",
                draw::level_name(self.level),
                draw::level_name(proper.level()),
                link::app_link(&link::encode(proper.puzzle()))
            ),
            Completion::Unfillable { cells, mend } => bail!(
                "no numbers fit the regions that hold {}{}",
                names(&cells),
                mend.map(|mend| advice(&mend)).unwrap_or_default()
            ),
            Completion::BadClues { cells } if cells.len() == 1 => {
                bail!("no filling of this layout has the clue in {}", names(&cells))
            }
            Completion::BadClues { cells } => {
                bail!("the clues in {} cannot all stay", names(&cells))
            }
            Completion::NoRoom { cells } => bail!("found no regions that fit {}", names(&cells)),
            Completion::TooLarge => bail!("regions are only grown on boards of up to 15×15"),
            Completion::GaveUp => {
                bail!("the search for a filling ran out of steps; try another seed")
            }
        }
    }
}

fn advice(Mend { puzzle, added_walls, removed_walls }: &Mend) -> String {
    let changes = [("remove", removed_walls), ("add", added_walls)];
    let words = changes.iter().filter(|(_, walls)| !walls.is_empty()).map(|(verb, walls)| {
        let noun = if walls.len() == 1 { "wall" } else { "walls" };
        format!("{verb} the {noun} {}", wall_names(puzzle.layout(), walls))
    });
    let link = link::app_link(&link::encode(puzzle));
    format!("; they fit if you {}: {link}", words.collect::<Vec<_>>().join(" and "))
}
