//! One game: numbers, notes, history, hints, the what-if layer and the time spent.

mod action;
mod board;
mod copied;
mod effort;
mod game;
mod guide;
mod hint;
mod history;
mod id;
mod job;
mod mistakes;
mod pencil;
mod released;
mod tints;
mod view;
mod what_if;

pub use action::{Action, Feedback};
pub(crate) use board::{Board, COLOURS, Square};
pub(crate) use effort::Effort;
pub(crate) use game::{DailyRun, Finish, Game};
pub use guide::{Guide, Sight};
pub use hint::{Hint, WrongBecause};
pub(crate) use history::{Change, History};
pub use id::PuzzleId;
pub use job::{Job, LessonCount, Output};
pub(crate) use job::{needed_lessons, run};
pub use released::ProperPuzzle;
pub(crate) use tints::tints;
pub use view::{FinishView, GameView};
pub(crate) use what_if::WhatIf;
pub use what_if::{Contradiction, WhatIfView};
