//! Hints for the position on the board, and the reason why a number is wrong.

use serde::Serialize;
use suguru_core::logic::{Candidates, Step, Trial, next_hint, refute};
use suguru_core::{Cell, DigitSet, Layout, Placement};
use ts_rs::TS;

use super::board::narrowed;
use super::{Feedback, Game, Job};
use crate::learn::Lesson;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Hint {
    WrongNumber {
        number: Placement,
    },
    /// The cell's notes no longer include its number.
    LostNote {
        cell: Cell,
    },
    /// `candidates` has an entry a cell: what the step reasons from.
    Step {
        step: Step,
        lesson: Lesson,
        candidates: Vec<DigitSet>,
    },
    /// `rewind_moves` is how many moves [`Action::Rewind`](super::Action::Rewind) would undo.
    WhyWrong {
        number: Placement,
        because: WrongBecause,
        rewind_moves: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum WrongBecause {
    /// It sees the same number, rightly placed, in `other`.
    Clash {
        other: Cell,
        same_region: bool,
    },
    Chain {
        trial: Trial,
        candidates: Vec<DigitSet>,
    },
    NoShortReason,
}

impl Game {
    pub(super) fn give_hint(&mut self) -> Feedback {
        if let Some(hint) = self.hint.clone().filter(|h| !matches!(h, Hint::WhyWrong { .. })) {
            return Feedback::Hint { hint };
        }
        if let Some(slip) = self.find_slip() {
            return self.take_hint(slip);
        }
        let layout = self.layout();
        match next_hint(&self.board.candidates(layout)).and_then(|steps| steps.into_iter().next()) {
            Some(step) => self.offer_step(step),
            None => Feedback::Think {
                job: Job::DeepHint {
                    puzzle: self.proper.puzzle().clone(),
                    numbers: self.numbers(),
                    notes: layout.cells().map(|cell| self.board.notes(cell)).collect(),
                },
            },
        }
    }

    /// The earliest wrong number or, failing that, notes that have lost the right one.
    fn find_slip(&self) -> Option<Hint> {
        let age = |number: &Placement| self.history.age_of_number(number.cell);
        if let Some(number) = self.wrong_numbers().into_iter().max_by_key(age) {
            return Some(Hint::WrongNumber { number });
        }
        let is_lost = |right: &Placement| {
            let notes = self.board.notes(right.cell);
            !notes.is_empty() && !notes.contains(right.digit)
        };
        self.proper.solution().placements().find(is_lost).map(|at| Hint::LostNote { cell: at.cell })
    }

    pub(super) fn offer_step(&mut self, step: Step) -> Feedback {
        let layout = self.layout();
        let changed = step.place.iter().chain(&step.remove).map(|number| &number.cell);
        let is_open = |&cell| layout.contains(cell) && self.board.squares[cell].number.is_none();
        if !step.cells.iter().all(|&cell| layout.contains(cell))
            || !changed.into_iter().all(is_open)
        {
            return Feedback::Refused;
        }
        let candidates = listed(layout, &self.board.candidates(layout));
        self.take_hint(Hint::Step { lesson: Lesson::of(&step), step, candidates })
    }

    fn take_hint(&mut self, hint: Hint) -> Feedback {
        let numbers = self.numbers();
        match &hint {
            Hint::WrongNumber { number } | Hint::WhyWrong { number, .. } => {
                self.effort.count_mistake(*number);
            }
            Hint::LostNote { cell } => self.effort.count_advice(&numbers, cell, None),
            Hint::Step { step, lesson, .. } => {
                self.effort.count_advice(&numbers, step, Some(*lesson))
            }
        }
        self.hint = Some(hint.clone());
        Feedback::Hint { hint }
    }

    pub(super) fn apply_hint(&mut self) {
        match self.hint.take() {
            None => {}
            Some(Hint::WrongNumber { number } | Hint::WhyWrong { number, .. }) => {
                self.make_move(|board, layout| board.take_number(layout, number.cell));
            }
            // Every candidate returns, so that the hint does not give the number away.
            Some(Hint::LostNote { cell }) => {
                self.make_move(|board, layout| board.reset_notes(layout, cell));
            }
            Some(Hint::Step { step: Step { place: Some(number), .. }, .. }) => self.place(number),
            Some(Hint::Step { step, .. }) => self.make_move(|board, layout| {
                step.cells.iter().for_each(|&cell| board.show_candidates(layout, cell));
                step.remove.iter().for_each(|&candidate| board.strike(layout, candidate));
            }),
        }
    }

    pub(super) fn explain_wrong(&mut self, cell: Cell) -> Feedback {
        let Some(number) = self.wrong_numbers().into_iter().find(|wrong| wrong.cell == cell) else {
            return Feedback::Refused;
        };
        let because = self.reason_against(number);
        self.take_hint(Hint::WhyWrong { number, because, rewind_moves: self.moves_to_rewind() })
    }

    /// Argues from right numbers and sound notes only, so that no other slip props up the reason.
    fn reason_against(&self, number: Placement) -> WrongBecause {
        let (layout, right) = (self.layout(), self.right_numbers());
        let rival = layout.seen_by(number.cell).iter().find(|&&c| right[c] == Some(number.digit));
        if let Some(&other) = rival {
            let same_region = layout.region_of(other) == layout.region_of(number.cell);
            return WrongBecause::Clash { other, same_region };
        }
        let sound_notes = |cell: Cell| {
            let square = self.board.squares[cell];
            let notes = square.notes | square.cleared;
            let sound = self.proper.solution()[cell].is_some_and(|digit| notes.contains(digit));
            if sound && cell != number.cell { notes } else { DigitSet::EMPTY }
        };
        let candidates = narrowed(layout, &right, sound_notes);
        match refute(&candidates, number) {
            Some(trial) => WrongBecause::Chain { trial, candidates: listed(layout, &candidates) },
            None => WrongBecause::NoShortReason,
        }
    }
}

fn listed(layout: &Layout, candidates: &Candidates) -> Vec<DigitSet> {
    layout.cells().map(|cell| candidates.get(cell)).collect()
}
