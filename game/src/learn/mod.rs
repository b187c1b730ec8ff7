//! Lessons: the two rules by doing, then endless practice of each technique.

mod judge;
mod lesson;
mod practice;
mod progress;
mod rules;
mod topic;

use serde::{Deserialize, Serialize};
use suguru_core::Placement;
use ts_rs::TS;

pub use judge::Verdict;
pub use lesson::Lesson;
pub use practice::Exercise;
pub use progress::LessonProgress;
pub(crate) use progress::course;
pub use rules::{Rule, RuleTask, RulesLesson};
pub use topic::Topic;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "LearnJob")]
pub enum Job {
    /// The first lesson.
    Rules,
    /// A position in which the lesson's technique is the next step.
    Practice { lesson: Lesson, seed: u32 },
    /// Whether the technique places, or removes, the player's answer.
    Judge { exercise: Box<Exercise>, answer: Placement },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "LearnOutput")]
pub enum Output {
    Rules {
        lesson: Box<RulesLesson>,
    },
    /// There is no exercise for the rules, which are no technique.
    Practice {
        exercise: Option<Box<Exercise>>,
    },
    Judge {
        verdict: Verdict,
    },
}

pub fn run(job: Job) -> Output {
    match job {
        Job::Rules => Output::Rules { lesson: Box::new(rules::lesson()) },
        Job::Practice { lesson, seed } => {
            Output::Practice { exercise: practice::exercise(lesson, seed).map(Box::new) }
        }
        Job::Judge { exercise, answer } => {
            Output::Judge { verdict: judge::judge(&exercise, answer) }
        }
    }
}
