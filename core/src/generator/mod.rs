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
use crate::rating::STARS;
use crate::{Proper, Puzzle};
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

/// A recipe, and what else is asked of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub recipe: Recipe,
    /// Exactly so many [stars](crate::rating::stars).
    pub stars: Option<u8>,
}

impl From<Recipe> for Wish {
    fn from(recipe: Recipe) -> Wish {
        Wish { recipe, stars: None }
    }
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
        if level == Level::Master && (bigger || width * height < MASTER_CELLS) {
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

/// Makes the puzzle that `seed` stands for. With another wish the same seed gives an unrelated
/// one, and so may a later version.
pub fn generate(wish: impl Into<Wish>, seed: u64) -> Result<Proper, GenerateError> {
    fulfil(wish.into(), seed)
}

fn fulfil(Wish { recipe, stars }: Wish, seed: u64) -> Result<Proper, GenerateError> {
    recipe.check()?;
    if let Some(stars) = stars.filter(|stars| !STARS.contains(stars)) {
        return Err(GenerateError::BadStars { stars });
    }
    let Recipe { width, height, level, bigger } = recipe;
    let mut dice = Dice::for_purpose(seed, recipe.code() << 8 | u64::from(stars.unwrap_or(0)));
    let attempt = |_| {
        let (layout, solution) = tiling::fill(width, height, Style::of(recipe), &mut dice)?;
        if bigger && !layout.has_bigger_regions() {
            return None;
        }
        let givens = clues::choose(&layout, &solution, level, &mut dice)?;
        let proper = Proper::proven(Puzzle::new(layout, givens).ok()?, solution, level);
        stars.is_none_or(|stars| proper.stars() == stars).then_some(proper)
    };
    (0..MAX_BOARDS).find_map(attempt).ok_or(GenerateError::GaveUp)
}
