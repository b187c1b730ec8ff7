//! A game step by step, as its journal tells it.

use std::collections::BTreeMap;

use serde::Serialize;
use suguru_core::{Cell, Digit, DigitSet, Proper};
use ts_rs::TS;

use super::credit::Judge;
use super::moments::{Stall, key_moments, stalls};
use super::{Credit, KeyMoment, Remark, Solved};
use crate::learn::Topic;
use crate::play::{Aid, Board, Event, Game, Help, Journal, Stroke};
use crate::results::solution_of;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Replay {
    /// The first is the bare puzzle.
    pub steps: Vec<ReplayStep>,
    pub stalls: Vec<Stall>,
    /// In the order in which they came.
    pub moments: Vec<KeyMoment>,
    /// How many numbers have each credit.
    pub credits: Vec<(Credit, u32)>,
    /// The hardest topic hinted or, without one, the one that ended the longest stall.
    pub practise: Option<Topic>,
    /// Hints were taken in another copy of the game, so any number may rest on one.
    #[serde(skip)]
    pub has_unseen_hints: bool,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReplayStep {
    pub at_ms: u32,
    /// The cells that change, each with its new number (0 for none) and notes.
    pub changes: Vec<(Cell, u8, DigitSet)>,
    /// It is inside a what-if, whose numbers are judged once they are kept.
    pub trying: bool,
    pub remarks: Vec<Remark>,
}

impl Replay {
    /// None without a journal that fits the puzzle and goes back to its first move.
    pub(super) fn of(solved: &Solved) -> Option<Replay> {
        let journal = Journal::from_text(solved.journal.as_ref()?)?;
        let events = || journal.entries().iter().map(|entry| &entry.event);
        if events().any(|event| matches!(event, Event::Begins(_))) {
            return None;
        }
        let solution = solution_of(&solved.puzzle)?;
        let proper = Proper::recall(solved.puzzle.clone(), solution, solved.level).ok()?;
        let mut boards = Vec::new();
        let game = Game::replay(proper.clone().into(), journal.clone(), |game, _| {
            boards.push(game.board().clone());
        })?;
        boards.push(game.board().clone());

        // Help in another copy has no place in this journal, so it may have come before all of it.
        let elsewhere = events().filter_map(|event| match *event {
            Event::Help(Aid::Elsewhere { hints, flags, .. }) => Some(Help::of(hints, None, flags)),
            _ => None,
        });
        let judge = Judge::new(&proper, elsewhere.clone().any(|help| help.saw_solution));
        let steps = steps_of(&journal, &boards, judge);
        let stalls = stalls(&steps);
        let mut credits = BTreeMap::new();
        for remark in steps.iter().flat_map(|step| &step.remarks) {
            if let Remark::Number { credit, .. } = *remark {
                *credits.entry(credit).or_default() += 1;
            }
        }
        let longest = stalls.iter().max_by_key(|stall| stall.wait_ms);
        Some(Replay {
            moments: key_moments(&proper, &steps, &boards, &stalls),
            credits: credits.into_iter().collect(),
            practise: solved.help.hinted.or(longest.and_then(|stall| stall.topic)),
            has_unseen_hints: elsewhere.clone().any(|help| !help.is_unaided()),
            steps,
            stalls,
        })
    }

    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.steps.iter().flat_map(|step| step.remarks.iter().copied())
    }
}

/// `boards` has the board before each entry, and the last one.
fn steps_of(journal: &Journal, boards: &[Board], mut judge: Judge) -> Vec<ReplayStep> {
    let mut steps = vec![ReplayStep::default()];
    let (mut trying, mut settled) = (false, &boards[0]);
    for (entry, pair) in journal.entries().iter().zip(boards.windows(2)) {
        match entry.event {
            Event::StartWhatIf | Event::ResumeWhatIf => trying = true,
            Event::Keep | Event::Discard => trying = false,
            _ => {}
        }
        // A position from elsewhere comes as one move that first clears the board.
        let copying =
            matches!(&entry.event, Event::Move(it) if it.first() == Some(&Stroke::Restart));
        let mut remarks = match &entry.event {
            Event::Help(aid) => judge.hear(aid).into_iter().collect(),
            _ if trying => Vec::new(),
            _ => {
                judge.see(std::mem::replace(&mut settled, &pair[1]), &pair[1], entry.at_ms, copying)
            }
        };
        // Going back through a mistake does not make it again.
        if matches!(entry.event, Event::Undo | Event::Redo) {
            remarks.retain(|remark| !matches!(remark, Remark::Mistake { .. }));
        }
        let changes = changes(&pair[0], &pair[1]);
        steps.push(ReplayStep { at_ms: entry.at_ms, changes, trying, remarks });
    }
    steps
}

fn changes(before: &Board, after: &Board) -> Vec<(Cell, u8, DigitSet)> {
    let shown = |board: &Board, cell: Cell| {
        (cell, board.squares[cell].number.map_or(0, Digit::get), board.notes(cell))
    };
    let cells = (0..after.squares.len()).map(Cell::new);
    cells
        .filter(|&cell| shown(before, cell) != shown(after, cell))
        .map(|cell| shown(after, cell))
        .collect()
}
