//! The slow work of play: making a puzzle, searching for a hint, reviewing a solve.

use serde::{Deserialize, Serialize};
use suguru_core::generator::{Recipe, generate, generate_with_stars};
use suguru_core::logic::Step;
use suguru_core::{DigitSet, Grid, Puzzle};
use ts_rs::TS;

use super::ladder::{deep_step, hardest_next_lesson, needed_lessons};
use super::{Advice, Debrief, LessonCount, ProperPuzzle, Question, Solved};
use crate::learn::Lesson;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "PlayJob")]
pub enum Job {
    Generate { recipe: Recipe, seed: u32 },
    GenerateWithStars { recipe: Recipe, stars: Option<u8>, seed: u32 },
    DeepHint { puzzle: Puzzle, numbers: Grid, notes: Vec<DigitSet> },
    Review { puzzle: Puzzle, stalled_at: Option<Grid>, hinted: Option<Lesson> },
    Advise { question: Question },
    Debrief { solved: Solved },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "PlayOutput")]
pub enum Output {
    /// None if the generator does not take this recipe.
    Generate { proper: Option<ProperPuzzle> },
    /// As `Generate`, with exactly the stars that were asked for, if any were.
    GenerateWithStars { proper: Option<ProperPuzzle> },
    /// None if the search ran out of steps.
    DeepHint { step: Option<Step> },
    /// `practise` is the hardest technique hinted or, without one, the one at the longest stall.
    Review { needed: Vec<LessonCount>, practise: Option<Lesson>, hinted: bool },
    /// None if the search ran out of steps.
    Advise { advice: Option<Box<Advice>> },
    /// As `Review`, with the named techniques.
    Debrief { debrief: Debrief },
}

pub fn run(job: Job) -> Output {
    match job {
        Job::Generate { recipe, seed } => {
            Output::Generate { proper: generate(recipe, seed.into()).ok().map(ProperPuzzle::from) }
        }
        Job::GenerateWithStars { recipe, stars, seed } => Output::GenerateWithStars {
            proper: generate_with_stars(recipe, stars, seed.into()).ok().map(ProperPuzzle::from),
        },
        Job::DeepHint { puzzle, numbers, notes } => {
            Output::DeepHint { step: deep_step(&puzzle, &numbers, &notes) }
        }
        Job::Review { puzzle, stalled_at, hinted } => Output::Review {
            needed: needed_lessons(&puzzle),
            practise: hinted.or_else(|| hardest_next_lesson(&puzzle, &stalled_at?)),
            hinted: hinted.is_some(),
        },
        Job::Advise { question } => Output::Advise { advice: question.answer().map(Box::new) },
        Job::Debrief { solved } => Output::Debrief { debrief: solved.debrief() },
    }
}
