//! How a player stands with one technique.

use serde::Serialize;
use ts_rs::TS;

use super::findings::{Findings, Use};
use crate::learn::{Topic, TopicProgress};
use crate::review::median;

/// A standing goes by so many of the latest puzzles in which the technique was found or hinted.
const TELLING_PUZZLES: usize = 5;
/// Getting quicker compares two runs of at least so many puzzles, and takes a fifth off the wait.
const PUZZLES_TO_COMPARE: usize = 3;
const QUICKER_PERCENT: u64 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    NotMet,
    /// A puzzle needed it.
    Met,
    /// It was found in its lesson, or more often hinted than found.
    Helped,
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Skill {
    pub topic: Topic,
    pub standing: Standing,
    /// Its lesson is done.
    pub studied: bool,
    /// The wait for such a number has become shorter.
    pub quicker: bool,
}

impl Skill {
    /// `solves` has the latest first.
    pub(super) fn of(lesson: &TopicProgress, solves: &[Findings]) -> Skill {
        let topic = lesson.topic;
        let uses = || solves.iter().filter_map(|solve| solve.uses.get(&topic).copied());
        let telling: Vec<Use> = uses().filter(|&it| it != Use::Met).take(TELLING_PUZZLES).collect();
        let hinted = telling.iter().filter(|&&it| it == Use::Hinted).count();
        let standing =
            if 2 * hinted < telling.len() || (topic == Topic::Rules && !solves.is_empty()) {
                Standing::Alone
            } else if hinted > 0 || lesson.count > 0 {
                Standing::Helped
            } else if uses().next().is_some() {
                Standing::Met
            } else {
                Standing::NotMet
            };
        let quicker = standing == Standing::Alone && is_quicker(topic, solves);
        Skill { topic, standing, studied: lesson.count >= lesson.goal, quicker }
    }
}

/// Waits are longer on a harder level, so only those of the level that was played last compare.
fn is_quicker(topic: Topic, solves: &[Findings]) -> bool {
    let timed = solves.iter().filter_map(|solve| match solve.uses.get(&topic) {
        Some(&Use::Alone { wait_ms }) => Some((solve.level(), wait_ms?)),
        _ => None,
    });
    let level = timed.clone().next().map(|(level, _)| level);
    let waits: Vec<u32> = timed.filter(|it| Some(it.0) == level).map(|(_, ms)| ms).collect();
    let (latest, earlier) = waits.split_at(waits.len() / 2);
    let usual_ms = |waits: &[u32]| u64::from(median(waits.to_vec()).unwrap_or(0));
    latest.len() >= PUZZLES_TO_COMPARE
        && 100 * usual_ms(latest) < QUICKER_PERCENT * usual_ms(earlier)
}
