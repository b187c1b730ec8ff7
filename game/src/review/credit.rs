//! What each step of a game amounted to: a number and its reasoning, a mistake, or help.

use serde::Serialize;
use suguru_core::logic::{Candidates, proof_of};
use suguru_core::{Cell, Placement, Proper};
use ts_rs::TS;

use crate::ids::from_id;
use crate::learn::Topic;
use crate::play::{Aid, Board};

/// What a right number rested on when it was placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Credit {
    /// The one empty cell of its region, which takes no technique.
    LastCell,
    /// The hardest step of the easiest reasoning that proved it.
    Proved { topic: Topic },
    /// Nothing short proved it.
    Leap,
    /// A hint gave it, or led to it.
    Hinted,
    /// The solution had been seen, or the number was copied from elsewhere.
    Known,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Remark {
    Number {
        number: Placement,
        credit: Credit,
        /// Since the right number before it.
        wait_ms: u32,
        /// No wrong number was tried in its cell first.
        first_try: bool,
    },
    Mistake {
        number: Placement,
    },
    /// It has no topic if it pointed at a slip.
    Hint {
        topic: Option<Topic>,
    },
    Check,
    Solution,
}

/// Follows a game, and remembers what the player knows beyond the board.
pub(super) struct Judge<'a> {
    proper: &'a Proper,
    /// Removals that earlier numbers rested on. Reasoning is credited once, when it first pays.
    known: Vec<Placement>,
    credited: Vec<Cell>,
    missed: Vec<Cell>,
    /// The cells whose number a hint has named.
    told: Vec<Cell>,
    /// A hint has removed candidates on the way to the next number.
    nudged: bool,
    saw_solution: bool,
    last_number_ms: u32,
}

impl<'a> Judge<'a> {
    pub fn new(proper: &'a Proper, saw_solution: bool) -> Judge<'a> {
        Judge {
            proper,
            known: Vec::new(),
            credited: Vec::new(),
            missed: Vec::new(),
            told: Vec::new(),
            nudged: false,
            saw_solution,
            last_number_ms: 0,
        }
    }

    pub fn hear(&mut self, aid: &Aid) -> Option<Remark> {
        match *aid {
            Aid::Step { ref topic, number, places } => {
                match places {
                    true => self.told.push(number.cell),
                    false => self.nudged = true,
                }
                Some(Remark::Hint { topic: from_id(topic) })
            }
            Aid::WrongNumber(Placement { cell, .. }) | Aid::LostNote(cell) => {
                self.missed.push(cell);
                Some(Remark::Hint { topic: None })
            }
            Aid::Check => Some(Remark::Check),
            Aid::Solution => {
                self.saw_solution = true;
                Some(Remark::Solution)
            }
            Aid::Elsewhere { added_ms, .. } => {
                self.last_number_ms = self.last_number_ms.saturating_add(added_ms);
                None
            }
            Aid::WrongNumbersShown | Aid::Copied | Aid::Answer => None,
        }
    }

    /// Judges the numbers that `after` adds to `before`. A right one counts the first time only.
    pub fn see(&mut self, before: &Board, after: &Board, at_ms: u32, copied: bool) -> Vec<Remark> {
        let (old, new) = (before.numbers(), after.numbers());
        let added = new.placements().filter(|number| old[number.cell] != Some(number.digit));
        let (mut right, wrong): (Vec<_>, Vec<_>) = added.partition(|&it| self.proper.is_right(it));
        self.missed.extend(wrong.iter().map(|number| number.cell));
        let mut remarks: Vec<_> =
            wrong.into_iter().map(|number| Remark::Mistake { number }).collect();
        right.retain(|number| !self.credited.contains(&number.cell));
        if right.is_empty() {
            return remarks;
        }

        let mut position = Candidates::new(self.proper.layout(), self.proper.puzzle().givens());
        let standing = old.placements().filter(|&number| self.proper.is_right(number));
        standing.for_each(|number| position.place(number));
        self.known.iter().for_each(|&candidate| position.remove(candidate));
        let struck = before.struck();
        while !right.is_empty() {
            // Numbers that arrive together, as from a what-if, are taken as they follow.
            let number =
                right.remove(right.iter().position(|&it| position.forces(it)).unwrap_or(0));
            let credit =
                if copied { Credit::Known } else { self.credit(&mut position, &struck, number) };
            let wait_ms = at_ms.saturating_sub(std::mem::replace(&mut self.last_number_ms, at_ms));
            let first_try = !self.missed.contains(&number.cell);
            remarks.push(Remark::Number { number, credit, wait_ms, first_try });
            self.credited.push(number.cell);
            position.place(number);
        }
        remarks
    }

    fn credit(
        &mut self,
        position: &mut Candidates,
        struck: &[Placement],
        number: Placement,
    ) -> Credit {
        if self.saw_solution {
            return Credit::Known;
        }
        let is_told = self.told.contains(&number.cell);
        let proof = proof_of(position, struck, number);
        for candidate in proof.iter().flatten().flat_map(|step| step.removals()) {
            position.remove(candidate);
            self.known.push(candidate);
        }
        // A plain single that was there all along owes nothing to the hint, which is still to pay.
        let is_plain = proof.as_ref().is_some_and(|steps| steps.len() == 1);
        if is_told || (self.nudged && !is_plain) {
            self.nudged = false;
            return Credit::Hinted;
        }
        match proof.as_deref() {
            None => Credit::Leap,
            Some([step]) if step.is_last_cell() => Credit::LastCell,
            Some(steps) => (steps.iter().map(Topic::of_hint).max())
                .map_or(Credit::Leap, |topic| Credit::Proved { topic }),
        }
    }
}
