use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use suguru_core::logic::{Candidates, Insight, Level, Method, insights_by};
use suguru_core::sorting::Arrange;
use ts_rs::TS;

use super::Lesson;

/// What a lesson teaches: any [`Lesson`], or a named technique. Topics sort as the course has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    Rules,
    /// A cell that touches a whole region: `touches_every_spot` as people see it at a glance.
    WholeRegion,
    #[serde(untagged)]
    Technique(Method),
}

impl Topic {
    /// Every topic, in the order of the course.
    pub fn all() -> Vec<Topic> {
        let techniques = Method::ALL.iter().copied().map(Topic::Technique);
        let mut all: Vec<Topic> = techniques.chain([Topic::Rules, Topic::WholeRegion]).collect();
        all.arrange_by(|&item| item);
        all
    }

    /// The topic that a hint counts as. A region's last cell belongs to the first lesson on singles.
    pub fn of_hint(insight: &Insight) -> Topic {
        match insight.is_last_cell() {
            true => Topic::Technique(Method::HiddenSingle),
            false => Topic::of(insight),
        }
    }

    /// The topic of an insight's technique.
    pub fn of(insight: &Insight) -> Topic {
        match insight.is_whole_region() {
            true => Topic::WholeRegion,
            false => Topic::Technique(insight.method()),
        }
    }

    /// Every insight in `position` that uses what this topic teaches.
    pub(super) fn uses<'a>(self, position: &Candidates<'a>) -> Vec<Insight<'a>> {
        let mut uses = self.method().map_or(Vec::new(), |method| insights_by(method, position));
        // A whole region's removals are all there one number at a time too, so none is lost.
        uses.retain(|insight| Topic::of(insight) == self);
        uses
    }

    /// Whether its lesson asks for a number to place, not a note to strike.
    pub(super) fn places(self) -> bool {
        matches!(self.method(), Some(Method::HiddenSingle | Method::NakedSingle))
    }

    pub fn method(self) -> Option<Method> {
        match self {
            Topic::Rules => None,
            Topic::WholeRegion => Some(Method::TouchesEverySpot),
            Topic::Technique(method) => Some(method),
        }
    }

    /// The first level that needs it. The rules have none.
    pub fn level(self) -> Option<Level> {
        self.method().map(Method::level)
    }

    /// The ladder knows a named technique only as a what-if.
    pub fn on_ladder(self) -> Lesson {
        Lesson::ALL.into_iter().find(|&lesson| self == lesson.into()).unwrap_or(Lesson::WhatIf)
    }

    /// Whether a player found this alone, in a solve with so many `hints`, the hardest on `hinted`.
    /// Help that taught no topic may have been watching the whole solve.
    pub fn was_unaided(self, hints: u16, hinted: Option<Topic>) -> bool {
        hints == 0 || hinted.is_some_and(|hardest| hardest < self)
    }
}

impl From<Lesson> for Topic {
    fn from(lesson: Lesson) -> Topic {
        match lesson.technique() {
            None => Topic::Rules,
            Some(_) if lesson == Lesson::WholeRegion => Topic::WholeRegion,
            Some(technique) => Topic::Technique(technique.method()),
        }
    }
}

impl Ord for Topic {
    fn cmp(&self, other: &Topic) -> Ordering {
        let place = |topic: &Topic| (topic.method(), *topic == Topic::WholeRegion);
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for Topic {
    fn partial_cmp(&self, other: &Topic) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
