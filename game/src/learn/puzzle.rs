//! A whole puzzle to practise a topic on.

use suguru_core::Proper;
use suguru_core::generator::{Recipe, Wish, can_be_needed, generate};
use suguru_core::logic::{HINT_BUDGET, Level, hints};

use super::Topic;

/// Most puzzles that need `touches_every_spot` have a cell that touches a whole region.
const TRIES: u64 = 100;

impl Topic {
    /// Whether whole puzzles can be made for it. The rarest techniques have only positions.
    pub fn has_puzzles(self) -> bool {
        self.technique().is_some_and(can_be_needed)
    }
}

/// Its hints use what `topic` teaches, and no harder technique.
pub fn needing(topic: Topic, seed: u32) -> Option<Proper> {
    let technique = topic.technique()?;
    let level = technique.level();
    let side = if level <= Level::Medium { 6 } else { 7 };
    let recipe = Recipe { width: side, height: side, level, bigger: false };
    let wish = Wish { needs: Some(technique), ..recipe.into() };
    let teaches = |proper: &Proper| {
        let path = hints(proper.puzzle(), &mut { HINT_BUDGET }).unwrap_or_default();
        path.iter().any(|hint| Topic::of_hint(hint) == topic)
    };
    (0..TRIES).map_while(|nth| generate(wish, nth << 32 | u64::from(seed)).ok()).find(teaches)
}
