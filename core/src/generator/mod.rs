//! The seeded puzzle generator.
//!
//! It grows regions and their numbers together, then chooses clues that need the level's
//! techniques. All arithmetic is on fixed-width integers, so a seed gives the same
//! puzzle on every platform.

mod bitboard;
mod clues;
mod completion;
mod dice;
mod patch;
mod planted;
mod region;
mod room;
mod series;
mod shape;
mod style;
mod tiling;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::logic::{Level, Technique};
use crate::rating::STARS;
use crate::{Proper, Puzzle};
use bitboard::Bitboard;
use clues::Goal;
pub use completion::{Completion, Sketch, complete};
use dice::Dice;
pub use planted::plant;
pub use series::Series;
pub use shape::Shape;
use style::Style;

/// The sides that the generator makes.
pub const SIDES: std::ops::RangeInclusive<usize> = 5..=15;

/// The fewest cells of a Master, with classic regions and with bigger ones. On smaller boards they
/// are too rare to be made in time.
pub const MASTER_CELLS: [usize; 2] = [36, 49];

/// An easier technique nearly always gets there first. Lessons have positions for these.
const TOO_RARE: &[Technique] = &[
    Technique::NakedTriple,
    Technique::HiddenPair,
    Technique::HiddenTriple,
    Technique::SeeingSet,
    Technique::XyzWing,
    Technique::WWing,
    Technique::DeepWhatIf,
];

/// Boards to try before giving up: hundreds of times what the most stubborn recipe takes.
const MAX_BOARDS: u32 = 20_000;

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Recipe {
    pub width: usize,
    pub height: usize,
    pub level: Level,
    /// Regions of up to seven cells instead of five.
    pub bigger: bool,
}

/// A recipe, and what else is asked of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub recipe: Recipe,
    /// Exactly so many [stars](crate::rating::stars).
    pub stars: Option<u8>,
    /// The hints use this technique and nothing harder. Its level replaces that of the recipe.
    pub needs: Option<Technique>,
    /// The recipe is then a square with one of its [sides](Shape::sides).
    pub shape: Option<Shape>,
}

impl From<Recipe> for Wish {
    fn from(recipe: Recipe) -> Wish {
        Wish { recipe, stars: None, needs: None, shape: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GenerateError {
    #[error("cannot generate {width}×{height}: each side must be 5 to 15 cells")]
    BadSize { width: usize, height: usize },
    #[error("a {} is a square with a side of {}", shape.id(), one_of(shape.sides()))]
    BadShape { shape: Shape },
    #[error("a Master needs at least {} cells, or {} with bigger regions", MASTER_CELLS[0], MASTER_CELLS[1])]
    BadLevel,
    #[error("a puzzle has one to three stars, not {stars}")]
    BadStars { stars: u8 },
    #[error("{} is too rare to build a whole puzzle on; the app's lessons have positions for it", technique.id())]
    TooRare { technique: Technique },
    #[error("this seed gave no such puzzle; try another")]
    GaveUp,
}

fn one_of(sides: &[usize]) -> String {
    let gap = |at| {
        if at == 0 {
            ""
        } else if at + 1 < sides.len() {
            ", "
        } else {
            " or "
        }
    };
    sides.iter().enumerate().map(|(at, side)| format!("{}{side}", gap(at))).collect()
}

/// Whether the generator makes puzzles of `recipe`.
pub fn is_on_offer(recipe: Recipe) -> bool {
    recipe.check().is_ok()
}

/// Whether the generator makes puzzles that [need](Wish::needs) `technique`.
pub fn can_be_needed(technique: Technique) -> bool {
    !TOO_RARE.contains(&technique)
}

impl Wish {
    /// Why the generator does not make such puzzles, if it does not.
    pub fn check(self) -> Result<(), GenerateError> {
        if let Some(technique) = self.needs.filter(|&it| !can_be_needed(it)) {
            return Err(GenerateError::TooRare { technique });
        }
        if let Some(stars) = self.stars.filter(|stars| !STARS.contains(stars)) {
            return Err(GenerateError::BadStars { stars });
        }
        let Recipe { width, height, level, bigger } = self.full_recipe();
        let suits = |shape: &Shape| width == height && shape.sides().contains(&width);
        if let Some(shape) = self.shape.filter(|shape| !suits(shape)) {
            return Err(GenerateError::BadShape { shape });
        }
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(GenerateError::BadSize { width, height });
        }
        if level == Level::Master && self.cell_count() < MASTER_CELLS[usize::from(bigger)] {
            return Err(GenerateError::BadLevel);
        }
        Ok(())
    }

    fn board(self) -> Bitboard {
        let Recipe { width, height, .. } = self.recipe;
        let is_cell = |row, column| self.shape.is_none_or(|it| it.has_cell(width, row, column));
        Bitboard::of(width, height, &is_cell)
    }

    fn cell_count(self) -> usize {
        self.board().len() as usize
    }

    fn full_recipe(self) -> Recipe {
        Recipe { level: self.needs.map_or(self.recipe.level, Technique::level), ..self.recipe }
    }

    /// A number that no other wish has.
    fn code(self) -> u64 {
        let Recipe { width, height, level, bigger } = self.full_recipe();
        let (stars, needs) = (self.stars.unwrap_or(0), self.needs.map_or(0, |it| it as u8 + 1));
        u64::from_le_bytes([
            stars,
            width as u8,
            height as u8,
            level as u8,
            bigger.into(),
            needs,
            self.shape.map_or(0, |it| it as u8 + 1),
            0,
        ])
    }
}

impl Recipe {
    /// Why the generator does not make such puzzles, if it does not.
    pub fn check(self) -> Result<(), GenerateError> {
        Wish::from(self).check()
    }
}

/// Makes the puzzle that `seed` stands for. With another wish the same seed gives an unrelated
/// one, and so may a later version.
pub fn generate(wish: impl Into<Wish>, seed: u64) -> Result<Proper, GenerateError> {
    fulfil(wish.into(), seed)
}

fn fulfil(wish: Wish, seed: u64) -> Result<Proper, GenerateError> {
    wish.check()?;
    let (Recipe { width, height, level, bigger }, Wish { stars, needs, .. }) =
        (wish.full_recipe(), wish);
    let mut dice = Dice::for_purpose(seed, wish.code());
    let (board, style) = (wish.board(), Style::of(level, bigger, wish.cell_count()));
    let goal = Goal { level, needs, is_lenient: false };
    let attempt = |_| {
        let (layout, solution) = tiling::fill(width, height, board, style, &mut dice)?;
        if bigger && !layout.has_bigger_regions() {
            return None;
        }
        let givens = clues::choose(&layout, &solution, &[], goal, &mut dice)?;
        let proper = Proper::proven(Puzzle::new(layout, givens).ok()?, solution, level);
        stars.is_none_or(|stars| proper.stars() == stars).then_some(proper)
    };
    (0..MAX_BOARDS).find_map(attempt).ok_or(GenerateError::GaveUp)
}
