//! What is wrong with a grid that has no solution or several, and where the slip may be.

use suguru_core::counter::COUNT_BUDGET;
use suguru_core::diagnosis::{
    Fault, SLIP_BUDGET, Slip, SlipKind, Slips, Verdict, diagnose, find_slips,
};
use suguru_core::{Cell, Clash, Layout, Puzzle};

/// Longer lists are of no use to someone who compares a grid with the paper.
const MOST_LINES: usize = 5;
const MOST_NAMES: usize = 12;

pub struct Diagnosis<'a> {
    puzzle: &'a Puzzle,
    verdict: Verdict,
    slips: Slips,
}

impl Diagnosis<'_> {
    pub fn of(puzzle: &Puzzle) -> Diagnosis<'_> {
        let verdict = diagnose(puzzle, &mut { COUNT_BUDGET });
        Diagnosis { puzzle, verdict, slips: find_slips(puzzle, &mut { SLIP_BUDGET }) }
    }

    /// The cells of single slips, likeliest first, and then those in which the fault shows.
    pub fn suspects(&self) -> Vec<Cell> {
        let mut cells = self.slips.cells();
        for cell in self.verdict.cells() {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }

    /// Whole lines. Empty if there is nothing to say.
    pub fn words(&self) -> String {
        let mut lines = self.symptoms();
        let Slips { found, is_complete, .. } = &self.slips;
        if !found.is_empty() {
            lines.push(match found.len() {
                1 => "This change gives exactly one solution:".to_owned(),
                _ => {
                    "Each of these changes gives exactly one solution, likeliest first:".to_owned()
                }
            });
            lines.extend(shortened(found.iter().map(|slip| format!("  {}", self.mend(slip)))));
        } else if *is_complete && !lines.is_empty() {
            lines.push("No change of one wall or one clue gives exactly one solution.".to_owned());
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }

    fn symptoms(&self) -> Vec<String> {
        let cells = self.names(&self.verdict.cells());
        let line = match &self.verdict {
            Verdict::OneSolution { .. } | Verdict::Undecided => return Vec::new(),
            Verdict::SeveralSolutions { .. } => format!("The solutions differ in {cells}."),
            Verdict::NoSolution { fault } => match fault {
                Fault::Clashes { clashes } => {
                    return shortened(clashes.iter().map(|clash| self.clash(clash)));
                }
                Fault::Unfillable { .. } => {
                    format!("No numbers fit the regions that hold {cells}.")
                }
                Fault::ConflictingClues { .. } => {
                    format!("With these walls, the clues cannot all stand. Look at {cells}.")
                }
                Fault::WrongClue { .. } | Fault::Unlocated if !self.slips.found.is_empty() => {
                    return Vec::new();
                }
                Fault::WrongClue { .. } => {
                    format!("There is a solution without any one of these clues: {cells}.")
                }
                Fault::Unlocated => "The search ran out of steps before it found why.".to_owned(),
            },
        };
        vec![line]
    }

    fn clash(&self, clash: &Clash) -> String {
        let cells = self.names(clash.cells());
        match *clash {
            Clash::Touching { digit, .. } => format!("The {digit}s in {cells} touch."),
            Clash::RepeatInRegion { digit, .. } => {
                format!("The {digit}s in {cells} share a region.")
            }
            Clash::TooLarge { cell, digit } => {
                let size = self.puzzle.layout().digits_at(cell).len();
                let unit = if size == 1 { "cell" } else { "cells" };
                format!("The {digit} in {cells} is too large for its region of {size} {unit}.")
            }
        }
    }

    fn mend(&self, slip: &Slip) -> String {
        let name = |cell| self.puzzle.layout().name(cell);
        let (cell, at) = (slip.cells[0], name(slip.cells[0]));
        let clue = |puzzle: &Puzzle| puzzle.givens()[cell].map_or(0, |digit| digit.get());
        let (old, new) = (clue(self.puzzle), clue(&slip.mended));
        let walls = |walls| wall_names(self.puzzle.layout(), walls);
        match slip.kind {
            SlipKind::WrongClue => format!("Change the {old} in {at} to {new}."),
            SlipKind::MissingClue => format!("Add the clue {new} in {at}."),
            SlipKind::ExtraClue => format!("Remove the {old} in {at}."),
            SlipKind::MisplacedClue => {
                format!("Move the {old} in {at} to {}.", name(slip.cells[1]))
            }
            SlipKind::MissingWall => format!("Add the wall {}.", walls(&slip.missing_walls)),
            SlipKind::ExtraWall => format!("Remove the wall {}.", walls(&slip.extra_walls)),
            _ if slip.extra_walls.is_empty() => format!("Make {at} a region of its own."),
            _ => {
                let sides = slip.extra_walls.iter().flatten().copied().filter(|&side| side != cell);
                format!("Put {at} in one region with {}.", self.names(&sides.collect::<Vec<_>>()))
            }
        }
    }

    fn names(&self, cells: &[Cell]) -> String {
        names(self.puzzle.layout(), cells)
    }
}

/// "A1, B1 and C2".
pub fn names(layout: &Layout, cells: &[Cell]) -> String {
    let name = |&cell| layout.name(cell).to_string();
    let mut names: Vec<String> = cells.iter().take(MOST_NAMES).map(name).collect();
    if cells.len() > MOST_NAMES {
        names.push(format!("{} more", cells.len() - MOST_NAMES));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// "A1|B1, B1|B2".
pub fn wall_names(layout: &Layout, walls: &[[Cell; 2]]) -> String {
    let pairs = walls.iter().map(|&[a, b]| format!("{}|{}", layout.name(a), layout.name(b)));
    pairs.collect::<Vec<_>>().join(", ")
}

fn shortened(lines: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let rest = lines.len().saturating_sub(MOST_LINES);
    lines.take(MOST_LINES).chain((rest > 0).then(|| format!("  … and {rest} more."))).collect()
}
