//! The slow work on results: rating a solved puzzle, and judging what a player finds unaided.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use suguru_core::logic::Level;
use suguru_core::{Puzzle, rating};
use ts_rs::TS;

use crate::learn::Topic;
use crate::play::{Solved, TopicCount};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ResultsJob")]
pub enum Job {
    Stars { puzzle: Puzzle, level: Level },
    Techniques { solves: Vec<Solved> },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ResultsOutput")]
pub enum Output {
    Stars { stars: u8 },
    Techniques { skills: Vec<Skill> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Skill {
    pub topic: Topic,
    /// How many of the puzzles needed it.
    pub needed: u32,
    /// How many of those were solved without a hint for it or for a harder one.
    pub unaided: u32,
}

pub fn run(job: Job) -> Output {
    match job {
        Job::Stars { puzzle, level } => Output::Stars { stars: rating::stars(&puzzle, level) },
        Job::Techniques { solves } => Output::Techniques { skills: skills(solves) },
    }
}

fn skills(solves: Vec<Solved>) -> Vec<Skill> {
    let mut skills = BTreeMap::new();
    for TopicCount { topic, unaided, .. } in solves.iter().flat_map(Solved::needed) {
        let skill = skills.entry(topic).or_insert(Skill { topic, needed: 0, unaided: 0 });
        skill.needed += 1;
        skill.unaided += u32::from(unaided);
    }
    skills.into_values().collect()
}
