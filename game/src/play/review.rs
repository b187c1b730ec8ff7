//! After a solve: the techniques that the puzzle needed, and the one to practise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use suguru_core::logic::{Candidates, HINT_BUDGET, Techniques, hints, next_hint};
use suguru_core::{Budget, Grid, Puzzle};
use ts_rs::TS;

use super::Help;
use crate::learn::Topic;

/// A whole solve of a puzzle beyond Expert holds several deep hints.
const REVIEW_BUDGET: Budget = Budget::new(HINT_BUDGET.left().saturating_mul(8));

/// How a puzzle was solved.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Solved {
    pub puzzle: Puzzle,
    /// The right numbers on the board during the longest wait for a next one.
    pub stalled_at: Option<Grid>,
    pub help: Help,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Debrief {
    pub needed: Vec<TopicCount>,
    /// The hardest topic hinted or, without one, the one at the longest stall.
    pub practise: Option<Topic>,
    pub hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TopicCount {
    pub topic: Topic,
    pub count: u32,
    /// No hint was taken for it, or for a harder one.
    pub unaided: bool,
}

impl Solved {
    pub(super) fn debrief(&self) -> Debrief {
        let practise = self.help.hinted.or_else(|| self.hardest_at_stall());
        Debrief { needed: self.needed(), practise, hinted: self.help.hinted.is_some() }
    }

    /// The topics of the hints from the clues to the end.
    pub(crate) fn needed(&self) -> Vec<TopicCount> {
        let mut counts = BTreeMap::new();
        for hint in hints(&self.puzzle, &mut { REVIEW_BUDGET }).unwrap_or_default() {
            *counts.entry(Topic::of_hint(&hint)).or_default() += 1;
        }
        let line = |(topic, count): (Topic, u32)| TopicCount {
            topic,
            count,
            unaided: self.help.left_alone(topic),
        };
        counts.into_iter().map(line).collect()
    }

    fn hardest_at_stall(&self) -> Option<Topic> {
        let layout = self.puzzle.layout();
        let numbers = self.stalled_at.as_ref().filter(|it| it.len() == layout.cell_count())?;
        let (bare, mut budget) = (Candidates::new(layout, numbers), REVIEW_BUDGET);
        let (mut struck, mut hardest) = (Vec::new(), None);
        loop {
            let hint = next_hint(&bare, &struck, Techniques::ALL, &mut budget).ok()??;
            hardest = hardest.max(Some(Topic::of_hint(&hint)));
            if hint.number().is_some() {
                return hardest;
            }
            struck.extend(hint.removals());
        }
    }
}
