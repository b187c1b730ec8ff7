use std::collections::BTreeSet;

use serde::Deserialize;
use suguru_core::generator::{Recipe, is_on_offer};
use suguru_core::logic::Level;
use ts_rs::TS;

use super::MAX_PUZZLES;

/// New puzzles of several levels and sizes.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct Mix {
    pub count: usize,
    pub levels: BTreeSet<Level>,
    /// Widths and heights.
    pub sizes: BTreeSet<(usize, usize)>,
    pub bigger: bool,
}

impl Mix {
    /// A recipe for each puzzle, from the lowest level up. The levels get equal shares, and the
    /// sizes take turns. `None` if the count is not one that a PDF holds, or if a level can be made
    /// in none of the sizes.
    pub fn recipes(&self) -> Option<Vec<Recipe>> {
        let by_level: Vec<_> = self.levels.iter().map(|&level| self.recipes_of(level)).collect();
        if !(1..=MAX_PUZZLES).contains(&self.count)
            || by_level.is_empty()
            || by_level.iter().any(Vec::is_empty)
        {
            return None;
        }
        let recipe = |index: usize| {
            let of_level = &by_level[self.level_at(index)];
            of_level[index % of_level.len()]
        };
        Some((0..self.count).map(recipe).collect())
    }

    fn recipes_of(&self, level: Level) -> Vec<Recipe> {
        let recipe = |&(width, height)| Recipe { width, height, level, bigger: self.bigger };
        self.sizes.iter().map(recipe).filter(|&recipe| is_on_offer(recipe)).collect()
    }

    /// With fewer puzzles than levels, the lowest and the highest still get one.
    fn level_at(&self, index: usize) -> usize {
        let levels = self.levels.len();
        if self.count >= levels {
            index * levels / self.count
        } else {
            index * (levels - 1) / (self.count - 1).max(1)
        }
    }
}
