//! The session, driven as a shell drives it.

mod backup;
mod clock;
mod dailies;
mod games;
mod hints;
mod notes;
mod requests;
mod saving;
mod shell;
mod versions;
mod what_if;
