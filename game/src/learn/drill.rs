//! A position to practise on, and which answers it takes.

use serde::{Deserialize, Serialize};
use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::logic::{Candidates, HINT_BUDGET, Insight, Method};
use suguru_core::{DigitSet, Grid, Placement, Puzzle};
use ts_rs::TS;

use super::Topic;

/// A position in which nothing on the ladder that is easier than the topic's technique helps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Drill {
    pub topic: Topic,
    pub puzzle: Puzzle,
    /// The clues and the numbers found so far.
    pub numbers: Grid,
    /// The candidates of each cell.
    pub notes: Vec<DigitSet>,
}

pub(super) enum Assessment<'a> {
    Right(Insight<'a>),
    /// The move is sound, but it takes the technique of another lesson.
    OtherTechnique(Insight<'a>),
    NoCandidate,
    DoesNotFollow,
}

impl Drill {
    /// `None` if the parts do not belong together.
    pub fn position(&self) -> Option<Candidates<'_>> {
        position_of(&self.puzzle, &self.numbers, &self.notes)
    }
}

pub(super) fn position_of<'a>(
    puzzle: &'a Puzzle,
    numbers: &Grid,
    notes: &[DigitSet],
) -> Option<Candidates<'a>> {
    let layout = puzzle.layout();
    if numbers.len() != layout.cell_count() || notes.len() != layout.cell_count() {
        return None;
    }
    let mut position = Candidates::new(layout, numbers);
    for cell in layout.cells() {
        (DigitSet::ALL - notes[cell]).at(cell).for_each(|struck| position.remove(struck));
    }
    Some(position)
}

/// Whether the board can be finished with `number` on it.
pub(super) fn is_possible(position: &Candidates, number: Placement) -> Option<bool> {
    let mut numbers = position.to_grid();
    numbers[number.cell] = Some(number.digit);
    let puzzle = Puzzle::new(position.layout().clone(), numbers).ok()?;
    Some(count(&puzzle, &mut { COUNT_BUDGET }).ok()?.count() > 0)
}

/// `answer` is a number to place in the lessons on singles, and a candidate to remove in the rest.
pub(super) fn assess<'a>(
    topic: Topic,
    position: &Candidates<'a>,
    answer: Placement,
) -> Assessment<'a> {
    if !position.layout().contains(answer.cell) || !position.contains(answer) {
        return Assessment::NoCandidate;
    }
    let gives_answer = |insight: &Insight| match topic.places() {
        true => insight.number() == Some(answer),
        false => insight.removals().contains(&answer),
    };
    let by = |topic: Topic| topic.uses(position).into_iter().find(gives_answer);
    let own = match topic.method() {
        // The counter says at once what the deepest search would take long to give up on.
        Some(Method::DeepWhatIf) if is_possible(position, answer) == Some(true) => None,
        Some(Method::DeepWhatIf) => Insight::against(position, answer)
            .or_else(|| Insight::deeply_against(position, answer, &mut { HINT_BUDGET }).ok()?),
        // The only number of a one-cell region has one spot too.
        Some(Method::HiddenSingle) if position.layout().digits_at(answer.cell).len() == 1 => {
            by(Topic::Technique(Method::NakedSingle))
        }
        _ => by(topic),
    };
    // Suppositions refute so much that naming them would teach nothing.
    let mut others = Topic::all().into_iter().filter(|other| other.method() < Some(Method::WhatIf));
    (own.map(Assessment::Right).or_else(|| others.find_map(by).map(Assessment::OtherTechnique)))
        .unwrap_or(Assessment::DoesNotFollow)
}
