//! Lessons: the two rules by doing, then endless practice of each technique.

mod drill;
mod marking;
mod practice;
mod progress;
mod puzzle;
mod rules;
mod topic;

use serde::{Deserialize, Serialize};
use suguru_core::logic::telling::Telling;
use suguru_core::{Placement, Proper};
use ts_rs::TS;

pub use drill::Drill;
pub use marking::Marking;
pub use progress::TopicProgress;
pub(crate) use progress::topics;
pub use rules::{Rule, RuleTask, RulesLesson};
pub use topic::Topic;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "LearnJob")]
pub enum Job {
    /// The first lesson.
    Rules,
    /// A position in which the topic's technique is the next step.
    Drill { topic: Topic, seed: u32 },
    /// Whether the technique places, or removes, the player's answer, and why.
    Mark { drill: Box<Drill>, answer: Placement },
    /// A whole puzzle whose hints use the topic's technique, and nothing harder.
    Puzzle { topic: Topic, seed: u32 },
}

/// A drill with one right answer. There may be others.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WorkedDrill {
    pub drill: Drill,
    pub example: Telling,
    /// The answer is a number to place, not a note to strike.
    pub places: bool,
    /// [`Job::Puzzle`] has puzzles for its topic.
    #[serde(rename = "hasPuzzles")]
    pub has_puzzles: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "LearnOutput")]
pub enum Output {
    Rules {
        lesson: Box<RulesLesson>,
    },
    /// There is no drill for the rules, which are no technique.
    Drill {
        worked: Option<Box<WorkedDrill>>,
    },
    /// None if the answer is not on the drill's board.
    Mark {
        marking: Option<Marking>,
    },
    /// None unless the topic [has puzzles](Topic::has_puzzles).
    Puzzle {
        proper: Option<Box<Proper>>,
    },
}

pub fn run(job: Job) -> Output {
    match job {
        Job::Rules => Output::Rules { lesson: Box::new(rules::lesson()) },
        Job::Drill { topic, seed } => Output::Drill { worked: worked(topic, seed).map(Box::new) },
        Job::Puzzle { topic, seed } => {
            Output::Puzzle { proper: puzzle::needing(topic, seed).map(Box::new) }
        }
        Job::Mark { drill, answer } => Output::Mark { marking: marking::mark(&drill, answer) },
    }
}

fn worked(topic: Topic, seed: u32) -> Option<WorkedDrill> {
    let drill = practice::drill(topic, seed)?;
    let example = practice::example_in(&drill.position()?, topic)?.tell();
    Some(WorkedDrill { drill, example, places: topic.places(), has_puzzles: topic.has_puzzles() })
}
