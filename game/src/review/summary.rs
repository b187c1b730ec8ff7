//! What can be said of a solve without its journal: the techniques that the puzzle needed.

use std::collections::BTreeMap;

use serde::Serialize;
use suguru_core::logic::{HINT_BUDGET, hints};
use suguru_core::{Budget, Puzzle};
use ts_rs::TS;

use super::Solved;
use super::retry::way_to_number;
use crate::learn::Topic;
use crate::play::Help;

/// A whole solve of a Master holds several deep hints.
const SOLVE_BUDGET: Budget = Budget::new(HINT_BUDGET.left().saturating_mul(8));

#[derive(Clone, Debug, Serialize, TS)]
pub struct Summary {
    pub needed: Vec<TopicCount>,
    /// The hardest topic hinted or, without one, the one at the longest stall.
    pub practise: Option<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TopicCount {
    pub topic: Topic,
    pub count: u32,
    /// No help can have shown it.
    pub unaided: bool,
}

impl Summary {
    pub(super) fn of(solved: &Solved) -> Summary {
        let line = |(topic, count)| TopicCount {
            topic,
            count,
            unaided: was_left_alone(topic, solved.help),
        };
        let at_stall = || {
            let way = way_to_number(&solved.puzzle, solved.stalled_at.as_ref()?, &[]);
            way.iter().map(Topic::of_hint).max()
        };
        Summary {
            needed: needed_in(&solved.puzzle).into_iter().map(line).collect(),
            practise: solved.help.hinted.or_else(at_stall),
        }
    }
}

/// How often the hints from the clues to the end use each topic.
pub(crate) fn needed_in(puzzle: &Puzzle) -> BTreeMap<Topic, u32> {
    let mut counts = BTreeMap::new();
    for hint in hints(puzzle, &mut { SOLVE_BUDGET }).unwrap_or_default() {
        *counts.entry(Topic::of_hint(&hint)).or_default() += 1;
    }
    counts
}

/// Earlier releases named only the hardest hint, and any other may have been watching the solvers.
fn was_left_alone(topic: Topic, help: Help) -> bool {
    let took_one_easier = help.hints == 1 && help.hinted.is_some_and(|hinted| hinted < topic);
    !help.saw_solution && !help.copied && (help.hints == 0 || took_one_easier)
}
