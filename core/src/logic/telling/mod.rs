//! A reason as something to show: frames of marks, lines and sentences. The board that draws them
//! needs no rules, and the sentences are message ids with facts, for any language.

mod chain;
mod frame;
mod pattern;
mod sentence;
mod single;

use serde::Serialize;
use ts_rs::TS;

pub use chain::supposing;
pub use frame::{Frame, Line, LineKind, Mark, Tint, Tried};
pub use sentence::{Fact, Sentence};

use super::Hint;
use super::deduction::Deduction;
use crate::{Cell, Layout};

/// A hint, stage by stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Telling {
    /// The id of a message.
    pub title: &'static str,
    /// Where to look, without the answer.
    pub look: Option<Frame>,
    pub reason: Frame,
    /// A supposition, one step at a time.
    pub walk: Vec<Frame>,
}

impl Telling {
    pub fn new(title: &'static str, look: Option<Frame>, reason: Frame) -> Telling {
        Telling { title, look, reason, walk: Vec::new() }
    }

    pub fn frames_mut(&mut self) -> impl Iterator<Item = &mut Frame> {
        self.look.iter_mut().chain([&mut self.reason]).chain(&mut self.walk)
    }
}

impl Hint<'_> {
    pub fn tell(&self) -> Telling {
        let Hint { deduction, follows, position } = self;
        let (layout, technique) = (position.layout(), deduction.technique().name_id());
        let (title, mut reason, mut walk) = match deduction {
            Deduction::Single(single) => {
                let title = if self.is_last_cell() { "hint-last-cell" } else { technique };
                (title, single::frame(*single, position), Vec::new())
            }
            Deduction::Pattern(pattern) => {
                let title =
                    if self.is_whole_region() { "technique-whole_region" } else { technique };
                (title, pattern::frame(pattern, position), Vec::new())
            }
            Deduction::Refutation(trial) => {
                (technique, chain::summary(trial, position), chain::walk(trial, position, &[]))
            }
        };
        if let Some(single) = *follows {
            // A walk ends as the summary does.
            for frame in [&mut reason].into_iter().chain(walk.last_mut()) {
                single::add_sequel(single, position, frame);
            }
        }
        let outline = deduction.outline(layout);
        let look = match (outline.region, deduction.number()) {
            (Some(region), _) => look_at_region(layout, layout.cells_of(region)[0]),
            (None, Some(number)) => look_at_region(layout, number.cell),
            (None, None) => look_around(layout, &outline.cells),
        };
        Telling { walk, ..Telling::new(title, Some(look), reason) }
    }
}

/// Points at the region that `cell` lies in, without naming that cell.
pub fn look_at_region(layout: &Layout, cell: Cell) -> Frame {
    let cells = layout.cells_of(layout.region_of(cell));
    let mut frame = Frame::saying(Sentence::new("look-region").with("cell", cells[0]));
    frame.tint(cells, Tint::Same);
    frame
}

fn look_around(layout: &Layout, cells: &[Cell]) -> Frame {
    let mut frame = Frame::saying(Sentence::new("look-around").with("cell", cells[0]));
    frame.tint(cells, Tint::Same);
    cells.iter().for_each(|&cell| frame.tint(layout.touching(cell), Tint::Same));
    frame
}
