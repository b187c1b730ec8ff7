//! What a pile of puzzles looks like, as figures. The tests bound them and the benchmark prints them.

use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::{Hint, Level, flat_steps};
use suguru_core::{Budget, Cell, Grid, Layout, Proper};

pub const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
pub const SIDES: [usize; 8] = [5, 6, 7, 8, 9, 10, 12, 15];

/// The 64 combinations that the game offers as squares.
pub fn square_recipes() -> impl Iterator<Item = Recipe> {
    let of_side = |side, bigger| LEVELS.map(|level| square(side, level, bigger));
    [false, true].into_iter().flat_map(move |b| SIDES.into_iter().flat_map(move |s| of_side(s, b)))
}

pub fn square(side: usize, level: Level, bigger: bool) -> Recipe {
    Recipe { width: side, height: side, level, bigger }
}

pub fn pile(recipe: Recipe, count: u64) -> Vec<Proper> {
    (0..count).map(|seed| generate(recipe, seed).unwrap()).collect()
}

fn percent(flags: impl Iterator<Item = bool>) -> f64 {
    let (yes, all) = flags.fold((0, 0), |(yes, all), flag| (yes + u32::from(flag), all + 1));
    100.0 * f64::from(yes) / f64::from(all)
}

#[allow(dead_code, reason = "the benchmark leaves the floors to the tests")]
pub struct Solving {
    /// In percent of the cells.
    pub clues: f64,
    /// The mean for a puzzle.
    pub hint_steps: f64,
    pub longest_chain: usize,
    /// The fewest steps beyond singles that any of the puzzles has.
    pub fewest_hard_steps: usize,
    /// The latest that the first of them comes, in percent of its puzzle's steps.
    pub latest_hard_step: usize,
}

pub fn solving(pile: &[Proper]) -> Solving {
    let paths: Vec<_> = pile
        .iter()
        .map(|made| flat_steps(made.puzzle(), &mut { Budget::UNLIMITED }).unwrap())
        .collect();
    let steps: Vec<_> = paths.iter().flatten().collect();
    let is_hard = |step: &Hint| step.technique().level() > Level::Easy;
    let hard_steps = paths.iter().map(|path| path.iter().filter(|step| is_hard(step)).count());
    let firsts = paths.iter().map(|path| {
        path.iter().position(is_hard).map_or(100, |at| (100 * (at + 1)).div_ceil(path.len()))
    });
    Solving {
        clues: percent(
            pile.iter().flat_map(|made| made.puzzle().givens().iter()).map(|c| c.is_some()),
        ),
        hint_steps: steps.len() as f64 / pile.len() as f64,
        longest_chain: steps.iter().map(|step| step.size() - 1).max().unwrap_or(0),
        fewest_hard_steps: hard_steps.min().unwrap_or(0),
        latest_hard_step: firsts.max().unwrap_or(0),
    }
}

/// Clues for each cell on the border, over clues for each cell inside.
pub fn border_crowding(pile: &[Proper]) -> f64 {
    let share = |on_border: bool| {
        percent(pile.iter().flat_map(|made| {
            let puzzle = made.puzzle();
            let layout = puzzle.layout();
            let cells =
                layout.cells().filter(move |&c| (layout.touching(c).len() < 8) == on_border);
            cells.map(|cell| puzzle.givens()[cell].is_some())
        }))
    };
    share(true) / share(false)
}

/// The boards, in percent, that have a 4×4 block without a clue.
pub fn with_bare_block(pile: &[Proper]) -> f64 {
    percent(pile.iter().map(|made| {
        let puzzle = made.puzzle();
        let (width, height) = (puzzle.layout().width(), puzzle.layout().height());
        let is_bare = |top: usize, left: usize| {
            (0..16)
                .all(|n| puzzle.givens()[Cell::new((top + n / 4) * width + left + n % 4)].is_none())
        };
        (0..height - 3).any(|top| (0..width - 3).any(|left| is_bare(top, left)))
    }))
}

/// All in percent.
pub struct Looks {
    /// Of all regions, those of one cell, of two, and so on.
    pub sizes: [f64; 7],
    /// Of the regions of three or more cells.
    pub straight: f64,
    /// Of the five-cell regions, those with a 2×2 block.
    pub blocky: f64,
    /// The cells whose number comes back two cells to the right. Wallpaper has 100.
    pub repeats: f64,
    /// How far the fullest half of the board is above an even share of the clues.
    pub clue_lean: f64,
    /// The same for the cells of regions of up to three.
    pub small_region_lean: f64,
}

pub fn looks(pile: &[Proper]) -> Looks {
    let regions = || {
        let layouts = pile.iter().map(|made| made.puzzle().layout());
        layouts.flat_map(|layout| layout.regions().map(move |r| (layout, layout.cells_of(r))))
    };
    Looks {
        sizes: std::array::from_fn(|n| percent(regions().map(|(_, cells)| cells.len() == n + 1))),
        straight: percent(regions().filter(|(_, cells)| cells.len() >= 3).map(is_straight)),
        blocky: percent(regions().filter(|(_, cells)| cells.len() == 5).map(has_block)),
        repeats: percent(
            pile.iter().flat_map(|made| repeats(made.puzzle().layout(), made.solution())),
        ),
        clue_lean: lean(pile, |made, cell| made.puzzle().givens()[cell].is_some()),
        small_region_lean: lean(pile, |made, cell| {
            made.puzzle().layout().digits_at(cell).len() <= 3
        }),
    }
}

fn is_straight((layout, cells): (&Layout, &[Cell])) -> bool {
    let in_line = |line: fn(&Layout, Cell) -> usize| {
        cells.iter().all(|&cell| line(layout, cell) == line(layout, cells[0]))
    };
    in_line(Layout::row) || in_line(Layout::column)
}

fn has_block((layout, cells): (&Layout, &[Cell])) -> bool {
    let width = layout.width();
    cells.iter().filter(|&&corner| layout.column(corner) + 1 < width).any(|corner| {
        [1, width, width + 1].iter().all(|step| cells.contains(&Cell::new(corner.index() + step)))
    })
}

fn repeats(layout: &Layout, solution: &Grid) -> impl Iterator<Item = bool> {
    let cells = layout.cells().filter(|&cell| layout.column(cell) + 2 < layout.width());
    cells.map(|cell| solution[cell] == solution[Cell::new(cell.index() + 2)])
}

fn lean(pile: &[Proper], counts: fn(&Proper, Cell) -> bool) -> f64 {
    let along = |line: fn(&Layout, Cell) -> usize, lines: fn(&Layout) -> usize| {
        let sides = pile.iter().flat_map(|made| {
            let layout = made.puzzle().layout();
            let counted = layout.cells().filter(move |&cell| counts(made, cell));
            counted.map(move |cell| (2 * line(layout, cell) + 1).cmp(&lines(layout)))
        });
        (percent(sides.filter(|side| side.is_ne()).map(|side| side.is_lt())) - 50.0).abs()
    };
    along(Layout::row, Layout::height).max(along(Layout::column, Layout::width))
}
