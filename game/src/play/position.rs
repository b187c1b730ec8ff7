//! A game's position on its way out, and one that comes in: from paper, a friend or another device.

use suguru_core::formats::link::{Handover, Score};
use suguru_core::{Position, PositionDraft};

use super::{Action, Aid, Board, Event, Game, Help, Journal, Sealed, Spent, Square, Stroke};

/// What became of a game that came from another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeover {
    Continued,
    /// It has been played on here since.
    Outdated,
    /// Both have been played on, and both are kept.
    Parted,
}

impl Game {
    /// The board without the numbers that a what-if only supposes.
    pub fn position(&self) -> Position {
        let board = self.what_if.as_ref().map_or(&self.board, |layer| &layer.base);
        let fitting = |cell| board.notes(cell) & self.layout().digits_at(cell);
        let marks = self.layout().places().map(|cell| (fitting(cell), board.squares[cell].colour));
        let draft = PositionDraft::of_numbers(self.proper.puzzle().clone(), &board.numbers());
        Position::new(draft.with_marks(marks)).expect("a journal is checked against its puzzle")
    }

    /// A board to try things on, which Undo does not take further back than `position`.
    pub(crate) fn visiting(proper: Sealed, position: &Position) -> Game {
        let mut game = Game::new(proper);
        game.write(position);
        game.record(Event::Visited);
        game
    }

    /// Takes a position of this puzzle that somebody else made, or that was made on paper. Tells
    /// whether that took any number off the board.
    pub(crate) fn take_position(&mut self, position: &Position, aid: Aid) -> bool {
        let (before, numbers) = (self.position().numbers(), position.numbers());
        self.write(position);
        self.tell(aid);
        before.placements().any(|it| numbers[it.cell] != Some(it.digit))
    }

    /// Notes that the game goes to another device as it stands.
    pub(crate) fn hand_over(&mut self) -> Handover {
        let is_sent = self.journal.entries().last().is_some_and(|it| it.event == Event::Sent);
        if !is_sent {
            self.record(Event::Sent);
        }
        let is_on_time = self.daily.is_some_and(|run| run.opened_on_time);
        self.spent().handover(&self.journal, is_on_time)
    }

    /// Joins the copy that another device has handed over to this game's lines.
    pub(crate) fn take_over(&mut self, position: &Position, handover: &Handover) -> Takeover {
        let spent = Spent::from(handover);
        if self.lines().any(|line| line.journal.has_passed(handover.mark)) {
            let is_same = self.journal.mark() == handover.mark;
            self.charge(Spent { elapsed_ms: if is_same { spent.elapsed_ms } else { 0 }, ..spent });
            return match is_same {
                true => Takeover::Continued,
                false if self.journal.has_passed(handover.mark) => Takeover::Outdated,
                false => Takeover::Parted,
            };
        }
        let is_ancestor = |line: &&Game| handover.earlier.contains(&line.journal.mark());
        let ancestor = self.lines().find(is_ancestor).map(Game::bare);
        let mut theirs = ancestor.unwrap_or_else(|| Game::new(self.proper.clone()));
        theirs.charge(spent);
        theirs.write(position);
        theirs.record(arrival(handover));
        if let Some(joined) = self.joined(Some(&theirs), &[]) {
            *self = Game { paused: false, ..joined };
        }
        if self.position() == *position { Takeover::Continued } else { Takeover::Parted }
    }

    /// As one move that can be undone. It starts by clearing the board, which is how Review knows it.
    fn write(&mut self, position: &Position) {
        self.paused = false;
        self.act(Action::Discard);
        let (own, numbers, blank) =
            (self.position(), position.numbers(), Board::new(position.puzzle()));
        if own == *position {
            return;
        }
        let changes = own.changes_in(position);
        let set = |cell| {
            let sent =
                Square { number: numbers[cell], notes: position.notes(cell), ..Square::default() };
            // An unchanged cell keeps what no link carries: its struck notes, and those under its number.
            let square = if changes.contains(&cell) { sent } else { self.board.squares[cell] };
            let square = Square { colour: position.colour(cell), ..square };
            (square != blank.squares[cell]).then_some(Stroke::Set(cell, square))
        };
        let strokes = [Stroke::Restart].into_iter().chain(self.layout().cells().filter_map(set));
        self.record(Event::Move(strokes.collect()));
    }
}

fn arrival(handover: &Handover) -> Event {
    Event::Arrived { mark: handover.mark, earlier: handover.earlier.clone() }
}

impl Journal {
    /// All that is known here of a game that was finished on another device.
    pub(crate) fn of_arrival(handover: &Handover) -> Journal {
        let mut journal = Journal::default();
        journal.push(0, arrival(handover));
        journal
    }
}

impl Spent {
    pub fn score(self) -> Score {
        Score::plain(self.elapsed_ms / 1000, self.help.hints).with_flags(self.help.flags())
    }

    pub fn handover(self, journal: &Journal, is_on_time: bool) -> Handover {
        Handover {
            score: self.score(),
            milliseconds: (self.elapsed_ms % 1000) as u16,
            is_on_time,
            mark: journal.mark(),
            earlier: journal.earlier_marks(),
        }
    }
}

impl From<&Handover> for Spent {
    fn from(handover: &Handover) -> Spent {
        let Score { hints, seconds, .. } = handover.score;
        Spent {
            elapsed_ms: seconds.saturating_mul(1000).saturating_add(handover.milliseconds.into()),
            help: Help::of(hints, None, handover.score.flags()),
        }
    }
}
