use suguru_core::formats::{link, puzzle_number};
use suguru_core::logic::Level;
use suguru_core::{Grid, Improper, Proper, Puzzle};

use super::qr::Qr;
use super::{MAX_PUZZLES, PrintError};

/// A checked puzzle with all that is printed about it.
pub(super) struct Entry<'a> {
    /// Its place in the booklet, from 1.
    pub position: usize,
    pub puzzle: &'a Puzzle,
    pub solution: Grid,
    pub level: Level,
    pub stars: u8,
    pub number: String,
    pub qr: Option<Qr>,
}

/// The puzzles in the order of the booklet. They get QR codes if there is a `link_prefix`.
pub(super) fn entries<'a>(
    puzzles: &'a [Puzzle],
    rising: bool,
    link_prefix: Option<&str>,
) -> Result<Vec<Entry<'a>>, PrintError> {
    if !(1..=MAX_PUZZLES).contains(&puzzles.len()) {
        return Err(PrintError::PuzzleCount { limit: MAX_PUZZLES });
    }
    let checked = (1..).zip(puzzles).map(|(position, puzzle)| entry(position, puzzle, link_prefix));
    let mut entries = checked.collect::<Result<Vec<_>, _>>()?;
    if rising {
        entries.sort_by_key(|entry| (entry.level, entry.stars, entry.puzzle.layout().cell_count()));
        (1..).zip(&mut entries).for_each(|(position, entry)| entry.position = position);
    }
    Ok(entries)
}

/// Paper cannot be mended afterwards, so the counter has the last word even on our own puzzles.
fn entry<'a>(
    position: usize,
    puzzle: &'a Puzzle,
    link_prefix: Option<&str>,
) -> Result<Entry<'a>, PrintError> {
    let proper = Proper::new(puzzle.clone()).map_err(|fault| match fault {
        Improper::NoSolution => PrintError::NoSolution { position },
        Improper::SeveralSolutions => PrintError::SeveralSolutions { position },
        _ => PrintError::Undecided { position },
    })?;
    let stars = proper.stars();
    let (_, solution, level) = proper.into_parts();
    let code = |prefix| {
        Qr::new(&format!("{prefix}{}", link::encode(puzzle))).ok_or(PrintError::LinkTooLong)
    };
    Ok(Entry {
        position,
        puzzle,
        solution,
        level,
        stars,
        number: puzzle_number(puzzle),
        qr: link_prefix.map(code).transpose()?,
    })
}
