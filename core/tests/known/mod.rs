//! Puzzles whose answers another program worked out.

use std::path::Path;

use serde::Deserialize;
use suguru_core::logic::Level;
use suguru_core::{Grid, Puzzle};

#[derive(Deserialize)]
pub struct Known {
    pub id: String,
    /// 0, 1, or 2 for several.
    pub solutions: u8,
    pub solution: Option<Grid>,
    /// By the ladder alone: a Master here may be an Expert by its hints.
    pub level: Option<Level>,
    #[serde(flatten)]
    pub puzzle: Puzzle,
}

pub fn made() -> Vec<Known> {
    parse(include_str!("../../../tests/puzzles/made.jsonl"))
}

pub fn awkward() -> Vec<Known> {
    parse(include_str!("../../../tests/puzzles/awkward.jsonl"))
}

/// Other people's puzzles, if `SUGURU_REFERENCE_PUZZLES` names their folder.
pub fn published() -> Option<Vec<Known>> {
    let folder = std::env::var_os("SUGURU_REFERENCE_PUZZLES")?;
    Some(parse(&std::fs::read_to_string(Path::new(&folder).join("published.jsonl")).unwrap()))
}

fn parse(lines: &str) -> Vec<Known> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
