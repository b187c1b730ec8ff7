//! A square of classic regions, in about 20 bytes for an 8×8, because the tables are part of the browser's first load.
//!
//! A puzzle is the answers to a fixed series of questions, leaving out each question that earlier
//! answers have settled. Packing and unpacking go through the same series.

use suguru_core::logic::Candidates;
use suguru_core::{Cell, DigitSet, Grid, Layout, Placement, Puzzle};

use super::number::Number;

const LARGEST_REGION: u32 = 5;
/// About one cell in this many is a clue.
const CLUE_ODDS: usize = 5;

enum Question {
    /// Whether two cells side by side share a region.
    Joined(Cell, Cell),
    HasClue(Cell),
    /// Which of these numbers the clue is, counting from 0.
    WhichClue(Cell, DigitSet),
}

pub fn pack(puzzle: &Puzzle) -> Vec<u8> {
    let (layout, clues) = (puzzle.layout(), puzzle.givens());
    let mut answers = Vec::new();
    interview(layout.width(), |question| {
        let answer = match question {
            Question::Joined(a, b) => usize::from(layout.region_of(a) == layout.region_of(b)),
            Question::HasClue(cell) => usize::from(clues[cell].is_some()),
            Question::WhichClue(cell, digits) => {
                digits.iter().take_while(|&digit| Some(digit) != clues[cell]).count()
            }
        };
        answers.push((question, answer));
        answer
    });
    let mut number = Number::default();
    for (question, answer) in answers.into_iter().rev() {
        match question {
            Question::Joined(..) => number.push(answer, 2),
            Question::HasClue(_) => number.push_rare(answer == 1, CLUE_ODDS),
            Question::WhichClue(_, digits) => number.push(answer, digits.len()),
        }
    }
    number.0
}

pub fn unpack(bytes: &[u8], side: usize) -> Option<Puzzle> {
    let mut number = Number(bytes.to_vec());
    interview(side, |question| match question {
        Question::Joined(..) => number.pop(2),
        Question::HasClue(_) => usize::from(number.pop_rare(CLUE_ODDS)),
        Question::WhichClue(_, digits) => number.pop(digits.len()),
    })
}

fn interview(side: usize, mut ask: impl FnMut(Question) -> usize) -> Option<Puzzle> {
    let layout = Layout::from_patches(side, side, &ask_for_regions(side, &mut ask)).ok()?;
    let mut position = Candidates::new(&layout, &Grid::empty(side * side));
    for cell in layout.cells() {
        let digits = position.get(cell);
        if !digits.is_empty() && ask(Question::HasClue(cell)) == 1 {
            let digit = digits.iter().nth(ask(Question::WhichClue(cell, digits)))?;
            position.place(Placement { cell, digit });
        }
    }
    let clues = position.to_grid();
    Puzzle::new(layout, clues).ok()
}

/// A label for each cell's region.
fn ask_for_regions(side: usize, ask: &mut impl FnMut(Question) -> usize) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..side * side).collect();
    // By label: the region's cells, and the cells behind its walls, a bit each.
    let mut regions: Vec<(u128, u128)> = labels.iter().map(|cell| (1 << cell, 0)).collect();
    for cell in 0..side * side {
        let earlier = [cell.checked_sub(side), (cell % side > 0).then(|| cell - 1)];
        for other in earlier.into_iter().flatten() {
            let (own, theirs) = (labels[cell], labels[other]);
            let (cells, walled) =
                (regions[own].0 | regions[theirs].0, regions[own].1 | regions[theirs].1);
            if own == theirs || cells.count_ones() > LARGEST_REGION || cells & walled != 0 {
                continue;
            }
            if ask(Question::Joined(Cell::new(cell), Cell::new(other))) == 1 {
                regions[theirs] = (cells, walled);
                let near = &mut labels[cell.saturating_sub(LARGEST_REGION as usize * side)..=cell];
                near.iter_mut().filter(|label| **label == own).for_each(|label| *label = theirs);
            } else {
                regions[own].1 |= 1 << other;
            }
        }
    }
    labels
}

#[cfg(test)]
mod tests {
    use suguru_core::generator::{Recipe, generate};
    use suguru_core::logic::Level;

    use super::*;

    #[test]
    fn a_packed_puzzle_unpacks_to_itself() {
        for (seed, side) in (0..200).zip((6..=10).cycle()) {
            let level = [Level::Easy, Level::Expert][seed as usize % 2];
            let recipe = Recipe { width: side, height: side, level, bigger: false };
            let puzzle = generate(recipe, seed).unwrap().into_puzzle();
            assert_eq!(unpack(&pack(&puzzle), side), Some(puzzle));
        }
    }
}
