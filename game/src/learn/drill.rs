//! A position to practise on, and which answers it takes.

use serde::{Deserialize, Serialize};
use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::logic::{Candidates, HINT_BUDGET, Hint, Technique};
use suguru_core::{DigitSet, Grid, Placement, Puzzle};
use ts_rs::TS;

use super::Topic;

/// A position in which nothing on the ladder that is easier than the topic's technique helps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Drill {
    pub topic: Topic,
    pub puzzle: Puzzle,
    /// The clues and the numbers found so far.
    pub numbers: Grid,
    /// The candidates of each cell.
    pub notes: Vec<DigitSet>,
}

pub(super) enum Assessment<'a> {
    Right(Hint<'a>),
    /// The move is sound, but it takes the technique of another lesson.
    OtherTechnique(Hint<'a>),
    NoCandidate,
    DoesNotFollow,
}

impl Drill {
    /// `None` if the parts do not belong together.
    pub fn position(&self) -> Option<Candidates<'_>> {
        let Drill { puzzle, numbers, notes, .. } = self;
        let layout = puzzle.layout();
        if !layout.fits(numbers) || notes.len() != layout.area() {
            return None;
        }
        let mut position = Candidates::new(layout, numbers);
        for cell in layout.cells() {
            (DigitSet::ALL - notes[cell]).at(cell).for_each(|struck| position.remove(struck));
        }
        Some(position)
    }
}

/// Whether the board can be finished with `number` on it.
fn is_possible(position: &Candidates, number: Placement) -> Option<bool> {
    let mut numbers = position.to_grid();
    numbers[number.cell] = Some(number.digit);
    let puzzle = Puzzle::new(position.layout().clone(), numbers).ok()?;
    Some(count(&puzzle, &mut { COUNT_BUDGET }).ok()?.count() > 0)
}

/// Whether every solution bears `answer` out. A drill may have several.
pub(super) fn is_true(topic: Topic, position: &Candidates, answer: Placement) -> bool {
    let is_wrong = |number| is_possible(position, number) == Some(false);
    match topic.places() {
        true => position.get(answer.cell).at(answer.cell).filter(|&it| it != answer).all(is_wrong),
        false => is_wrong(answer),
    }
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
    let gives_answer = |hint: &Hint| match topic.places() {
        true => hint.number() == Some(answer),
        false => hint.removals().contains(&answer),
    };
    let by = |topic: Topic| topic.uses(position).into_iter().find(gives_answer);
    let own = match topic.technique() {
        // The counter says at once what the deepest search would take long to give up on.
        Some(Technique::DeepWhatIf) if is_possible(position, answer) == Some(true) => None,
        Some(Technique::DeepWhatIf) => Hint::against(position, answer)
            .or_else(|| Hint::deeply_against(position, answer, &mut { HINT_BUDGET }).ok()?),
        // The only number of a one-cell region has one spot too.
        Some(Technique::HiddenSingle) if position.layout().digits_at(answer.cell).len() == 1 => {
            by(Topic::Technique(Technique::NakedSingle))
        }
        _ => by(topic),
    };
    // Suppositions refute so much that naming them would teach nothing.
    let mut others =
        Topic::all().into_iter().filter(|other| other.technique() < Some(Technique::WhatIf));
    (own.map(Assessment::Right).or_else(|| others.find_map(by).map(Assessment::OtherTechnique)))
        .unwrap_or(Assessment::DoesNotFollow)
}
