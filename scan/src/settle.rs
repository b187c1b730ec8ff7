//! From odds to a puzzle. Where the likeliest reading is not proper, the counter judges the next.

use std::collections::BTreeSet;

use suguru_core::counter::{Solutions, count};
use suguru_core::{Budget, Cell, Digit, Grid, Layout, Puzzle};

use crate::digits::{Content, SecondFace};
use crate::picture::Ink;
use crate::regions::regions;
use crate::walls::Line;
use crate::{Gap, Mesh, Reading, Wall, entries};

/// A place whose next likeliest reading is within these odds, as a logarithm, is marked.
const DOUBTFUL: f32 = 3.0;
/// Beyond these odds a place is plainly printed, and never changed.
const PLAIN: f32 = 5.5;
/// The neatest handwriting reaches these odds of being type.
const NEAT: f32 = 8.5;
const IN_DOUBT: f32 = 2.0;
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

#[derive(Clone)]
pub(crate) struct Evidence {
    pub mesh: Mesh,
    pub ink: Ink,
    pub lines: Vec<Line>,
    pub contents: Vec<Content>,
    pub second_faces: Vec<SecondFace>,
    /// With the cells beside it.
    pub gap: Option<(Gap, Vec<usize>)>,
}

impl Evidence {
    pub fn settle(self) -> Option<Reading> {
        let evidence = self.with_one_face();
        let likeliest = evidence.puzzle(&[])?;
        Some(match evidence.proper() {
            Some((puzzle, solution)) => evidence.describe(puzzle, &likeliest, Some(&solution)),
            None => evidence.describe(likeliest.clone(), &likeliest, None),
        })
    }

    /// Whether the likeliest reading is a proper puzzle as it stands, with or without a second face.
    pub fn is_proper(&self) -> bool {
        self.puzzle(&[]).is_some_and(|puzzle| only_solution(&puzzle, &mut { BUDGET }).is_some())
            || self.needless_face().is_some()
    }

    /// The likeliest second face without which the puzzle is proper.
    fn needless_face(&self) -> Option<&SecondFace> {
        self.second_faces.iter().find(|face| self.without(face, f32::MAX).is_proper())
    }

    /// Also with changes in unclear places.
    pub fn can_be_proper(&self) -> bool {
        self.is_proper() || self.proper().is_some()
    }

    /// The likeliest reading that is proper, and its solution.
    fn proper(&self) -> Option<(Puzzle, Grid)> {
        let mut budget = BUDGET;
        let mut readings = self.puzzle(&[]).into_iter().chain(self.others());
        readings.find_map(|puzzle| only_solution(&puzzle, &mut budget).map(|grid| (puzzle, grid)))
    }

    /// Digits in a second face are the player's, unless the puzzle needs them.
    fn with_one_face(mut self) -> Evidence {
        let face = self.needless_face().or(self.second_faces.first()).cloned();
        let Some(face) = face else { return self };
        self.second_faces.clear();
        let members = || face.cells.iter().filter(|(_, odds)| *odds > 0.0).map(|&(cell, _)| cell);
        // A few clues in a bright colour are as likely as a game that has just begun.
        let is_many = members().count() > 4 || 3 * members().count() > face.cells.len();
        let is_sure = face.is_telling || face.shares_a_digit && is_many;
        let is_begun = face.is_plain && face.is_customary;
        // Glare on a few neighbouring clues can look plain too.
        let is_beyond_doubt =
            face.is_plain && (face.is_telling || is_sure && members().count() > 4);
        let apart = self.without(&face, if is_beyond_doubt { f32::MAX } else { IN_DOUBT });
        let stands_alone = if face.is_plain { apart.proper().is_some() } else { apart.is_proper() };
        let is_likely = stands_alone
            && (is_begun || is_sure && (face.is_plain || 3 * members().count() > face.cells.len()));
        // A blot on a clue or two does not make all the others answers.
        let leaves_enough = 10 * (face.cells.len() - members().count()) > self.contents.len();
        let is_possible = face.is_plain && (stands_alone || is_sure && leaves_enough);
        if is_likely || is_possible && self.proper().is_none() {
            return apart;
        }
        if stands_alone {
            for cell in members() {
                let clue = &mut self.contents[cell].clue;
                clue.set_odds(clue.odds().min(IN_DOUBT));
            }
        }
        self
    }

    /// With the digits of `face` as no clues, by odds of at most `most`.
    fn without(&self, face: &SecondFace, most: f32) -> Evidence {
        let mut evidence = Evidence { second_faces: Vec::new(), ..self.clone() };
        for &(cell, odds) in &face.cells {
            let clue = &mut evidence.contents[cell].clue;
            // A clue that is plainly not in the player's ink is not one of their neater digits.
            let own = if clue.odds() > 0.0 { clue.odds().max(NEAT + 1.0) } else { clue.odds() };
            clue.set_odds(own.min(-odds.min(most)));
        }
        evidence
    }

    fn puzzle(&self, changes: &[Change]) -> Option<Puzzle> {
        let mut numbers: Vec<usize> = self.contents.iter().map(|it| it.clue.likeliest()).collect();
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
        for (cell, scores) in self.contents.iter().map(|it| it.clue).enumerate() {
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

    fn describe(self, puzzle: Puzzle, likeliest: &Puzzle, solution: Option<&Grid>) -> Reading {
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
            self.contents.iter().zip(numbers).map(|(it, n)| it.clue.chance(n.into())).collect();
        let sure = 1.0 / (1.0 + (-DOUBTFUL).exp());
        let (entries, unclear) = entries::read(&self.contents, &puzzle, solution);
        // A neat entry may pass for a clue, and a right one leaves the puzzle proper.
        let may_be_an_entry = |cell: Cell| {
            let is_neat = puzzle.givens()[cell].is_some() && self.contents[cell].clue.odds() < NEAT;
            is_neat && solution.is_some() && entries.placements().count() > 2 && {
                let mut without = puzzle.clone();
                without.set_given(cell, None);
                only_solution(&without, &mut { BUDGET }).is_some()
            }
        };
        let is_doubtful = |&cell: &Cell| {
            confidences[cell] < sure
                || self.gap.as_ref().is_some_and(|(_, cells)| cells.contains(&cell.index()))
                || may_be_an_entry(cell)
        };
        let doubtful_cells = puzzle.layout().cells().filter(is_doubtful).collect();
        Reading {
            puzzle,
            entries,
            unclear,
            gap: self.gap.map(|(gap, _)| gap),
            mesh: Some(self.mesh),
            confidences,
            walls,
            doubtful_cells,
            message: None,
        }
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

fn only_solution(puzzle: &Puzzle, budget: &mut Budget) -> Option<Grid> {
    match count(puzzle, budget) {
        Ok(Solutions::One(solution)) => Some(solution),
        _ => None,
    }
}
