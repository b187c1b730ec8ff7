use serde::Serialize;
use ts_rs::TS;

use super::Sentence;
use crate::logic::Candidates;
use crate::{Cell, DigitSet, Layout, Placement, Region};

/// More lines of sight than this would hide the notes that they are about.
const MOST_SIGHT_LINES: usize = 6;

/// A few sentences, and the picture on the board that goes with them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Frame {
    pub sentences: Vec<Sentence>,
    pub marks: Vec<(Cell, Mark)>,
    pub lines: Vec<Line>,
    /// The numbers on the board that are causes.
    pub rings: Vec<Cell>,
}

/// How one cell is drawn, beyond its own number and notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FrameMark", optional_fields)]
pub struct Mark {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tint: Option<Tint>,
    /// A number to draw in place of the cell's own, or 0 for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ghost: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trial: Option<Tried>,
    /// Notes to draw in place of the cell's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<DigitSet>,
    pub crossed: DigitSet,
    pub stressed: DigitSet,
    pub mistake: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FrameTint")]
pub enum Tint {
    /// Where to look.
    Same,
    Region,
    Cause,
    Target,
    Dead,
}

/// A number that is only tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tried {
    Supposed,
    Follows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Line {
    pub kind: LineKind,
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    /// The two cells see each other.
    Sight,
    /// They belong to one set.
    Link,
    /// They hold the same number.
    Equals,
    /// The first forces the second.
    Arrow,
}

impl Frame {
    pub fn saying(sentence: Sentence) -> Frame {
        Frame { sentences: vec![sentence], ..Frame::default() }
    }

    pub fn say(&mut self, sentence: Sentence) {
        self.sentences.push(sentence);
    }

    pub fn mark(&mut self, cell: Cell) -> &mut Mark {
        let index =
            self.marks.iter().position(|&(marked, _)| marked == cell).unwrap_or_else(|| {
                self.marks.push((cell, Mark::default()));
                self.marks.len() - 1
            });
        &mut self.marks[index].1
    }

    pub fn tint(&mut self, cells: &[Cell], tint: Tint) {
        cells.iter().for_each(|&cell| self.mark(cell).tint = Some(tint));
    }

    /// Tints the cells of a region that have no other part to play.
    pub fn light_region(&mut self, layout: &Layout, region: Region) {
        for &cell in layout.cells_of(region) {
            self.mark(cell).tint.get_or_insert(Tint::Region);
        }
    }

    /// Draws the candidates of the open ones among `cells`.
    pub fn show_notes(&mut self, position: &Candidates, cells: &[Cell], stressed: DigitSet) {
        for &cell in cells.iter().filter(|&&cell| position.number(cell).is_none()) {
            let mark = self.mark(cell);
            mark.notes = Some(position.get(cell) | mark.crossed);
            mark.stressed = (position.get(cell) & stressed) - mark.crossed;
        }
    }

    pub fn show_causes(&mut self, position: &Candidates, cells: &[Cell], stressed: DigitSet) {
        self.tint(cells, Tint::Cause);
        self.show_notes(position, cells, stressed);
    }

    /// Shows a region with all its candidates, and in it the spots of `digits`.
    pub fn show_spots(&mut self, position: &Candidates, region: Region, digits: DigitSet) {
        let layout = position.layout();
        self.light_region(layout, region);
        self.show_notes(position, layout.cells_of(region), digits);
        position.spots(region, digits).for_each(|spot| self.tint(&[spot], Tint::Cause));
    }

    /// Draws a cell's candidates, with `digits` among them but crossed out.
    pub fn cross(&mut self, position: &Candidates, cell: Cell, digits: DigitSet) {
        let mark = self.mark(cell);
        mark.crossed |= digits;
        mark.stressed -= digits;
        mark.notes = Some(position.get(cell) | mark.crossed);
    }

    /// Draws nothing in a cell but `digits`, crossed out.
    pub fn show_only_crossed(&mut self, cell: Cell, digits: DigitSet) {
        let mark = self.mark(cell);
        (mark.notes, mark.crossed) = (Some(digits), digits);
    }

    pub fn try_number(&mut self, Placement { cell, digit }: Placement, tried: Tried) {
        let mark = self.mark(cell);
        (mark.ghost, mark.trial) = (Some(digit.get()), Some(tried));
    }

    pub fn line(&mut self, kind: LineKind, from: Cell, to: Cell) {
        if from != to {
            self.lines.push(Line { kind, from, to });
        }
    }

    /// Joins the members of a set.
    pub fn link(&mut self, cells: &[Cell]) {
        for (index, &from) in cells.iter().enumerate() {
            cells[index + 1..].iter().for_each(|&to| self.line(LineKind::Link, from, to));
        }
    }

    /// Shows that each of `watchers` sees all of `cells`, as far as the lines stay few.
    pub fn sight_lines(&mut self, watchers: &[Cell], cells: &[Cell]) {
        let shown =
            if watchers.len() * cells.len() <= MOST_SIGHT_LINES { watchers.len() } else { 1 };
        for &from in watchers.iter().take(shown) {
            cells.iter().for_each(|&to| self.line(LineKind::Sight, from, to));
        }
    }
}
