//! The journal of a game that is older than journals. It starts where the game stands, after the
//! moves that give Undo and Redo what they had.

use suguru_core::{Cell, Digit, DigitSet, Grid, Placement};

use super::help::Help;
use crate::play::{Aid, Event, Journal, Square, Stroke, Waits};
use crate::save::v2;

/// None if the game does not hold together.
pub fn journal_of(game: &v2::Game) -> Option<Journal> {
    let base = game.what_if.as_ref().map_or(&game.board, |layer| &layer.base);
    let (start, mut events) = unwound(base, &game.history)?;
    let clues = &game.proper.puzzle.givens;
    (start.len() == clues.len()).then_some(())?;
    // The history may have lost its oldest moves.
    let written =
        (0..).zip(start).zip(clues).filter(|&((_, square), &clue)| square != u64::from(clue));
    let opening: Vec<Stroke> =
        written.map(|((cell, it), _)| set(cell, it)).collect::<Option<_>>()?;
    if !opening.is_empty() {
        events.insert(0, Event::Move(opening));
    }
    if let Some(layer) = &game.what_if {
        events.push(Event::StartWhatIf);
        events.extend(unwound(&game.board, &layer.history)?.1);
    }
    for &(cell, number) in &game.effort.explained {
        let number = Placement { cell: Cell::new(cell.into()), digit: Digit::new(number)? };
        events.push(Event::Help(Aid::WrongNumber(number)));
    }
    let effort = &game.effort.counts;
    let help = Help::of_hints(effort.hints, effort.hinted.clone()).live();
    events.push(Event::Help(Aid::elsewhere(help, 0)));

    let mut journal = Journal::default();
    for event in events {
        journal.push(0, event);
    }
    let waits = Waits {
        cell_ms: effort.cell_ms.clone(),
        last_number_ms: effort.last_number_ms,
        longest_ms: effort.longest_stall_ms,
        stalled_at: effort.stalled_at.clone().map(Grid::try_from).transpose().ok()?,
    };
    journal.push(effort.elapsed_ms, Event::Begins(Box::new(waits)));
    Some(journal)
}

/// The squares before a history, and the events that lead from there to `board`.
fn unwound(board: &v2::Board, history: &v2::History) -> Option<(Vec<v2::Square>, Vec<Event>)> {
    let mut squares = board.squares.clone();
    let mut events = Vec::new();
    for changes in history.done.iter().rev() {
        let undo = |&(cell, before, _): &(u16, _, _)| {
            set(cell, std::mem::replace(squares.get_mut(usize::from(cell))?, before))
        };
        events.push(Event::Move(changes.iter().map(undo).collect::<Option<_>>()?));
    }
    events.reverse();
    for changes in history.undone.iter().rev() {
        let strokes = changes.iter().map(|&(cell, _, after)| set(cell, after));
        events.push(Event::Move(strokes.collect::<Option<_>>()?));
    }
    events.extend(history.undone.iter().map(|_| Event::Undo));
    Some((squares, events))
}

fn set(cell: u16, packed: v2::Square) -> Option<Stroke> {
    let set_at = |shift: u32| DigitSet::from((packed >> shift) as u16);
    let number = (packed & 0xf) as u8;
    let square = Square {
        number: if number == 0 { None } else { Some(Digit::new(number)?) },
        notes: set_at(4),
        cleared: set_at(13),
        struck: set_at(22),
        colour: u8::try_from(packed >> v2::COLOUR_SHIFT).ok()?,
    };
    Some(Stroke::Set(Cell::new(cell.into()), square))
}
