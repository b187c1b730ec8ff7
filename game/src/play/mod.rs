//! One game: numbers, notes, history, hints, the what-if layer and the time spent.

mod action;
mod advice;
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
mod review;
mod tints;
mod view;
mod what_if;

pub use action::{Action, Feedback};
pub use advice::{Advice, AdvisedMove, Question, Subject};
pub(crate) use board::{Board, COLOURS, Square};
pub(crate) use effort::Effort;
pub(crate) use game::{DailyRun, Finish, Game};
pub use guide::{Guide, Sight};
pub(crate) use hint::Hint;
pub(crate) use history::{Change, History};
pub use id::PuzzleId;
pub use job::{Job, Output, run};
pub use review::{Debrief, Solved, TopicCount};
pub(crate) use tints::tints;
pub use view::{FinishView, GameView};
pub(crate) use what_if::WhatIf;
pub use what_if::{Contradiction, WhatIfView};
