//! The same jobs natively and in the browser's modules, which must give the same answers.

use serde_json::{Value, json};
use suguru_core::generator::{Sketch, generate};
use suguru_core::logic::Level;
use suguru_game::learn::Topic;
use suguru_game::run_job;

use crate::peer::Peer;
use crate::quality::square;
use crate::report::{Times, name, rounded, table};
use crate::sketched::erased;

/// Jobs that are not timed, while the engine swaps its quick first compilation for the good one.
const WARM_UP: u32 = 20;

pub fn run() {
    table(
        "Milliseconds a job in WebAssembly, JSON in and out included:",
        &format!("Job | {} | Native mean | Ratio", Times::HEADINGS),
    );
    let mut node = Peer::start("node", "bench/wasm.js");
    for (side, level, bigger) in [
        (8, Level::Easy, false),
        (8, Level::Expert, false),
        (15, Level::Expert, false),
        (15, Level::Hard, true),
    ] {
        let recipe = square(side, level, bigger);
        let job = |seed| json!({ "type": "generate", "recipe": recipe, "seed": seed });
        compare(&mut node, &name(recipe), "play", (0..WARM_UP + 300).map(job));
    }
    let complete = |(seed, level): (u32, Level)| {
        let made = generate(square(10, Level::Easy, false), seed.into()).unwrap();
        let share = [0, 15, 50, 100][seed as usize % 4];
        let Sketch { puzzle, undrawn, bigger } = erased(&made, share, 3, seed.into());
        let own = json!({ "puzzle": puzzle, "undrawn": undrawn });
        json!({ "type": "complete", "own": own, "level": level, "bigger": bigger, "seed": seed })
    };
    let sketches = (0..WARM_UP + 200).zip(Level::ALL.into_iter().cycle());
    compare(&mut node, "Completing a 10×10", "editor", sketches.map(complete));
    for topic in Topic::all().into_iter().filter(|topic| topic.technique().is_some()) {
        let job = |seed| json!({ "type": "drill", "topic": topic, "seed": seed });
        let name = format!("Practice of `{}`", json!(topic).as_str().unwrap());
        compare(&mut node, &name, "learn", (0..WARM_UP + 100).map(job));
    }
}

fn compare(node: &mut Peer, name: &str, area: &str, jobs: impl Iterator<Item = Value>) {
    let (mut native, mut wasm) = (Times::default(), Times::default());
    for job in jobs.map(|job| json!({ "area": area, "job": job }).to_string()) {
        let expected = native
            .measure(|| serde_json::to_string(&run_job(serde_json::from_str(&job).unwrap(), &[])))
            .unwrap();
        let is_answer = [r#""puzzle""#, r#""no_room""#].iter().any(|it| expected.contains(it));
        assert!(is_answer, "{job} gave {expected}");
        let (answer, time): (String, _) = node.ask(&job);
        assert_eq!(answer, expected, "{job}");
        wasm.0.push(time);
    }
    let [native, wasm] = [native, wasm].map(|times| Times(times.0[WARM_UP as usize..].to_vec()));
    let (mean, ratio) = (native.total() / native.0.len() as f64, wasm.total() / native.total());
    println!("| {name} | {} | {} | {ratio:.1}× |", wasm.cells(), rounded(mean));
}
