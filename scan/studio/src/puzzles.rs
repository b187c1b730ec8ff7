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
    let no_clues = Grid::empty(layout.area());
    with_enough_clues(Puzzle::new(layout, no_clues).ok()?, dice)
}

/// A proper puzzle with holes, on all of its rows and columns. Whole regions are cut from a
/// rectangle, so that the holes could be filled and mislead the most.
pub fn shaped(dice: &mut Dice) -> (Puzzle, Grid) {
    let attempt = || {
        let (whole, _) = proper(dice);
        let layout = whole.layout();
        let (width, height, area) = (layout.width(), layout.height(), layout.area());
        let (corners, centre) =
            (vec![0, width - 1, area - width, area - 1], height / 2 * width + width / 2);
        let anywhere = (0..1 + dice.below(3)).map(|_| dice.below(area)).collect();
        let cut = dice.pick(&[corners, vec![centre], anywhere]).clone();
        let is_cut = |region| cut.iter().any(|&at| layout.region_of(Cell::new(at)) == region);
        let labels: Vec<_> =
            layout.labels().into_iter().map(|it| it.filter(|&it| !is_cut(it))).collect();
        let layout = Layout::shaped(width, height, &labels).ok()?;
        let has_every_line = (0..width).all(|x| layout.cells().any(|it| layout.column(it) == x))
            && (0..height).all(|y| layout.cells().any(|it| layout.row(it) == y));
        let clues = layout.grid(|cell| whole.givens()[cell]);
        with_enough_clues(Puzzle::new(layout, clues).ok().filter(|_| has_every_line)?, dice)
    };
    std::iter::repeat_with(attempt).flatten().next().expect("endless tries")
}

fn with_enough_clues(mut puzzle: Puzzle, dice: &mut Dice) -> Option<(Puzzle, Grid)> {
    let solve = |puzzle: &Puzzle| count(puzzle, &mut { COUNT_BUDGET }).ok();
    let solution = solve(&puzzle)?.first()?.clone();
    let cells: Vec<Cell> = puzzle.layout().cells().collect();
    while puzzle.givens().placements().count() < 4 || !matches!(solve(&puzzle)?, Solutions::One(_))
    {
        let cell = *dice.pick(&cells);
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
