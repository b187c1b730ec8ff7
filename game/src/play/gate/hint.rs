//! Asking for a hint, counting it, and applying it.

use suguru_core::{Cell, Placement};

use crate::ids::id_of;
use crate::play::{AdvisedMove, Aid, Feedback, Game, Job, Question, Stroke, Subject};

/// What Apply does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    WrongNumber {
        number: Placement,
    },
    /// The cell's number was struck from its full notes.
    LostNote {
        cell: Cell,
    },
    Move {
        advised: AdvisedMove,
    },
}

impl Game {
    pub(in crate::play) fn advise(&mut self) -> Feedback {
        let slip = self.find_slip();
        let subject = match slip {
            Some(Hint::WrongNumber { number }) => Subject::WrongNumber { number },
            Some(Hint::LostNote { cell }) => Subject::LostNote { cell },
            _ => Subject::NextMove,
        };
        slip.into_iter().for_each(|slip| self.take_hint(slip));
        self.ask(subject)
    }

    pub(in crate::play) fn advise_against(&mut self, cell: Cell) -> Feedback {
        let mut others = self.wrong_numbers();
        let Some(number) = others.extract_if(.., |wrong| wrong.cell == cell).next() else {
            return Feedback::Refused;
        };
        self.take_hint(Hint::WrongNumber { number });
        let rewind_moves = self.moves_to_rewind();
        let has_earlier = rewind_moves > self.history.age_of_number(cell);
        self.ask(Subject::WhyWrong { number, others, rewind_moves, has_earlier })
    }

    fn ask(&self, subject: Subject) -> Feedback {
        let (puzzle, numbers) = (self.proper.puzzle().clone(), self.right_among(self.numbers()));
        let question = Question { puzzle, numbers, struck: self.board.struck(), subject };
        Feedback::Think { job: Job::Advise { question: question.into() } }
    }

    /// The earliest wrong number or, failing that, a right one that was struck from full notes.
    fn find_slip(&self) -> Option<Hint> {
        let age = |number: &Placement| self.history.age_of_number(number.cell);
        if let Some(number) = self.wrong_numbers().into_iter().max_by_key(age) {
            return Some(Hint::WrongNumber { number });
        }
        let is_lost = |struck: &Placement| {
            self.board.squares[struck.cell].number.is_none()
                && self.proper.0.is_right(*struck)
                && self.board.is_fully_noted(self.layout(), struck.cell)
        };
        self.board.struck().into_iter().find(is_lost).map(|at| Hint::LostNote { cell: at.cell })
    }

    pub(in crate::play) fn offer_move(&mut self, advised: AdvisedMove) -> Feedback {
        if !self.is_sound_move(&advised.cells, &advised.remove, advised.place) {
            return Feedback::Refused;
        }
        self.take_hint(Hint::Move { advised });
        Feedback::Done
    }

    /// A job's answer comes back through the shell, and the board may have changed meanwhile.
    fn is_sound_move(
        &self,
        cells: &[Cell],
        remove: &[Placement],
        place: Option<Placement>,
    ) -> bool {
        let is_on_board = |&cell: &Cell| self.layout().contains(cell);
        let is_open = |cell| is_on_board(&cell) && self.board.squares[cell].number.is_none();
        cells.iter().all(is_on_board)
            && remove.iter().all(|&it| is_open(it.cell) && !self.proper.0.is_right(it))
            && place.is_none_or(|it| is_open(it.cell) && self.proper.0.is_right(it))
    }

    fn take_hint(&mut self, hint: Hint) {
        match &hint {
            Hint::WrongNumber { number } => self.tell(Aid::WrongNumber(*number)),
            Hint::LostNote { cell } => self.tell(Aid::LostNote(*cell)),
            Hint::Move { advised: AdvisedMove { topic, remove, place, .. } } => {
                let Some(&number) = place.iter().chain(remove).next() else { return };
                self.tell(Aid::Step { topic: id_of(topic), number, places: place.is_some() });
            }
        }
        self.hint = Some(hint);
    }

    pub(in crate::play) fn apply_hint(&mut self) {
        match self.hint.take() {
            None => {}
            Some(Hint::WrongNumber { number }) => self.make_move([Stroke::TakeNumber(number.cell)]),
            // Every candidate returns, so that the hint does not give the number away.
            Some(Hint::LostNote { cell }) => self.make_move([Stroke::ResetNotes(cell)]),
            Some(Hint::Move { advised }) => self.follow_advice(advised),
        }
    }

    /// Makes a hint's removals and its number one move.
    fn follow_advice(&mut self, AdvisedMove { cells, remove, place, .. }: AdvisedMove) {
        // A removal that the number makes needless gets no notes written for it.
        let mut position = self.board.bare(self.layout());
        place.into_iter().for_each(|number| position.place(number));
        let strikes = remove.into_iter().filter(|&it| position.contains(it)).map(Stroke::Strike);
        let shown = cells.into_iter().filter(|_| place.is_none()).map(Stroke::ShowCandidates);
        let strokes: Vec<Stroke> =
            place.map(Stroke::Place).into_iter().chain(strikes).chain(shown).collect();
        self.make_move(strokes);
    }
}
