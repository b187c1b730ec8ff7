use litemap::LiteMap;
use serde::{Deserialize, Serialize};
use suguru_core::logic::Level;
use ts_rs::TS;

use super::Topic;

/// Enough finds to rule out luck.
const FINDS_TO_PASS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TopicProgress {
    pub topic: Topic,
    /// The first level that needs the lesson. The rules have none.
    pub level: Option<Level>,
    /// How often the player has succeeded in it.
    pub count: u32,
    /// The count at which it is done. Practice goes on past it.
    pub goal: u32,
}

/// Every topic in order, with the player's successes.
pub(crate) fn topics(successes: &LiteMap<Topic, u32>) -> Vec<TopicProgress> {
    Topic::all().into_iter().map(|topic| progress(topic, successes)).collect()
}

fn progress(topic: Topic, successes: &LiteMap<Topic, u32>) -> TopicProgress {
    TopicProgress {
        topic,
        level: topic.level(),
        count: successes.get(&topic).copied().unwrap_or(0),
        goal: if topic == Topic::Rules { 1 } else { FINDS_TO_PASS },
    }
}
