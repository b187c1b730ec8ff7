//! The session, driven as a shell drives it.

mod advice;
mod backup;
mod challenges;
mod clock;
mod copied;
mod dailies;
mod games;
mod gate;
mod hints;
mod journal;
mod lines;
mod merge_laws;
mod merging;
mod mistakes;
mod notes;
mod pencil;
mod printing;
mod quick;
mod releases;
mod requests;
mod results;
mod saving;
mod shell;
mod versions;
mod what_if;
mod windows;
