//! The player's own numbers, and which of them to ask about.

use suguru_core::{Cell, Digit, Grid, Puzzle};

use crate::digits::{Content, Scores};
use crate::statistics::best;

/// Less sure than this, a number is asked about: one that agrees with the solution, one that
/// does not, and one of a puzzle without a solution. A slip is rarer than a misreading.
const SURE_IF_RIGHT: f32 = 0.7;
const SURE_IF_WRONG: f32 = 0.995;
const SURE: f32 = 0.9;
/// Within these odds of the likeliest reading, the solution's number is the one to ask about.
const SOLUTION_ODDS: f32 = 2.5;

/// The numbers in the cells without a clue, and the cells where they are unclear. The solution
/// never changes a reading unless that cell is unclear.
pub(crate) fn read(
    contents: &[Content],
    puzzle: &Puzzle,
    solution: Option<&Grid>,
) -> (Grid, Vec<Cell>) {
    let layout = puzzle.layout();
    let open: Vec<Cell> = layout.cells().filter(|&cell| puzzle.givens()[cell].is_none()).collect();
    let sizes = layout.cells().map(|cell| layout.digits_at(cell).len());
    let clues = puzzle.givens().to_numbers().into_iter().map(usize::from);
    let highest = sizes.chain(clues).max().unwrap_or(9);
    let (mut entries, mut unclear) = (Grid::empty(layout.cell_count()), Vec::new());
    let numbers_to_others = {
        let inked = || open.iter().map(|&cell| &contents[cell]).filter(|it| !it.traits.is_empty());
        let numbers = inked().filter(|it| it.entry.odds() > 0.0).count();
        numbers as f32 / (inked().count() - numbers + 1) as f32
    };
    // Who made no notes elsewhere on the page has hardly made one here.
    let habit = (numbers_to_others / 2.0).ln().clamp(0.0, 3.0);
    for &cell in &open {
        let mut scores = in_this_hand(contents, &open, cell);
        // Without a solution the walls may be misread, so the region's size is not to be trusted.
        let size = if solution.is_some() { layout.digits_at(cell).len() } else { highest };
        let odds = scores.odds() + habit;
        for number in size + 1..=9 {
            scores.0[number] -= if number > highest { 7.0 } else { 2.0 };
        }
        // Ink that is surely a number stays one.
        scores.set_odds(odds);
        let read = best(0..=size, |&number| scores.0[number]).unwrap_or(0);
        if solution.is_none() {
            let likelier = among_its_region(scores, contents, puzzle, cell);
            let number = best(0..=size, |&number| likelier.0[number]).unwrap_or(0);
            if number != read || scores.chance(read) < SURE {
                unclear.push(cell);
            }
            entries[cell] = Digit::new(number as u8);
            continue;
        }
        let right = solution.and_then(|grid| grid[cell]).map(|digit| usize::from(digit.get()));
        let sure = match right {
            Some(right) if read == right => SURE_IF_RIGHT,
            Some(_) if read > 0 => SURE_IF_WRONG,
            _ => SURE,
        };
        let mut number = read;
        if scores.chance(read) < sure {
            unclear.push(cell);
            let is_near = |&right: &usize| scores.0[read] - scores.0[right] < SOLUTION_ODDS;
            number = right.filter(|right| read > 0 && is_near(right)).unwrap_or(read);
        }
        entries[cell] = Digit::new(number as u8);
    }
    (entries, unclear)
}

/// A number that the region surely has elsewhere is less likely to be meant.
fn among_its_region(
    mut scores: Scores,
    contents: &[Content],
    puzzle: &Puzzle,
    cell: Cell,
) -> Scores {
    let (layout, odds) = (puzzle.layout(), scores.odds());
    for &other in layout.cells_of(layout.region_of(cell)).iter().filter(|&&other| other != cell) {
        let entry = &contents[other].entry;
        let number = entry.likeliest();
        if number > 0 {
            scores.0[number] -= SOLUTION_ODDS * 1.5 * entry.chance(number).powi(2);
        }
    }
    scores.set_odds(odds);
    scores
}

/// One writer's 4s look alike, so a digit gains from a sure one that is much like it.
fn in_this_hand(contents: &[Content], open: &[Cell], cell: Cell) -> Scores {
    let own = &contents[cell];
    let mut gains = [0.0f32; 10];
    for other in open.iter().filter(|&&other| other != cell).map(|&other| &contents[other]) {
        let number = other.entry.likeliest();
        if number > 0 && other.entry.chance(number) > 0.97 {
            let likeness: f32 = own.traits.iter().zip(&other.traits).map(|(a, b)| a * b).sum();
            gains[number] = gains[number].max(10.0 * (likeness - 0.7));
        }
    }
    Scores(std::array::from_fn(|number| own.entry.0[number] + gains[number]))
}
