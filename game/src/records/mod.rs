//! What a player has achieved: solves, best times, Dailies and streaks.

mod days;
mod solves;
mod travel;

pub(crate) use days::Days;
pub use days::{CalendarDay, DayStatus, Streak};
pub use solves::{Category, CategoryStats, RecentSolve};
pub(crate) use solves::{Solve, Solves};
pub(crate) use travel::{LeftZone, Travel};
