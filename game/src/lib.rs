//! A game of Suguru in play, behind one API.
//!
//! A shell (the Tauri app, the browser, a test) restores a [`Session`] from stored records and passes
//! it one [`Call`] at a time. It shows each [`Reply`] at once, and stores a [`Batch`] behind it. Slow
//! work goes to [`run_job`] on another thread. Nothing here reads a clock, a file or entropy.
//!
//! ```
//! use suguru_game::{Call, Moment, Request, Session};
//!
//! let mut session = Session::restore(Vec::new());
//! let now = Moment { tick_ms: 0, epoch_ms: 1_798_200_000_000, utc_offset_minutes: 60 };
//! let request = Request::OpenDaily { kind: Default::default(), date: now.date() };
//! let reply = session.handle(Call { request, now, attending: true });
//! assert!(reply.game.is_some());
//!
//! let batch = session.batch();
//! assert!(!batch.writes().is_empty());
//! // The shell stores those writes, and then:
//! session.confirm(batch);
//! assert!(session.batch().writes().is_empty());
//! ```

mod checksums;
pub mod coach;
pub mod daily;
pub mod editor;
mod ids;
mod job;
pub mod lab;
pub mod learn;
mod moment;
pub mod play;
pub mod print;
pub mod results;
pub mod review;
mod save;
pub mod scan;
mod session;
pub mod settings;
pub mod shelf;
mod small;

pub use job::{Job, JobOutput, run_job};
pub use moment::Moment;
pub use save::{
    BackupError, GameName, ImportChange, ImportPreview, MAX_BACKUP_BYTES, Record, SaveNotice, Write,
};
pub use session::{
    Acquaintance, Arrival, Batch, Call, DailyBoard, FriendEdit, FriendTally, GameSummary, LinkWish,
    Outcome, Overview, Refusal, Reply, Request, Rescue, Session, Stake,
};
