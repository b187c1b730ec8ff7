//! Undo and Redo. A move is the cells before and after it, so any change can be one.

use suguru_core::Cell;

use super::board::{Board, Square};

/// Several times what the largest board takes; it bounds the memory of a game.
const MAX_MOVES: usize = 5_000;

/// A cell, its square before, and its square after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change(pub Cell, pub Square, pub Square);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub done: Vec<Vec<Change>>,
    pub undone: Vec<Vec<Change>>,
}

impl History {
    /// Records the difference as one move.
    pub fn record(&mut self, before: &Board, after: &Board) {
        let changes: Vec<Change> = (before.squares.iter().zip(&after.squares).enumerate())
            .filter(|(_, (before, after))| before != after)
            .map(|(index, (&before, &after))| Change(Cell::new(index), before, after))
            .collect();
        self.append(History { done: vec![changes], undone: Vec::new() });
    }

    /// Continues this history with the moves of another.
    pub fn append(&mut self, later: History) {
        if later.can_undo() {
            self.done.extend(later.done);
            self.done.drain(..self.done.len().saturating_sub(MAX_MOVES));
            self.undone.clear();
        }
    }

    pub fn undo(&mut self, board: &mut Board) {
        if let Some(changes) = self.done.pop() {
            changes.iter().for_each(|&Change(cell, before, _)| board.squares[cell] = before);
            self.undone.push(changes);
        }
    }

    pub fn redo(&mut self, board: &mut Board) {
        if let Some(changes) = self.undone.pop() {
            changes.iter().for_each(|&Change(cell, _, after)| board.squares[cell] = after);
            self.done.push(changes);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// How many undos reach the moment before `cell` got its present number.
    pub fn age_of_number(&self, cell: Cell) -> usize {
        let sets_number =
            |&Change(at, before, after): &Change| at == cell && before.number != after.number;
        let latest = self.done.iter().rposition(|changes| changes.iter().any(sets_number));
        self.done.len() - latest.unwrap_or(0)
    }

    /// What `cell` was before the last move that changed it.
    pub fn square_before(&self, cell: Cell) -> Option<Square> {
        self.done.iter().flatten().rfind(|change| change.0 == cell).map(|change| change.1)
    }
}
