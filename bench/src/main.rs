//! The sections of `bench/run` that time the engine. Each prints Markdown tables, and panics at
//! the first wrong answer.

mod boards;
mod counter;
mod generator;
mod hints;
#[path = "../../core/tests/known/mod.rs"]
mod known;
mod peer;
#[path = "../../core/tests/quality/mod.rs"]
mod quality;
mod report;
mod setting;
#[path = "../../core/tests/sketched/mod.rs"]
mod sketched;
#[path = "../../core/tests/slipped/mod.rs"]
mod slipped;
mod slips;
mod wasm;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("quality") => boards::run(),
        Some("generator") => generator::run(),
        Some("setting") => setting::run(),
        Some("hints") => hints::run(),
        Some("counter") => counter::run(),
        Some("slips") => slips::run(),
        Some("wasm") => wasm::run(),
        _ => panic!("start this through bench/run"),
    }
}
