//! Wrong numbers: Check, marking them as they are made, and the way back to before them.

use suguru_core::{Cell, Grid, Placement};

use crate::play::{Aid, Change, Event, Game, Stroke};
use crate::settings::ShowMistakes;

/// What Check found, for as long as it stays true.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checked {
    /// The wrong numbers that have stood since.
    wrong: Vec<Placement>,
    /// No move has been made since, so these are all.
    pub is_fresh: bool,
}

impl Checked {
    pub fn age(&mut self, numbers: &Grid) {
        self.wrong.retain(|number| numbers[number.cell] == Some(number.digit));
        self.is_fresh = false;
    }
}

impl Game {
    pub(in crate::play) fn check(&mut self) {
        if !self.checked.is_fresh {
            self.record(Event::Help(Aid::Check));
        }
    }

    /// Follows an [`Aid::Check`] in the journal.
    pub(in crate::play) fn mark_checked(&mut self) {
        self.checked = Checked { wrong: self.wrong_numbers(), is_fresh: true };
    }

    pub(crate) fn tell_wrong(&mut self) {
        self.tell(Aid::WrongNumbersShown);
    }

    /// Whether this setting would now judge a number for the first time. None is marked until the
    /// game [is told](Game::tell_wrong).
    pub(crate) fn would_tell_wrong(&self, show: ShowMistakes) -> bool {
        show == ShowMistakes::Wrong
            && !self.help().saw_wrong
            && self.clock_runs()
            && self.what_if.is_none()
            && self.numbers() != *self.proper.puzzle().givens()
    }

    pub(in crate::play) fn marked_wrong(&self, show: ShowMistakes) -> Vec<Cell> {
        let marked = match show {
            _ if self.what_if.is_some() => Vec::new(),
            ShowMistakes::Wrong if self.help().saw_wrong => self.wrong_numbers(),
            _ => self.checked.wrong.clone(),
        };
        marked.into_iter().map(|number| number.cell).collect()
    }

    /// The player's numbers that differ from the solution.
    pub(super) fn wrong_numbers(&self) -> Vec<Placement> {
        self.numbers().placements().filter(|&number| !self.proper.0.is_right(number)).collect()
    }

    /// How many undos reach the last board with no wrong number.
    pub(super) fn moves_to_rewind(&self) -> usize {
        let mut numbers = self.numbers();
        let mut undos = 0;
        for changes in self.history.done.iter().rev() {
            if numbers.placements().all(|number| self.proper.0.is_right(number)) {
                break;
            }
            changes.iter().for_each(|&Change(cell, before, _)| numbers[cell] = before.number);
            undos += 1;
        }
        undos
    }

    /// It shows that there is a mistake, so it counts as being told of one.
    pub(in crate::play) fn rewind(&mut self) {
        let wrong = self.wrong_numbers();
        if !wrong.iter().any(|&number| self.tally.has_explained(number)) {
            wrong.into_iter().take(1).for_each(|number| self.tell(Aid::WrongNumber(number)));
        }
        (0..self.moves_to_rewind()).for_each(|_| self.record(Event::Undo));
        // A mistake can be older than the history.
        self.make_move(self.wrong_numbers().iter().map(|wrong| Stroke::TakeNumber(wrong.cell)));
    }
}
