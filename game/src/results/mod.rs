//! What a player has achieved: solves and their results, best times, Dailies, streaks and duels.

mod days;
mod duel;
mod friends;
mod job;
mod ledger;
mod pace;
mod progress;
mod result;
mod solve;
mod solves;
mod travel;

pub(crate) use days::Days;
pub(crate) use days::is_milestone;
pub use days::{CalendarDay, DayStatus, Streak};
pub(crate) use duel::Rival;
pub use duel::{Duel, Margin};
pub(crate) use friends::{Friend, Friends};
pub use job::{Job, Output, run};
pub(crate) use ledger::{Account, Ledger};
pub(crate) use pace::Pace;
pub use progress::{Progress, Week};
pub(crate) use result::solution_of;
pub use result::{HistoryEntry, SolveSummary, SolveView, SolvedBoard};
pub(crate) use solve::Solve;
pub(crate) use solves::Solves;
pub use solves::{Category, CategoryStats, RecentSolve, Trend};
pub(crate) use travel::{LeftZone, Travel};
