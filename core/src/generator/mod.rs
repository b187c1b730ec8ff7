//! The seeded puzzle generator.
//!
//! It grows regions and their numbers together, then chooses clues that need the level's
//! techniques. All arithmetic is on fixed-width integers, so a seed gives the same
//! puzzle on every platform.

mod bitboard;
mod clues;
mod dice;
mod patch;
mod planted;
mod region;
mod room;
mod series;
mod style;
mod tiling;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::logic::Level;
use crate::rating::{self, STARS};
use crate::{Grid, Puzzle};
use dice::Dice;
pub use planted::plant;
pub use series::Series;
use style::Style;

/// The sides that the generator makes.
pub const SIDES: std::ops::RangeInclusive<usize> = 5..=15;

/// The fewest cells of a Master. On smaller boards, and with bigger regions, they are too rare to
/// be made in time.
const MASTER_CELLS: usize = 36;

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

/// A puzzle with one solution and exactly the level asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GenerateError {
    #[error("cannot generate {width}×{height}: each side must be 5 to 15 cells")]
    BadSize { width: usize, height: usize },
    #[error("Master needs classic regions, and a board of at least {MASTER_CELLS} cells")]
    BadLevel,
    #[error("a puzzle has one to three stars, not {stars}")]
    BadStars { stars: u8 },
    #[error("this seed gave no puzzle of that level; try another")]
    GaveUp,
}

/// Whether the generator makes puzzles of `recipe`.
pub fn is_on_offer(recipe: Recipe) -> bool {
    recipe.check().is_ok()
}

impl Recipe {
    /// Why the generator does not make such puzzles, if it does not.
    pub fn check(self) -> Result<(), GenerateError> {
        let Recipe { width, height, level, bigger } = self;
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(GenerateError::BadSize { width, height });
        }
        if level == Level::Beyond && (bigger || width * height < MASTER_CELLS) {
            return Err(GenerateError::BadLevel);
        }
        Ok(())
    }

    /// A number that no other recipe on offer has.
    fn code(self) -> u64 {
        let Recipe { width, height, level, bigger } = self;
        u32::from_le_bytes([width as u8, height as u8, level as u8, bigger.into()]).into()
    }
}

/// Makes the puzzle that `seed` stands for. With another recipe the same seed gives an unrelated
/// one, and so may a later version.
pub fn generate(recipe: Recipe, seed: u64) -> Result<Generated, GenerateError> {
    generate_with_stars(recipe, None, seed)
}

/// As [`generate`], and with exactly so many [stars](rating::stars) if any are asked for.
pub fn generate_with_stars(
    recipe: Recipe,
    stars: Option<u8>,
    seed: u64,
) -> Result<Generated, GenerateError> {
    recipe.check()?;
    if let Some(stars) = stars.filter(|stars| !STARS.contains(stars)) {
        return Err(GenerateError::BadStars { stars });
    }
    let Recipe { width, height, level, bigger } = recipe;
    let mut dice = Dice::for_purpose(seed, recipe.code() << 8 | u64::from(stars.unwrap_or(0)));
    let attempt = |_| {
        let (layout, solution) = tiling::fill(width, height, Style::of(recipe), &mut dice)?;
        if bigger && layout.largest_region() <= Style::CLASSIC.largest() {
            return None;
        }
        let givens = clues::choose(&layout, &solution, level, &mut dice)?;
        let puzzle = Puzzle::new(layout, givens).ok()?;
        let is_as_asked = stars.is_none_or(|stars| rating::stars(&puzzle, level) == stars);
        is_as_asked.then_some(Generated { puzzle, solution, level })
    };
    (0..MAX_BOARDS).find_map(attempt).ok_or(GenerateError::GaveUp)
}
