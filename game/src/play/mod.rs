//! One game: its journal, and the board, history, what-if layer and help that follow from it.

mod action;
mod advice;
mod board;
mod clashes;
mod copied;
mod game;
mod gate;
mod help;
mod history;
mod id;
mod job;
mod journal;
mod lines;
mod pencil;
mod quick;
mod replay;
mod tints;
mod view;
mod waits;
mod what_if;

pub use action::{Action, Feedback};
pub(crate) use advice::why_wrong;
pub use advice::{Advice, AdvisedMove, Question, Subject};
pub use board::{Board, COLOURS, Square};
pub(crate) use game::{DailyRun, Finish, Game};
pub(crate) use gate::Sealed;
pub use help::Help;
pub(crate) use history::{Change, History};
pub use id::PuzzleId;
pub use job::{Job, Output, run};
pub use journal::{Aid, Entry, Event, Journal, Stroke};
pub(crate) use lines::Spent;
pub(crate) use tints::tints;
pub use view::{FinishView, GameView, LineView, PuzzleView};
pub use waits::Waits;
pub use what_if::{Contradiction, WhatIfView};
