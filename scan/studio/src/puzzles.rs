//! Puzzles to take pictures of, each with the numbers that a player would write in.

use suguru_core::counter::{COUNT_BUDGET, Solutions, count};
use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::Level;
use suguru_core::{Cell, Digit, Grid, Layout, Puzzle};

use crate::dice::Dice;

/// A proper puzzle from 4×5 to 15×15.
pub fn proper(dice: &mut Dice) -> (Puzzle, Grid) {
    if dice.chance(0.08) {
        return std::iter::repeat_with(|| narrow(dice)).flatten().next().expect("endless tries");
    }
    let mut side = || 5 + dice.below(11).min(dice.below(14));
    let (width, height) = (side(), side());
    let level = *dice.pick(&[Level::Easy, Level::Medium]);
    let recipe = Recipe { width, height, level, bigger: dice.chance(0.3) };
    let made = generate(recipe, dice.below(1 << 30) as u64).expect("a recipe within the limits");
    (made.puzzle().clone(), made.solution().clone())
}

/// Four cells wide, which the generator does not make.
fn narrow(dice: &mut Dice) -> Option<(Puzzle, Grid)> {
    let layout = layout(4, 5 + dice.below(4), dice);
    let cells = layout.cell_count();
    let mut puzzle = Puzzle::new(layout, Grid::empty(cells)).ok()?;
    let solve = |puzzle: &Puzzle| count(puzzle, &mut { COUNT_BUDGET }).ok();
    let solution = solve(&puzzle)?.first()?.clone();
    while puzzle.givens().placements().count() < 4 || !matches!(solve(&puzzle)?, Solutions::One(_))
    {
        let cell = Cell::new(dice.below(cells));
        puzzle.set_given(cell, solution[cell]);
    }
    Some((puzzle, solution))
}

/// Random regions and random digits from 1 to 9, with no regard for the rules.
pub fn lawless(width: usize, height: usize, dice: &mut Dice) -> (Puzzle, Grid) {
    let numbers: Grid = (0..width * height).map(|_| Digit::new(1 + dice.below(9) as u8)).collect();
    let clues = numbers.iter().map(|digit| digit.filter(|_| dice.chance(0.38))).collect();
    (
        Puzzle::new(layout(width, height, dice), clues).expect("a clue or none for each cell"),
        numbers,
    )
}

fn layout(width: usize, height: usize, dice: &mut Dice) -> Layout {
    let mut labels: Vec<usize> = (0..width * height).collect();
    for _ in 0..4 * labels.len() {
        let (cell, step) = (dice.below(labels.len()), *dice.pick(&[1, width]));
        let is_inside = cell + step < labels.len() && (step == width || (cell + 1) % width > 0);
        let pair = [labels[cell], labels[if is_inside { cell + step } else { cell }]];
        if labels.iter().filter(|label| pair.contains(label)).count() <= 5 {
            labels.iter_mut().filter(|label| **label == pair[1]).for_each(|label| *label = pair[0]);
        }
    }
    Layout::new(width, height, &labels).expect("small, connected regions")
}
