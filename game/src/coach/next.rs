//! Next for you: the one thing that would help most now, and why.

use std::ops::RangeInclusive;

use serde::Serialize;
use suguru_core::logic::{Level, Technique};
use ts_rs::TS;

use super::findings::{Findings, Use};
use super::path::level_for;
use super::{Past, Skill, Standing};
use crate::ids::id_of;
use crate::learn::Topic;
use crate::play::PuzzleId;
use crate::review::Cause;

/// A card that is put aside stays away for so many days.
const REST_DAYS: u32 = 7;
/// A moment returns once it is half forgotten, only once, and not on every day.
const MOMENT_AGE_DAYS: RangeInclusive<u32> = 3..=21;
const DAYS_BETWEEN_MOMENTS: u32 = 3;
/// A hint in one of so many latest solves is worth following up.
const RECENT_SOLVES: usize = 5;
/// The techniques without which a level's puzzles are seldom solved.
const MAINSTAYS: [Technique; 5] = [
    Technique::HiddenSingle,
    Technique::TouchesEverySpot,
    Technique::TouchingPair,
    Technique::Twins,
    Technique::WhatIf,
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Card {
    pub task: Task,
    /// What [`Request::PutAside`](crate::Request::PutAside) takes.
    pub key: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "CoachTask")]
pub enum Task {
    Rules,
    Lesson {
        topic: Topic,
        why: WhyTopic,
    },
    /// A whole puzzle that needs a technique whose lesson is done.
    Puzzle {
        topic: Topic,
    },
    /// The key moment at this step of a solve's replay.
    Moment {
        id: PuzzleId,
        step: usize,
        cause: Cause,
        days_ago: u32,
    },
    Level {
        level: Level,
        why: WhyLevel,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WhyTopic {
    Hinted,
    /// The player's level needs it.
    Needed,
    /// Every level is easy, and this is still to be found.
    Unfound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WhyLevel {
    First,
    /// The level below has become easy.
    Outgrown,
    /// It is not easy yet.
    Settle,
    /// The level above was too hard.
    Rest,
    /// The last level has become easy. No card says so.
    Top,
}

const MOMENT_KEY: &str = "moment ";

impl Task {
    fn key(&self) -> String {
        match self {
            Task::Rules => id_of(Topic::Rules),
            Task::Lesson { topic, .. } => format!("lesson {}", id_of(topic)),
            Task::Puzzle { topic } => format!("puzzle {}", id_of(topic)),
            Task::Moment { id, .. } => format!("{MOMENT_KEY}{}", id.as_str()),
            Task::Level { level, .. } => format!("level {}", id_of(level)),
        }
    }
}

pub struct Coach<'a> {
    past: &'a Past,
    solves: &'a [Findings<'a>],
    skills: &'a [Skill],
    level: Level,
    why: WhyLevel,
}

impl<'a> Coach<'a> {
    pub fn new(past: &'a Past, solves: &'a [Findings], skills: &'a [Skill]) -> Coach<'a> {
        let (level, why) = level_for(solves);
        Coach { past, solves, skills, level, why }
    }

    /// The first task that has not been put aside.
    pub fn card(&self) -> Option<Card> {
        let level = Task::Level { level: self.level, why: self.why };
        let is_a_turn = matches!(self.why, WhyLevel::First | WhyLevel::Outgrown | WhyLevel::Rest);
        let lessons = self.to_learn().filter(|(skill, _)| !skill.studied);
        let puzzles =
            self.to_learn().filter(|(skill, _)| skill.studied && skill.topic.has_puzzles());
        let mut cards = (is_a_turn.then(|| level.clone()).into_iter())
            .chain(lessons.map(|(skill, why)| Task::Lesson { topic: skill.topic, why }))
            .chain(self.moments())
            .chain(puzzles.map(|(skill, _)| Task::Puzzle { topic: skill.topic }))
            .chain((self.why != WhyLevel::Top).then(|| level.clone()))
            .filter_map(|task| self.past.offer(task));
        self.past.welcome().or_else(|| cards.next())
    }

    /// The lesson that a card would name, or else the first that is left, not far below the level.
    pub fn lesson(&self) -> Option<Topic> {
        let is_near = |skill: &&Skill| {
            skill.topic.level().map_or(0, |level| level as usize) + 1 >= self.level as usize
        };
        let named = self.to_learn().map(|(skill, _)| skill).filter(|_| !self.solves.is_empty());
        named.chain(self.unfound().filter(is_near)).find(|skill| !skill.studied).map(|it| it.topic)
    }

    /// The techniques that are not found alone. One who manages a Medium has no need of singles.
    fn unfound(&self) -> impl Iterator<Item = &'a Skill> {
        let knows_singles = self.level > Level::Easy
            || self.solves.iter().any(|it| it.level() > Level::Easy && !it.was_struggle());
        let is_due =
            move |skill: &&Skill| !knows_singles || skill.topic.level() > Some(Level::Easy);
        self.skills.iter().filter(|skill| skill.standing < Standing::Alone).filter(is_due)
    }

    /// Those among them that stand in the player's way, the easiest first.
    fn to_learn(&self) -> impl Iterator<Item = (&'a Skill, WhyTopic)> {
        self.unfound().filter_map(|skill| {
            let level = skill.topic.level().filter(|&level| level <= self.level)?;
            let mut recent = self.solves.iter().take(RECENT_SOLVES);
            if recent.any(|solve| solve.uses.get(&skill.topic) == Some(&Use::Hinted)) {
                Some((skill, WhyTopic::Hinted))
            } else if self.why == WhyLevel::Top {
                (level >= Level::Expert).then_some((skill, WhyTopic::Unfound))
            } else {
                let is_mainstay = MAINSTAYS.map(Topic::Technique).contains(&skill.topic);
                let mut tried = self.solves.iter().filter(|solve| solve.level() == level);
                let needs_it = level == self.level && tried.next().is_none_or(|it| !it.is_clean());
                (is_mainstay && needs_it).then_some((skill, WhyTopic::Needed))
            }
        })
    }

    fn moments(&self) -> impl Iterator<Item = Task> {
        let last = self.past.days_since(|key| key.starts_with(MOMENT_KEY));
        let is_time = last.is_none_or(|days| days >= DAYS_BETWEEN_MOMENTS);
        let due = self.solves.iter().filter(move |it| {
            is_time && MOMENT_AGE_DAYS.contains(&it.solve.days_ago) && it.level() <= self.level
        });
        let tasks = due.filter_map(|Findings { solve, moment, .. }| {
            let (step, cause) = (*moment)?;
            Some(Task::Moment { id: solve.id.clone(), step, cause, days_ago: solve.days_ago })
        });
        tasks.filter(|task| self.past.days_since(|key| key == task.key()).is_none())
    }
}

impl Past {
    /// The card for a player who has done nothing yet. It is known without judging anything.
    pub fn welcome(&self) -> Option<Card> {
        let is_new = self.solves.is_empty() && self.lessons.iter().all(|it| it.count == 0);
        self.offer(Task::Rules).filter(|_| is_new)
    }

    fn offer(&self, task: Task) -> Option<Card> {
        let key = task.key();
        let is_rested = self.days_since(|other| other == key).is_none_or(|days| days >= REST_DAYS);
        is_rested.then_some(Card { task, key })
    }

    fn days_since(&self, is_wanted: impl Fn(&str) -> bool) -> Option<u32> {
        self.put_aside.iter().filter(|(key, _)| is_wanted(key)).map(|&(_, days)| days).min()
    }
}
