//! The exact counter's choice between the readings of one text.

use super::TextError;
use super::liberty::Liberty::{Bold, Plain, Stated};
use super::readings::Reading;
use crate::Budget;
use crate::counter::count;

/// Far more than a printed puzzle takes.
const JUDGING: Budget = Budget::new(500_000);

/// A reading with its number of solutions: 0, 1, or 2 for several. None if that took too long.
type Judged<'a> = (Option<u8>, Reading<'a>);

/// The reading that stands and, if another stands too, the doubt that only its writer can settle.
/// `first` is the line of the first row with numbers.
pub(super) fn choose(found: Vec<Reading>, first: usize) -> Option<(Reading, Option<TextError>)> {
    let mut found = distinct(found);
    let is_bold = found.first()?.liberty == Bold;
    if found.len() == 1 && !is_bold {
        return found.pop().map(|only| (only, None));
    }
    let solutions = |it: &Reading| count(&it.puzzle, &mut { JUDGING }).ok().map(|it| it.count());
    let mut standing: Vec<Judged> = found.into_iter().map(|it| (solutions(&it), it)).collect();
    // A part of a puzzle may be proper too, so the longest counts.
    let proper_end = |(solutions, it): &Judged| (*solutions == Some(1)).then(|| it.last_line());
    if let Some(last) = standing.iter().filter_map(proper_end).max() {
        standing.retain(|it| proper_end(it) == Some(last));
    } else if is_bold {
        let is_titled = |(solutions, it): &Judged| *solutions == Some(2) && it.first_line() > first;
        let (_, titled) = standing.into_iter().find(is_titled)?;
        return Some((titled, Some(TextError::UnclearTitle { line: first })));
    } else {
        narrow_improper(&mut standing);
    }
    let mut standing = standing.into_iter();
    let (solutions, reading) = standing.next()?;
    let is_usual = solutions == Some(2) && is_as_saved(&reading);
    let rival = standing.map(|(_, it)| it).find(|other| !is_usual || other.first_line() == 1);
    let doubt = rival.map(|other| doubt(&reading, &other));
    Some((reading, doubt))
}

/// Each puzzle once, the most literal first. A stated size rules out all other readings.
fn distinct(mut found: Vec<Reading>) -> Vec<Reading> {
    found.sort_by_key(|it| it.liberty);
    // Clues with 0 for an empty cell can be halved into two grids, which then end too early.
    let sure = found.iter().filter(|it| it.liberty <= Plain);
    let clue_lines: Vec<_> = sure.map(|it| it.first_line()..it.regions[0].line).collect();
    let is_stated = found.first().is_some_and(|it| it.liberty == Stated);
    let mut distinct: Vec<Reading> = Vec::new();
    for reading in found {
        let is_half = clue_lines.iter().any(|lines| lines.contains(&reading.last_line()));
        let stands = if is_stated { reading.liberty == Stated } else { !is_half };
        if stands && distinct.iter().all(|other| other.puzzle != reading.puzzle) {
            distinct.push(reading);
        }
    }
    distinct
}

/// A grid that only lacks a clue has solutions. One that is taken too boldly has none, and neither
/// has one whose row numbers or phone's capitals are taken literally.
fn narrow_improper(standing: &mut Vec<Judged>) {
    let literal = &standing[0].1;
    let (least, start, end) = (literal.liberty, literal.first_line(), literal.last_line());
    standing.retain(|(_, it)| it.liberty == least || it.last_line() == end);
    if standing.iter().any(|(solutions, it)| *solutions == Some(2) && it.liberty == least) {
        let rows_differ =
            standing.iter().any(|(_, it)| it.liberty == least && it.first_line() != start);
        standing
            .retain(|(solutions, it)| *solutions != Some(0) || it.liberty == least && rows_differ);
    }
}

/// A sheet that starts with an empty row of its grid, and has one empty row between the grids.
fn is_as_saved(Reading { clues, regions, .. }: &Reading) -> bool {
    clues[0].is_void() && clues[0].line == 1 && regions[0].line == clues.len() + 2
}

/// Names the first line on which two readings disagree.
fn doubt(one: &Reading, other: &Reading) -> TextError {
    let pairs = one.clues.iter().zip(other.clues).chain(one.regions.iter().zip(other.regions));
    let parted = pairs.filter(|(a, b)| a.line != b.line).flat_map(|(a, b)| [a, b]);
    match parted.min_by_key(|row| row.line) {
        Some(row) if row.is_void() => TextError::UnclearEmptyRow { line: row.line },
        Some(row) => TextError::UnclearTitle { line: row.line },
        None if one.puzzle.layout().width() == other.puzzle.layout().width() => {
            TextError::UnclearCapital { line: one.regions[0].line }
        }
        None => TextError::UnclearRowNumbers { line: one.first_line() },
    }
}
