//! A game that went on in two places. Each way that it went is a line, and none is lost.

use super::{Aid, Event, Game, Help, Journal};

/// The clock and the help of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spent {
    pub elapsed_ms: u32,
    pub help: Help,
}

impl Spent {
    pub fn max(self, other: Spent) -> Spent {
        Spent { elapsed_ms: self.elapsed_ms.max(other.elapsed_ms), help: self.help.max(other.help) }
    }
}

impl Game {
    pub fn spent(&self) -> Spent {
        Spent { elapsed_ms: self.elapsed_ms, help: self.help() }
    }

    /// Raises the clock and the help to at least this.
    pub(crate) fn charge(&mut self, spent: Spent) {
        let raised = self.spent().max(spent);
        if raised != self.spent() {
            let added_ms = raised.elapsed_ms - self.elapsed_ms;
            self.elapsed_ms = raised.elapsed_ms;
            self.record(Event::Help(Aid::elsewhere(raised.help, added_ms)));
        }
    }

    /// The line on the board, and then the others.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &Game> {
        [self].into_iter().chain(&self.others)
    }

    /// This game with the lines of another copy, less those that one of the `finished` journals
    /// continues. This copy's line stays on the board, or what has become of it. None if no line
    /// is left.
    pub(crate) fn joined(&self, other: Option<&Game>, finished: &[Journal]) -> Option<Game> {
        let copies = || [self].into_iter().chain(other);
        let is_open = |line: &&Game| !finished.iter().any(|it| it.continues(&line.journal));
        let mut kept: Vec<&Game> = Vec::new();
        for line in copies().flat_map(Game::lines).filter(is_open) {
            if kept.iter().any(|held| held.holds(line)) {
                continue;
            }
            let place = kept.iter().position(|held| line.holds(held)).unwrap_or(kept.len());
            kept.retain(|held| !line.holds(held));
            kept.insert(place, line);
        }
        let (shown, others) = kept.split_first()?;
        let mut game = self.showing(shown, others.iter().map(|line| line.bare()).collect());
        for line in copies().flat_map(Game::lines).filter(is_open) {
            // The clock of this device never goes back. That of a copy left behind is no matter.
            let is_timed = std::ptr::eq(line, self) || line.journal.continues(&shown.journal);
            let elapsed_ms = if is_timed { line.elapsed_ms } else { 0 };
            game.charge(Spent { elapsed_ms, help: line.help() });
        }
        Some(game)
    }

    /// Puts another line on the board, and keeps this one in its place.
    pub(super) fn switch_line(&mut self, index: usize) {
        let mut others = self.others.clone();
        let shown = std::mem::replace(&mut others[index], self.bare());
        let spent = self.spent();
        *self = self.showing(&shown, others);
        self.charge(spent);
    }

    /// Whether nothing of `other` is lost if only this line stays.
    fn holds(&self, other: &Game) -> bool {
        self.journal.continues(&other.journal)
            || !other.journal.has_moves()
            || ((&self.board, &self.what_if) == (&other.board, &other.what_if)
                && !other.journal.continues(&self.journal))
    }

    fn showing(&self, line: &Game, others: Vec<Game>) -> Game {
        let Game { opened, brought, daily, challenge, paused, .. } = *self;
        Game { opened, brought, daily, challenge, paused, others, ..line.clone() }
    }

    /// The line alone, without what belongs to the game as a whole.
    pub(super) fn bare(&self) -> Game {
        Game::new(self.proper.clone()).showing(self, Vec::new())
    }
}
