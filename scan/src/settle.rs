//! From odds to a puzzle. Where the likeliest reading is not proper, the counter judges the next.

use std::collections::BTreeSet;

use suguru_core::counter::{Solutions, count};
use suguru_core::{Budget, Cell, Digit, Layout, Puzzle};

use crate::digits::Scores;
use crate::regions::regions;
use crate::walls::Line;
use crate::{Mesh, Reading, Wall};

/// A place whose next likeliest reading is within these odds, as a logarithm, is marked.
const DOUBTFUL: f32 = 3.0;
/// Master these odds a place is plainly printed, and never changed.
const PLAIN: f32 = 5.5;
/// Every combination of this many changes is weighed.
const MAX_CHANGES: usize = 10;
const MAX_TRIES: usize = 200;
/// For all tries together: a small part of a second.
const BUDGET: Budget = Budget::new(4_000_000);

#[derive(Clone, Copy)]
enum Change {
    Clue { cell: usize, number: usize },
    Line(usize),
}

pub(crate) struct Evidence {
    pub mesh: Mesh,
    pub lines: Vec<Line>,
    pub scores: Vec<Scores>,
}

impl Evidence {
    pub fn settle(self) -> Option<Reading> {
        let likeliest = self.puzzle(&[])?;
        let mut budget = BUDGET;
        let mut is_proper = |puzzle: &Puzzle| has_one_solution(puzzle, &mut budget);
        let mended = if is_proper(&likeliest) { None } else { self.others().find(is_proper) };
        let puzzle = mended.unwrap_or_else(|| likeliest.clone());
        Some(self.describe(puzzle, &likeliest))
    }

    /// Whether the likeliest reading is a proper puzzle as it stands.
    pub fn is_proper(&self) -> bool {
        self.puzzle(&[]).is_some_and(|puzzle| has_one_solution(&puzzle, &mut { BUDGET }))
    }

    fn puzzle(&self, changes: &[Change]) -> Option<Puzzle> {
        let mut numbers: Vec<usize> = self.scores.iter().map(Scores::likeliest).collect();
        let mut lines = self.lines.clone();
        for &change in changes {
            match change {
                Change::Clue { cell, number } => numbers[cell] = number,
                Change::Line(at) => lines[at].odds = -PLAIN.copysign(lines[at].odds),
            }
        }
        let labels = regions(numbers.len(), &lines);
        let layout = Layout::from_patches(self.mesh.width, self.mesh.height, &labels).ok()?;
        Puzzle::new(layout, numbers.iter().map(|&n| Digit::new(n as u8)).collect()).ok()
    }

    /// Other readings of the places that are not plain, the likeliest first.
    fn others(&self) -> impl Iterator<Item = Puzzle> {
        let lines = self.lines.iter().enumerate();
        let mut changes: Vec<_> =
            lines.map(|(at, line)| (line.odds.abs(), Change::Line(at))).collect();
        for (cell, scores) in self.scores.iter().enumerate() {
            let likeliest = scores.likeliest();
            changes.extend((0..10).filter(|&number| number != likeliest).map(|number| {
                (scores.0[likeliest] - scores.0[number], Change::Clue { cell, number })
            }));
        }
        changes.retain(|change| change.0 < PLAIN);
        changes.sort_by(|a, b| a.0.total_cmp(&b.0));
        changes.truncate(MAX_CHANGES);
        let mut sets = vec![(0.0, Vec::new())];
        for (cost, change) in changes {
            let with =
                |(sum, set): &(f32, Vec<Change>)| (sum + cost + 1.0, [set, &[change][..]].concat());
            sets.extend(sets.iter().map(with).collect::<Vec<_>>());
        }
        sets.sort_by(|a, b| a.0.total_cmp(&b.0));
        sets.into_iter().skip(1).take(MAX_TRIES).filter_map(|(_, set)| self.puzzle(&set))
    }

    fn describe(self, puzzle: Puzzle, likeliest: &Puzzle) -> Reading {
        let is_wall = |puzzle: &Puzzle, [a, b]: [Cell; 2]| {
            puzzle.layout().region_of(a) != puzzle.layout().region_of(b)
        };
        let wall = |line: &Line| {
            let between = line.cells.map(Cell::new);
            let is_there = is_wall(&puzzle, between);
            let odds = if is_there { line.odds } else { -line.odds };
            let is_doubtful = odds < DOUBTFUL || is_there != is_wall(likeliest, between);
            Wall { between, is_there, confidence: 1.0 / (1.0 + (-odds).exp()), is_doubtful }
        };
        let walls = self.lines.iter().map(wall).collect();
        let numbers = puzzle.givens().to_numbers();
        let confidences: Vec<f32> =
            self.scores.iter().zip(numbers).map(|(scores, n)| scores.chance(n.into())).collect();
        let sure = 1.0 / (1.0 + (-DOUBTFUL).exp());
        let doubtful_cells =
            puzzle.layout().cells().filter(|&cell| confidences[cell] < sure).collect();
        Reading { puzzle, mesh: Some(self.mesh), confidences, walls, doubtful_cells, message: None }
    }
}

impl Reading {
    /// The cells to look at again: the doubtful ones, and those on both sides of a doubtful wall.
    pub fn doubts(&self) -> Vec<Cell> {
        let walls = self.walls.iter().filter(|wall| wall.is_doubtful).flat_map(|wall| wall.between);
        let cells: BTreeSet<Cell> = walls.chain(self.doubtful_cells.iter().copied()).collect();
        cells.into_iter().collect()
    }
}

fn has_one_solution(puzzle: &Puzzle, budget: &mut Budget) -> bool {
    matches!(count(puzzle, budget), Ok(Solutions::One(_)))
}
