//! Hints and the review as flat steps of the ladder, in the shapes that programs rely on.

use std::collections::BTreeMap;

use serde::Serialize;
use suguru_core::logic::{Candidates, HINT_BUDGET, Step};
use suguru_core::logic::{deep_hint, explain, next_hint, proved, refute};
use suguru_core::{Cell, DigitSet, Grid, Placement, Puzzle};
use ts_rs::TS;

use super::advice::position_against;
use super::review::REVIEW_BUDGET;
use super::{Feedback, Game, Hint, Job, WrongBecause};
use crate::learn::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LessonCount {
    pub lesson: Lesson,
    pub count: u32,
}

impl Game {
    pub(super) fn give_step(&mut self) -> Feedback {
        if let Some(hint @ Hint::Step { .. }) = self.hint.clone() {
            return Feedback::Hint { hint };
        }
        if let Some(slip) = self.find_slip() {
            return self.take_hint(slip);
        }
        let (layout, struck) = (self.layout(), self.board.struck());
        let mut position = self.board.proved(layout);
        if let Some(step) = first_new_step(&mut position, &struck, next_hint) {
            let candidates = listed(&position);
            return self.take_hint(Hint::Step { lesson: Lesson::of(&step), step, candidates });
        }
        struck.iter().for_each(|&candidate| position.remove(candidate));
        let (puzzle, notes) = (self.proper.puzzle().clone(), listed(&position));
        Feedback::Think { job: Job::DeepHint { puzzle, numbers: self.numbers(), notes } }
    }

    pub(super) fn offer_step(&mut self, step: Step) -> Feedback {
        if !self.is_sound_move(&step.cells, &step.remove, step.place) {
            return Feedback::Refused;
        }
        let candidates = listed(&self.board.proved(self.layout()));
        self.take_hint(Hint::Step { lesson: Lesson::of(&step), step, candidates })
    }

    pub(super) fn explain_wrong(&mut self, cell: Cell) -> Feedback {
        let Some(number) = self.wrong_numbers().into_iter().find(|wrong| wrong.cell == cell) else {
            return Feedback::Refused;
        };
        let because = self.reason_against(number);
        self.take_hint(Hint::WhyWrong { number, because, rewind_moves: self.moves_to_rewind() })
    }

    /// Argues from the right numbers only, so that no other slip props up the reason.
    fn reason_against(&self, number: Placement) -> WrongBecause {
        let layout = self.layout();
        let bare = Candidates::new(layout, &self.right_numbers());
        if let Some(other) = bare.blocker(number.cell, number.digit) {
            let same_region = layout.region_of(other) == layout.region_of(number.cell);
            return WrongBecause::Clash { other, same_region };
        }
        let position = position_against(bare, &self.board.struck(), number);
        match refute(&position, number) {
            Some(trial) => WrongBecause::Chain { trial, candidates: listed(&position) },
            None => WrongBecause::NoShortReason,
        }
    }
}

/// The first step of `hint` that the player has not made. Those before it go into `position`.
fn first_new_step(
    position: &mut Candidates,
    struck: &[Placement],
    hint: impl FnOnce(&Candidates) -> Option<Vec<Step>>,
) -> Option<Step> {
    hint(position)?.into_iter().find(|step| {
        let is_made = step.place.is_none() && step.remove.iter().all(|it| struck.contains(it));
        if is_made {
            position.apply(step);
        }
        !is_made
    })
}

/// The candidates that a cell's `notes` lack count as struck, if it has any.
pub(super) fn deep_step(puzzle: &Puzzle, numbers: &Grid, notes: &[DigitSet]) -> Option<Step> {
    let layout = puzzle.layout();
    if numbers.len() != layout.cell_count() || notes.len() != layout.cell_count() {
        return None;
    }
    let bare = Candidates::new(layout, numbers);
    let is_struck =
        |it: &Placement| !notes[it.cell].is_empty() && !notes[it.cell].contains(it.digit);
    let struck: Vec<Placement> = bare.iter().filter(is_struck).collect();
    let hint = |position: &Candidates| deep_hint(position, &mut { HINT_BUDGET }).ok()?;
    first_new_step(&mut proved(bare, &struck), &struck, hint)
}

pub(super) fn needed_lessons(puzzle: &Puzzle) -> Vec<LessonCount> {
    let mut counts = BTreeMap::new();
    for step in explain(puzzle, &mut { REVIEW_BUDGET }).unwrap_or_default() {
        *counts.entry(Lesson::of(&step)).or_default() += 1;
    }
    counts.into_iter().map(|(lesson, count)| LessonCount { lesson, count }).collect()
}

pub(super) fn hardest_next_lesson(puzzle: &Puzzle, numbers: &Grid) -> Option<Lesson> {
    let layout = puzzle.layout();
    let candidates =
        (numbers.len() == layout.cell_count()).then(|| Candidates::new(layout, numbers));
    next_hint(&candidates?)?.iter().map(Lesson::of).max()
}

fn listed(position: &Candidates) -> Vec<DigitSet> {
    position.layout().cells().map(|cell| position.get(cell)).collect()
}
