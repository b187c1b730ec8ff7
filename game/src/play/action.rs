//! Everything that a player can do to a game.

use serde::{Deserialize, Serialize};
use suguru_core::{COLOURS, Cell, Digit, Placement};
use ts_rs::TS;

use super::{AdvisedMove, Event, Game, Job, Stroke};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Place {
        cell: Cell,
        digit: Digit,
    },
    /// Places the number, or takes it out if the cell already has it.
    Toggle {
        cell: Cell,
        digit: Digit,
    },
    Note {
        cell: Cell,
        digit: Digit,
    },
    /// Adds the note to every cell that can take it or, if all have it, takes it from all.
    NoteAll {
        cells: Vec<Cell>,
        digit: Digit,
    },
    /// Takes out the cells' numbers, or else their notes, or else their colours.
    Erase {
        cells: Vec<Cell>,
    },
    /// Gives the cells a colour from 1 to 5 or, if all have it, takes it from all.
    Colour {
        cells: Vec<Cell>,
        colour: u8,
    },
    /// Notes the candidates of every cell that has no notes.
    AutoNotes,
    /// The same for the cells that were noted by hand too.
    FillNotes,
    Undo,
    Redo,
    Restart,
    Pause {
        paused: bool,
    },
    Check,
    /// Asks for the job that words the next hint.
    Hint,
    /// Asks for the job that tells why the cell's number is wrong.
    WhyWrong {
        cell: Cell,
    },
    /// Hands in the move that the job of [`Action::Hint`] found, which counts as a hint.
    OfferMove {
        advised: AdvisedMove,
    },
    ApplyHint,
    /// Undoes moves back to the last board with no wrong number.
    Rewind,
    StartWhatIf,
    Keep,
    Discard,
    /// Brings back the what-if that was discarded since the last move.
    ResumeWhatIf,
    /// Discards a refuted what-if and strikes its supposition from the notes.
    StrikeSupposed,
    /// Puts one of the game's other lines on the board, and keeps this one in its place.
    SwitchLine {
        index: usize,
    },
    DropLine {
        index: usize,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Feedback {
    Done,
    /// The action does not apply here, such as writing over a clue.
    Refused,
    /// Run the job. The move that it finds goes to [`Action::OfferMove`].
    Think {
        job: Job,
    },
}

impl Game {
    pub fn act(&mut self, action: Action) -> Feedback {
        if !self.allows(&action) {
            return Feedback::Refused;
        }
        match action {
            Action::Toggle { cell, digit } if self.board.squares[cell].number == Some(digit) => {
                return self.act(Action::Erase { cells: vec![cell] });
            }
            Action::Place { cell, digit } | Action::Toggle { cell, digit } => {
                if self.board.squares[cell].number != Some(digit) {
                    self.make_move([Stroke::Place(Placement { cell, digit })]);
                }
            }
            Action::Note { cell, digit } => self.toggle_notes(&[cell], digit),
            Action::NoteAll { cells, digit } => self.toggle_notes(&cells, digit),
            Action::Erase { cells } => self.erase(&cells),
            Action::Colour { cells, colour } => self.toggle_colour(&cells, colour),
            Action::AutoNotes => self.auto_notes(false),
            Action::FillNotes => self.auto_notes(true),
            Action::Undo => self.record(Event::Undo),
            Action::Redo => self.record(Event::Redo),
            Action::Restart => self.make_move([Stroke::Restart]),
            Action::Pause { paused } => self.paused = paused,
            Action::Check => self.check(),
            Action::Hint => return self.advise(),
            Action::WhyWrong { cell } => return self.advise_against(cell),
            Action::OfferMove { advised } => return self.offer_move(advised),
            Action::ApplyHint => self.apply_hint(),
            Action::Rewind => self.rewind(),
            Action::StartWhatIf => self.record(Event::StartWhatIf),
            Action::Keep => self.record(Event::Keep),
            Action::Discard => self.record(Event::Discard),
            Action::ResumeWhatIf => self.record(Event::ResumeWhatIf),
            Action::StrikeSupposed => return self.strike_supposed(),
            Action::SwitchLine { index } => self.switch_line(index),
            Action::DropLine { index } => drop(self.others.remove(index)),
        }
        self.keep_what_if_once_complete();
        Feedback::Done
    }

    fn allows(&self, action: &Action) -> bool {
        let supposing = self.what_if.is_some();
        let on_board = |cells: &[Cell]| cells.iter().all(|&cell| self.layout().contains(cell));
        match *action {
            _ if self.finish.is_some() => false,
            Action::Pause { .. } => true,
            _ if self.paused => false,
            Action::Place { cell, digit }
            | Action::Toggle { cell, digit }
            | Action::Note { cell, digit } => {
                self.is_writable(cell) && self.layout().digits_at(cell).contains(digit)
            }
            Action::NoteAll { ref cells, .. } | Action::Erase { ref cells } => on_board(cells),
            Action::Colour { ref cells, colour } => {
                on_board(cells) && (1..=COLOURS).contains(&colour)
            }
            Action::AutoNotes | Action::FillNotes => true,
            Action::Undo => self.active_history().can_undo(),
            Action::Redo => self.active_history().can_redo(),
            Action::ResumeWhatIf => !supposing && self.discarded.is_some(),
            Action::SwitchLine { index } | Action::DropLine { index } => index < self.others.len(),
            Action::Keep | Action::Discard | Action::StrikeSupposed => supposing,
            // The rest consult the solution or reach under the what-if layer.
            _ => !supposing,
        }
    }

    pub(super) fn is_writable(&self, cell: Cell) -> bool {
        self.layout().contains(cell)
            && self.proper.puzzle().givens()[cell].is_none()
            && self.what_if.as_ref().is_none_or(|layer| layer.base.squares[cell].number.is_none())
    }
}
