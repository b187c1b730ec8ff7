//! Practice in flat steps of the ladder, in the shapes that programs rely on.

use serde::{Deserialize, Serialize};
use suguru_core::logic::{Candidates, Step};
use suguru_core::{DigitSet, Grid, Placement, Puzzle};
use ts_rs::TS;

use super::drill::{Assessment, assess, position_of};
use super::{Drill, Lesson, Topic, practice};

/// A position in which nothing easier than the lesson's technique helps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Exercise {
    pub lesson: Lesson,
    pub puzzle: Puzzle,
    /// The clues and the numbers found so far.
    pub numbers: Grid,
    /// The candidates of each cell.
    pub notes: Vec<DigitSet>,
    /// One right answer. There may be others.
    pub example: Step,
}

impl Exercise {
    /// `None` if the parts do not belong together.
    pub fn position(&self) -> Option<Candidates<'_>> {
        position_of(&self.puzzle, &self.numbers, &self.notes)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "LearnVerdict")]
pub enum Verdict {
    /// The lesson's technique gives the answer, by this step.
    Right {
        step: Step,
    },
    /// The move is sound, but it takes the technique of another lesson.
    OtherTechnique {
        lesson: Lesson,
    },
    /// The number is no candidate of that cell.
    NoCandidate,
    DoesNotFollow,
}

pub fn exercise(lesson: Lesson, seed: u32) -> Option<Exercise> {
    let drill = practice::drill(lesson.into(), seed)?;
    let example = practice::example_in(&drill.position()?, drill.topic)?.step();
    let Drill { puzzle, numbers, notes, .. } = drill;
    Some(Exercise { lesson, puzzle, numbers, notes, example })
}

pub fn judge(exercise: &Exercise, answer: Placement) -> Verdict {
    let Some(position) = exercise.position() else { return Verdict::NoCandidate };
    match assess(exercise.lesson.into(), &position, answer) {
        Assessment::Right(insight) => Verdict::Right { step: insight.step() },
        Assessment::OtherTechnique(insight) if !insight.method().is_named() => {
            Verdict::OtherTechnique { lesson: Topic::of(&insight).on_ladder() }
        }
        Assessment::OtherTechnique(_) | Assessment::DoesNotFollow => Verdict::DoesNotFollow,
        Assessment::NoCandidate => Verdict::NoCandidate,
    }
}
