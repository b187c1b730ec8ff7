//! A moment of a game, tried again.

use serde::{Deserialize, Serialize};
use suguru_core::logic::telling::Telling;
use suguru_core::logic::{Candidates, HINT_BUDGET, Hint, Techniques, next_hint, proof_of, proved};
use suguru_core::{DigitSet, Grid, Placement, Puzzle};
use ts_rs::TS;

use crate::play::why_wrong;
use crate::results::solution_of;

/// The player's board at one moment. It has no wrong number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Situation {
    pub puzzle: Puzzle,
    pub numbers: Grid,
    pub notes: Vec<DigitSet>,
    /// What was struck from full notes.
    pub struck: Vec<Placement>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Attempt {
    Proved {
        tellings: Vec<Telling>,
    },
    /// The number is right, but nothing short proves it yet.
    Leap,
    Wrong {
        telling: Box<Telling>,
    },
}

impl Situation {
    pub(super) fn explain(&self, wrong: Option<Placement>) -> Vec<Telling> {
        let against = |wrong| Some(why_wrong(self.open_for(wrong)?, &self.struck, wrong));
        let way = way_to_number(&self.puzzle, &self.numbers, &self.struck);
        wrong.and_then(against).into_iter().chain(way.iter().map(Hint::tell)).collect()
    }

    pub(super) fn judge(&self, answer: Placement) -> Option<Attempt> {
        let bare = self.open_for(answer)?;
        if solution_of(&self.puzzle)?[answer.cell] != Some(answer.digit) {
            return Some(Attempt::Wrong { telling: why_wrong(bare, &self.struck, answer).into() });
        }
        let proof = proof_of(&proved(bare, &self.struck), &self.struck, answer);
        Some(proof.map_or(Attempt::Leap, |steps| Attempt::Proved {
            tellings: steps.iter().map(Hint::tell).collect(),
        }))
    }

    /// The position, if it has an empty cell for `number`.
    fn open_for(&self, number: Placement) -> Option<Candidates<'_>> {
        let layout = self.puzzle.layout();
        let fits = layout.fits(&self.numbers) && layout.contains(number.cell);
        (fits && self.numbers[number.cell].is_none())
            .then(|| Candidates::new(layout, &self.numbers))
    }
}

/// The hints that play would give, up to the next number or as far as one hint's budget goes.
pub(super) fn way_to_number<'a>(
    puzzle: &'a Puzzle,
    numbers: &Grid,
    struck: &[Placement],
) -> Vec<Hint<'a>> {
    if !puzzle.layout().fits(numbers) {
        return Vec::new();
    }
    let bare = Candidates::new(puzzle.layout(), numbers);
    let (mut way, mut struck, mut budget) = (Vec::<Hint>::new(), struck.to_vec(), HINT_BUDGET);
    while way.last().is_none_or(|hint| hint.number().is_none())
        && let Ok(Some(hint)) = next_hint(&bare, &struck, Techniques::ALL, &mut budget)
    {
        struck.extend(hint.removals());
        way.push(hint);
    }
    way
}
