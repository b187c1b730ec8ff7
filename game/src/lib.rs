//! A game of Suguru in play, behind one API.
//!
//! A shell (the Tauri app, the browser, a test) restores a [`Session`] from stored records, passes
//! it one [`Call`] at a time, and stores the [`Write`]s that result. Slow work goes to [`run_job`]
//! on another thread. Nothing here reads a clock, a file or entropy. A shell that answers before it
//! has stored uses a [`WriteBehind`].
//!
//! ```
//! use suguru_game::{Call, Moment, Request, Session};
//!
//! let mut session = Session::restore(Vec::new());
//! let now = Moment { tick_ms: 0, epoch_ms: 1_798_200_000_000, utc_offset_minutes: 60 };
//! let request = Request::PlayDaily { date: now.date() };
//! let reply = session.handle(Call { request, now, attending: true });
//!
//! assert_eq!(reply.game.unwrap().puzzle.width, 8);
//! assert!(!session.pending_writes().is_empty());
//! ```

mod api;
pub mod daily;
pub mod editor;
mod job;
pub mod lab;
pub mod learn;
mod moment;
pub mod play;
pub mod print;
pub mod results;
mod save;
pub mod scan;
mod session;
pub mod settings;

pub use api::{Call, Outcome, Refusal, Reply, Request};
pub use job::{Job, JobOutput, run_job, run_job_with, run_job_without_fonts};
pub use moment::Moment;
pub use save::{
    BackupError, ImportChange, ImportPreview, MAX_BACKUP_BYTES, Record, SaveNotice, Write,
};
pub use session::{Batch, DailyBoard, GameSummary, Overview, Rescue, Session, WriteBehind};
