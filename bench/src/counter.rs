use std::path::Path;
use std::process::Command;
use std::time::Instant;

use suguru_core::counter::count;
use suguru_core::{Budget, Grid, is_solution};

use crate::known::{self, Known};
use crate::peer::Peer;
use crate::report::{Times, rounded, table};

pub fn run() {
    table(
        "Milliseconds to solve a grid and find a second solution or prove that there is none:",
        &format!("Grids | Solver | {} | Total | Faster by", Times::HEADINGS),
    );
    let mut cp_sat = Peer::start("python", "bench/cp_sat.py");
    let (made, awkward) = (Some(known::made()), Some(known::awkward()));
    for (name, grids) in [("published", known::published()), ("made", made), ("awkward", awkward)] {
        let Some(grids) = grids else { continue };
        let (mut ours, mut theirs) = (Times::default(), Times::default());
        for Known { id, puzzle, solutions, .. } in &grids {
            let found = ours.measure(|| count(puzzle, &mut { Budget::UNLIMITED })).unwrap();
            assert_eq!(found.count(), *solutions, "{id}");
            assert!(found.first().is_none_or(|grid| is_solution(puzzle, grid)), "{id}");
        }
        for Known { id, puzzle, solutions, .. } in &grids {
            let (found, time): (Vec<Grid>, _) = cp_sat.ask(&serde_json::to_string(puzzle).unwrap());
            assert_eq!(found.len(), usize::from(*solutions), "{id}");
            assert!(found.iter().all(|grid| is_solution(puzzle, grid)), "{id}");
            theirs.0.push(time);
        }
        let (size, ratio) = (grids.len(), theirs.total() / ours.total());
        let cells = |times: &Times| format!("{} | {}", times.cells(), rounded(times.total()));
        println!("| {size} {name} | ours | {} | {ratio:.0}× |", cells(&ours));
        println!("| | CP-SAT | {} | |", cells(&theirs));
        let whole = time_command(&grids);
        let (mean, ratio) = (rounded(whole / size as f64), theirs.total() / whole);
        println!("| | `suguru solve` | {mean} | | | | {} | {ratio:.0}× |", rounded(whole));
    }
}

/// Milliseconds on the wall clock for each pass over `grids`, with starting, reading and writing.
fn time_command(grids: &[Known]) -> f64 {
    const PASSES: usize = 25;
    let target = std::env::var_os("CARGO_TARGET_DIR").expect("bench/run sets it");
    let input = Path::new(&target).join("grids.jsonl");
    let line = |known: &Known| serde_json::to_string(&known.puzzle).unwrap() + "\n";
    std::fs::write(&input, grids.iter().map(line).collect::<String>().repeat(PASSES)).unwrap();

    let mut command = Command::new(Path::new(&target).join("release/suguru"));
    let start = Instant::now();
    let output = command.args(["solve", "--jobs", "1", "--json"]).arg(&input).output().unwrap();
    let elapsed = start.elapsed();

    let answers =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let counts = answers.map(|answer| answer.unwrap()["solutions"].as_u64());
    let expected = grids.iter().map(|known| Some(known.solutions.into()));
    assert!(counts.eq(expected.cycle().take(grids.len() * PASSES)));
    elapsed.as_secs_f64() * 1e3 / PASSES as f64
}
