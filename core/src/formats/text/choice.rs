//! The exact counter's choice between the readings of one text.

use super::TextError;
use super::liberty::Liberty;
use super::readings::Reading;
use crate::Budget;
use crate::counter::count;

/// Far more than a printed puzzle takes.
const JUDGING: Budget = Budget::new(500_000);

/// The reading that stands and, if another stands too, the doubt that only its writer can settle.
/// `first` is the line of the first row with numbers.
pub(super) fn choose(
    mut found: Vec<Reading>,
    first: usize,
) -> Option<(Reading, Option<TextError>)> {
    found.sort_by_key(|reading| reading.liberty);
    let least = found.first()?.liberty;
    let mut distinct: Vec<Reading> = Vec::new();
    for reading in found.into_iter().filter(|it| least != Liberty::Stated || it.liberty == least) {
        if distinct.iter().all(|other| other.puzzle != reading.puzzle) {
            distinct.push(reading);
        }
    }
    // Clues with 0 for an empty cell can be halved into two grids, whose regions then come too early.
    let grids: Vec<_> = (distinct.iter().filter(|it| it.liberty < Liberty::Loose))
        .map(|it| it.clues[0].line..it.regions[0].line)
        .collect();
    distinct.retain(|it| !grids.iter().any(|clues| clues.contains(&it.last_line())));
    let least = distinct.first()?.liberty;
    if distinct.len() == 1 && least != Liberty::Bold {
        return distinct.pop().map(|only| (only, None));
    }
    let solutions = |it: &Reading| count(&it.puzzle, &mut { JUDGING }).ok().map(|it| it.count());
    let mut standing: Vec<_> = distinct.into_iter().map(|it| (solutions(&it), it)).collect();
    let end = |(_, reading): &(_, Reading)| reading.last_line();
    let is_proper = |(solutions, _): &(_, Reading)| *solutions == Some(1);
    // A part of a puzzle may be proper too, so the longest counts.
    if let Some(last) = standing.iter().filter(|it| is_proper(it)).map(end).max() {
        standing.retain(|it| is_proper(it) && end(it) == last);
    } else if least == Liberty::Bold {
        let (_, titled) = standing
            .into_iter()
            .find(|(solutions, it)| *solutions == Some(2) && it.clues[0].line > first)?;
        return Some((titled, Some(TextError::UnclearTitle { line: first })));
    } else {
        let (last, start) = (end(&standing[0]), standing[0].1.clues[0].line);
        standing.retain(|it| it.1.liberty == least || end(it) == last);
        // A grid that only lacks a clue has solutions. One that is taken too boldly has none, and
        // neither has one whose row numbers or phone's capitals are taken literally.
        if standing.iter().any(|(solutions, it)| *solutions == Some(2) && it.liberty == least) {
            let are_same_rows =
                standing.iter().all(|(_, it)| it.liberty > least || it.clues[0].line == start);
            standing.retain(|(solutions, it)| {
                *solutions != Some(0) || it.liberty == least && !are_same_rows
            });
        }
    }
    let mut standing = standing.into_iter();
    let (solutions, reading) = standing.next()?;
    let is_usual = solutions == Some(2) && is_as_saved(&reading);
    let rival = standing.map(|(_, it)| it).find(|other| !is_usual || other.clues[0].line == 1);
    let doubt = rival.map(|other| doubt(&reading, &other));
    Some((reading, doubt))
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
        None => TextError::UnclearRowNumbers { line: one.clues[0].line },
    }
}
