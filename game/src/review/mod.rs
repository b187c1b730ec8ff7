//! Looking back on a solve. All of it is a pure function of the puzzle and its journal.

mod credit;
mod moments;
mod replay;
mod retry;
mod summary;

use serde::{Deserialize, Serialize};
use suguru_core::Placement;
use suguru_core::logic::telling::Telling;
use ts_rs::TS;

pub use credit::{Credit, Remark};
pub(crate) use moments::median;
pub use moments::{Cause, KeyMoment, Stall};
pub use replay::{Replay, ReplayStep};
pub use retry::{Attempt, Situation};
pub(crate) use summary::needed_in;
pub use summary::{Summary, TopicCount};

use crate::play::Solved;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Review {
    Replay(Replay),
    /// For a solve that has no journal from its first move on.
    Summary(Summary),
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ReviewJob")]
pub enum Job {
    Review {
        solved: Solved,
    },
    /// Why the number is `wrong`, if there is one, and then the way to the next number.
    Explain {
        situation: Situation,
        wrong: Option<Placement>,
    },
    Attempt {
        situation: Situation,
        answer: Placement,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ReviewOutput")]
pub enum Output {
    Review {
        review: Review,
    },
    Explain {
        tellings: Vec<Telling>,
    },
    /// None if the answer is not for an open cell of a proper puzzle.
    Attempt {
        attempt: Option<Attempt>,
    },
}

pub fn run(job: Job) -> Output {
    match job {
        Job::Review { solved } => Output::Review { review: solved.review() },
        Job::Explain { situation, wrong } => Output::Explain { tellings: situation.explain(wrong) },
        Job::Attempt { situation, answer } => Output::Attempt { attempt: situation.judge(answer) },
    }
}

impl Solved {
    pub fn review(&self) -> Review {
        Replay::of(self).map_or_else(|| Review::Summary(Summary::of(self)), Review::Replay)
    }
}
