//! The exact counter's choice between the readings of one table.

use std::cmp::Reverse;

use super::TextError;
use super::cost::{Cost, DOUBT, LEAST_TELLING_SIDE, UNUSUAL, cost};
use super::fault::is_side_by_side;
use super::pairs::{Pair, pairs};
use super::row::{Kind, Row, is_empty, is_solved};
use crate::counter::count;
use crate::formats::cells::{self, JUDGING, Token};
use crate::{Layout, Puzzle};

/// More than these, the tallest and cheapest, are not worth counting.
const MOST_PAIRS: usize = 32;

pub(super) struct Reading<'a> {
    pub pair: Pair<'a>,
    pub cost: Cost,
    pub puzzle: Result<Puzzle, TextError>,
    /// 0, 1, or 2 for several or too hard to tell. `None` if it is no puzzle.
    solutions: Option<u8>,
}

/// The first puzzle of `table`, or what is wrong with it, if `rows` hold a pair of grids.
pub(super) fn choose<'a>(rows: &'a [&'a Row], table: &[Row]) -> Option<Reading<'a>> {
    let mut priced: Vec<_> =
        pairs(rows).into_iter().filter_map(|pair| Some((cost(&pair, table)?, pair))).collect();
    // Nearly any rows of a sheet pass for regions with many holes, so those must make a puzzle.
    priced.retain(|(_, Pair { clues, regions })| {
        !regions.is_sparse() || to_puzzle(&clues.cells(), &regions.cells()).is_ok()
    });
    let is_stated = priced.iter().any(|(cost, _)| cost.is_stated);
    priced.retain(|(cost, _)| cost.is_stated == is_stated);
    priced.sort_by_key(|(cost, pair)| (Reverse(pair.clues.rows.len()), cost.total));
    let mut all: Vec<Reading> = priced.into_iter().take(MOST_PAIRS).flat_map(readings).collect();
    if all.len() == 1 && !all[0].cost.is_bold {
        return all.pop();
    }
    for Reading { cost, puzzle, solutions, .. } in &mut all {
        let judge = |puzzle| count(puzzle, &mut { JUDGING }).map_or(2, |found| found.count());
        *solutions = puzzle.as_ref().ok().map(judge);
        // A grid that only lacks a clue has solutions, and one that is misread seldom has.
        cost.total += u32::from(*solutions == Some(0)) * DOUBT;
    }
    let is_proper = |it: &Reading| it.solutions == Some(1);
    all.sort_by_key(|it| (!is_proper(it), it.cost.is_bold, it.puzzle.is_err(), it.cost.total));
    let mut all = all.into_iter();
    let mut best = all.next()?;
    let is_rival = |other: &Reading| {
        // Between two readings that both lack a clue, only habit could decide, and it may not.
        let is_telling = other.pair.clues.rows.len() >= LEAST_TELLING_SIDE;
        let margin = if is_telling && other.solutions == Some(2) { UNUSUAL } else { DOUBT };
        other.cost.total <= best.cost.total + margin
            && is_proper(other) == is_proper(&best)
            && matches!((&best.puzzle, &other.puzzle), (Ok(one), Ok(other)) if one != other)
    };
    if best.cost.is_bold && !is_proper(&best) {
        let line = best.cost.left_out.filter(|_| best.solutions == Some(2))?;
        best.puzzle = Err(TextError::UnclearTitle { line });
    } else if let Some(rival) = all.find(is_rival) {
        best.puzzle = Err(doubt(&best.pair, &rival.pair));
    }
    Some(best)
}

/// The pair as it is written and, if a phone has started each row with a capital, without those.
fn readings((mut cost, pair): (Cost, Pair)) -> Vec<Reading> {
    let (clues, labels) = (pair.clues.cells(), pair.regions.cells());
    let reading = |cost, puzzle| Reading { pair: pair.clone(), cost, puzzle, solutions: None };
    if is_solution(&labels, &clues.concat()) {
        (cost.total, cost.is_bold) = (0, false);
        return vec![reading(cost, Err(TextError::NoRegions))];
    }
    // Two grids of unequal width pass for an upper and a lower one that are full of slips.
    let is_halved = || !pair.is_side_by_side() && is_side_by_side(&Vec::from_iter(pair.rows()));
    let read = |labels: &[_]| {
        to_puzzle(&clues, labels)
            .map_err(|it| if is_halved() { TextError::UnequalSides } else { it })
    };
    let rest = || labels.iter().flat_map(|row| &row[1..]);
    let is_by_phone = labels.iter().any(|row| row[0].contains(char::is_uppercase))
        && rest().any(|cell| cell.contains(char::is_lowercase))
        && !rest().any(|cell| cell.contains(char::is_uppercase));
    let mut found = Vec::new();
    if is_by_phone {
        let lower =
            |row: &Vec<Token>| row.iter().map(|it| cells::token(&it.to_lowercase())).collect();
        found.push(reading(cost, read(&Vec::from_iter(labels.iter().map(lower)))));
        cost.total += DOUBT;
    }
    found.push(reading(cost, read(&labels)));
    found
}

fn to_puzzle(clues: &[Vec<Token>], labels: &[Vec<Token>]) -> Result<Puzzle, TextError> {
    Ok(cells::to_puzzle(clues, labels, None, Layout::shaped_from_patches)?)
}

fn is_solution(grid: &[Vec<Token>], clues: &[Token]) -> bool {
    grid.iter().all(|row| is_solved(row))
        && clues.iter().any(|clue| is_empty(clue))
        && clues.iter().zip(grid.iter().flatten()).any(|(clue, number)| clue == number)
}

/// Names the first line on which two readings disagree: only its writer can settle that.
fn doubt(one: &Pair, other: &Pair) -> TextError {
    let parted = one.rows().zip(other.rows()).filter(|(a, b)| a.line != b.line);
    let (line, ours, theirs) = (one.clues.lines().start, &one.clues.columns, &other.clues.columns);
    match parted.flat_map(|(a, b)| [a, b]).min_by_key(|row| row.line) {
        Some(row) if row.kind == Kind::Void => TextError::UnclearEmptyRow { line: row.line },
        Some(row) => TextError::UnclearTitle { line: row.line },
        None if ours == theirs => TextError::UnclearCapital { line: one.regions.lines().start },
        None if ours.len() == theirs.len() => TextError::UnclearEmptyColumn { line },
        None => TextError::UnclearRowNumbers { line },
    }
}
