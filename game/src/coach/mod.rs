//! The one model of a player's skill, and what to do next. Both follow from solves and lessons.

mod findings;
mod next;
mod path;
mod put_aside;
mod skill;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use next::{Card, Task, WhyLevel, WhyTopic};
pub(crate) use put_aside::PutAside;
pub use skill::{Skill, Standing};

use self::findings::Findings;
use crate::learn::{Topic, TopicProgress};
use crate::play::Solved;
use crate::play::{Help, PuzzleId};
use crate::results::Category;

/// So many of the latest solves of each level are judged.
pub(crate) const SOLVES_JUDGED: usize = 10;

/// All that the coach goes by.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Past {
    /// The latest first.
    pub solves: Vec<PastSolve>,
    pub lessons: Vec<TopicProgress>,
    /// The keys of the cards that were skipped or done, each with the days since.
    pub put_aside: Vec<(String, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PastSolve {
    pub id: PuzzleId,
    pub days_ago: u32,
    pub category: Category,
    pub elapsed_ms: u32,
    pub help: Help,
    /// None for a solve from before puzzles were kept.
    pub solved: Option<Solved>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Coaching {
    /// In the order of the course.
    pub skills: Vec<Skill>,
    /// Where the course goes on for this player.
    pub lesson: Option<Topic>,
    pub card: Option<Card>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "CoachJob")]
pub enum Job {
    Assess { past: Past },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "CoachOutput")]
pub enum Output {
    Assess { coaching: Coaching },
}

pub fn run(Job::Assess { past }: Job) -> Output {
    Output::Assess { coaching: past.assess() }
}

impl Past {
    pub fn assess(&self) -> Coaching {
        let solves: Vec<Findings> = self.solves.iter().map(Findings::of).collect();
        let skills: Vec<Skill> = self.lessons.iter().map(|it| Skill::of(it, &solves)).collect();
        let coach = next::Coach::new(self, &solves, &skills);
        let (lesson, card) = (coach.lesson(), coach.card());
        Coaching { skills, lesson, card }
    }
}
