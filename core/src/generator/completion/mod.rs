//! Finishes what a setter has begun: grows the missing regions, fills the board and carves clues.

mod board;
mod fault;
mod growth;

use serde::Serialize;
use ts_rs::TS;

use super::SIDES;
use super::clues::{self, Goal};
use super::dice::Dice;
use super::style::Style;
use crate::diagnosis::Mend;
use crate::logic::Level;
use crate::{Budget, Cell, Placement, Proper, Puzzle};
use board::Board;

/// For each place of a board of at least 10×10: the steps for its first filling, and for finding a fault.
const STEPS_A_PLACE: u64 = 30_000;
/// All later boards together get so many times those steps.
const GROWTH_SHARES: u64 = 3;
const LEAST_AREA: usize = 100;

/// The beginnings of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// The outline, the regions so far and the clues that must stay.
    pub puzzle: Puzzle,
    /// The cells that are in no region yet. Any region of `puzzle` with one of them counts for nothing.
    pub undrawn: Vec<Cell>,
    /// New regions have up to seven cells instead of five, as they do if a clue needs that.
    pub bigger: bool,
}

impl From<Puzzle> for Sketch {
    /// A sketch in which every region is drawn.
    fn from(puzzle: Puzzle) -> Sketch {
        Sketch { puzzle, undrawn: Vec::new(), bigger: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Completion {
    /// It has the level asked for, and keeps the outline, the drawn regions and the clues.
    Done { proper: Box<Proper> },
    /// The level was not reached. This has the nearest that was.
    Nearest { proper: Box<Proper> },
    /// The regions that cover these cells cannot be filled, whatever the clues.
    Unfillable { cells: Vec<Cell>, mend: Option<Box<Mend>> },
    /// These clues cannot all stay.
    BadClues { cells: Vec<Cell> },
    /// No regions were found for these undrawn cells.
    NoRoom { cells: Vec<Cell> },
    /// Regions are only grown on boards of up to 15×15.
    TooLarge,
    /// The steps ran out before a filling was found or ruled out.
    GaveUp,
}

/// Makes a proper puzzle of `sketch`, or says what stands in the way. It takes a bounded number of
/// steps, and the same seed gives the same answer.
pub fn complete(sketch: &Sketch, level: Level, seed: u64) -> Completion {
    try_to_complete(sketch, level, &mut Dice::new(seed)).unwrap_or_else(|failure| failure)
}

fn try_to_complete(
    sketch: &Sketch,
    level: Level,
    dice: &mut Dice,
) -> Result<Completion, Completion> {
    let outline = sketch.puzzle.layout();
    let undrawn = Vec::from_iter(outline.cells().filter(|&cell| {
        outline.cells_of(outline.region_of(cell)).iter().any(|mate| sketch.undrawn.contains(mate))
    }));
    if !undrawn.is_empty() && outline.width().max(outline.height()) > *SIDES.end() {
        return Err(Completion::TooLarge);
    }
    let steps = Budget::new(STEPS_A_PLACE * outline.area().max(LEAST_AREA) as u64);
    let mut drawn = fault::first_filling(&sketch.puzzle, &undrawn, steps, dice)?;

    let fixed: Vec<Placement> = sketch.puzzle.givens().placements().collect();
    let needs_bigger = |clue: &Placement| {
        usize::from(clue.digit.get()) > Style::CLASSIC.largest() && undrawn.contains(&clue.cell)
    };
    let style =
        Style::of(level, sketch.bigger || fixed.iter().any(needs_bigger), outline.cell_count());
    let mut budget = Budget::new(GROWTH_SHARES * steps.left());
    let mut board = grow(&mut drawn, style, dice, &mut budget)?;
    for (goal, tries) in goals(level) {
        for _ in 0..tries {
            let (layout, solution) = board.finished().ok_or(Completion::GaveUp)?;
            if let Some(givens) = clues::choose(layout, solution, &fixed, goal, dice)
                && let Ok(puzzle) = Puzzle::new(layout.clone(), givens)
            {
                let proper = Proper::proven(puzzle, solution.clone(), goal.level).into();
                let is_exact = goal.level == level;
                return Ok(if is_exact {
                    Completion::Done { proper }
                } else {
                    Completion::Nearest { proper }
                });
            }
            // Once the steps are spent, the last board is carved again with other dice.
            board = grow(&mut drawn, style, dice, &mut budget).unwrap_or(board);
        }
    }
    Err(Completion::GaveUp)
}

/// Another board with the `drawn` regions, whose numbers wander a little further each time.
fn grow<'a>(
    drawn: &mut Board<'a>,
    style: &Style,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Board<'a>, Completion> {
    let patience = budget.left().div_ceil(GROWTH_SHARES);
    loop {
        drawn.stir(dice, budget);
        match budget.share(patience, |share| drawn.clone().grown(style, dice, share)) {
            Err(_) if budget.left() >= patience / 2 && budget.left() > 0 => {}
            grown => return grown.map_err(|cells| Completion::NoRoom { cells }),
        }
    }
}

/// What to carve for, and on how many boards: the level with all its promises, then the bare
/// level, then the others from the nearest. An Easy never fails.
fn goals(asked: Level) -> impl Iterator<Item = (Goal, u32)> {
    let goal = |level, is_lenient| Goal { level, needs: None, is_lenient };
    let tries = |level| match level {
        Level::Easy | Level::Medium | Level::Hard => 24,
        Level::Expert => 20,
        Level::Master => 10,
    };
    let mut levels = Level::ALL;
    levels.sort_by_key(|&level| (level as u8).abs_diff(asked as u8));
    let lenient = levels.map(|level| (goal(level, true), tries(level)));
    [(goal(asked, false), tries(asked) / 2)].into_iter().chain(lenient)
}
