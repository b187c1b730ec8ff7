//! The slow work of play: making a puzzle, searching for a deep hint, reviewing a solve.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use suguru_core::generator::{Recipe, generate, generate_with_stars};
use suguru_core::logic::{Candidates, HINT_BUDGET, Step, deep_hint, explain, next_hint};
use suguru_core::{Budget, DigitSet, Grid, Puzzle};
use ts_rs::TS;

use super::ProperPuzzle;
use super::board::narrowed;
use crate::learn::Lesson;

/// A whole solve of a puzzle beyond Expert holds several deep hints.
const REVIEW_BUDGET: Budget = Budget::new(HINT_BUDGET.left().saturating_mul(8));

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "PlayJob")]
pub enum Job {
    Generate { recipe: Recipe, seed: u32 },
    GenerateWithStars { recipe: Recipe, stars: Option<u8>, seed: u32 },
    DeepHint { puzzle: Puzzle, numbers: Grid, notes: Vec<DigitSet> },
    Review { puzzle: Puzzle, stalled_at: Option<Grid>, hinted: Option<Lesson> },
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LessonCount {
    pub lesson: Lesson,
    pub count: u32,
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
            Output::DeepHint { step: find_deep_step(&puzzle, &numbers, &notes) }
        }
        Job::Review { puzzle, stalled_at, hinted } => Output::Review {
            needed: needed_lessons(&puzzle),
            practise: hinted.or_else(|| hardest_next_lesson(&puzzle, &stalled_at?)),
            hinted: hinted.is_some(),
        },
    }
}

fn find_deep_step(puzzle: &Puzzle, numbers: &Grid, notes: &[DigitSet]) -> Option<Step> {
    let layout = puzzle.layout();
    if numbers.len() != layout.cell_count() || notes.len() != layout.cell_count() {
        return None;
    }
    let candidates = narrowed(layout, numbers, |cell| notes[cell]);
    deep_hint(&candidates, &mut { HINT_BUDGET }).ok()??.into_iter().next()
}

pub fn needed_lessons(puzzle: &Puzzle) -> Vec<LessonCount> {
    let mut counts = BTreeMap::new();
    for step in explain(puzzle, &mut { REVIEW_BUDGET }).unwrap_or_default() {
        *counts.entry(Lesson::of(&step)).or_default() += 1;
    }
    counts.into_iter().map(|(lesson, count)| LessonCount { lesson, count }).collect()
}

fn hardest_next_lesson(puzzle: &Puzzle, numbers: &Grid) -> Option<Lesson> {
    let layout = puzzle.layout();
    let candidates =
        (numbers.len() == layout.cell_count()).then(|| Candidates::new(layout, numbers));
    next_hint(&candidates?)?.iter().map(Lesson::of).max()
}
