//! The real `suguru` binary, run as a script would run it.

mod batches;
mod files;
mod making;
mod outputs;
mod pictures;
mod positions;
mod released;
mod scanning;
mod shell;
mod slips;
mod solving;
