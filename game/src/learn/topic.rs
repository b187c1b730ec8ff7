use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use suguru_core::logic::{Candidates, Hint, Level, Technique, hints_by};
use ts_rs::TS;

/// What a lesson teaches. Topics sort as the course has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Rules,
    /// A cell that touches a whole region: `touches_every_spot` as people see it at a glance.
    WholeRegion,
    #[serde(untagged)]
    Technique(Technique),
}

impl Topic {
    /// Every topic, in the order of the course.
    pub fn all() -> Vec<Topic> {
        let techniques = Technique::ALL.iter().copied().map(Topic::Technique);
        let mut all: Vec<Topic> = techniques.chain([Topic::Rules, Topic::WholeRegion]).collect();
        tiny_sort::stable::sort(&mut all);
        all
    }

    /// The topic that a hint counts as. A region's last cell belongs to the first lesson on singles.
    pub fn of_hint(hint: &Hint) -> Topic {
        match hint.is_last_cell() {
            true => Topic::Technique(Technique::HiddenSingle),
            false => Topic::of(hint),
        }
    }

    /// The topic of a hint's technique.
    pub fn of(hint: &Hint) -> Topic {
        match hint.is_whole_region() {
            true => Topic::WholeRegion,
            false => Topic::Technique(hint.technique()),
        }
    }

    /// Every hint in `position` that uses what this topic teaches.
    pub(super) fn uses<'a>(self, position: &Candidates<'a>) -> Vec<Hint<'a>> {
        let mut uses =
            self.technique().map_or(Vec::new(), |technique| hints_by(technique, position));
        // A whole region's removals are all there one number at a time too, so none is lost.
        uses.retain(|hint| Topic::of(hint) == self);
        uses
    }

    /// Whether its lesson asks for a number to place, not a note to strike.
    pub(super) fn places(self) -> bool {
        matches!(self.technique(), Some(Technique::HiddenSingle | Technique::NakedSingle))
    }

    pub fn technique(self) -> Option<Technique> {
        match self {
            Topic::Rules => None,
            Topic::WholeRegion => Some(Technique::TouchesEverySpot),
            Topic::Technique(technique) => Some(technique),
        }
    }

    /// The first level that needs it. The rules have none.
    pub fn level(self) -> Option<Level> {
        self.technique().map(Technique::level)
    }
}

impl Ord for Topic {
    fn cmp(&self, other: &Topic) -> Ordering {
        let place = |topic: &Topic| (topic.technique(), *topic == Topic::WholeRegion);
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for Topic {
    fn partial_cmp(&self, other: &Topic) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
