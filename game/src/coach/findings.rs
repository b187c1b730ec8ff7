//! What one solve shows of its player.

use std::collections::BTreeMap;

use suguru_core::logic::{Level, Technique};

use super::PastSolve;
use crate::learn::Topic;
use crate::play::Solved;
use crate::review::{Cause, Credit, Remark, Replay, Review, Summary, median, needed_in};

/// Up to so many wrong numbers in a solve are slips, and so many leaps are foresight.
const A_FEW: usize = 3;
/// A solve with this many hints, or this many wrong numbers, was a struggle.
const MANY_HINTS: u16 = 3;
const MANY_MISTAKES: usize = 8;
/// An easy solve takes at most this long a cell on Easy, twice that on Medium, and so on.
const EASY_MS_A_CELL: u64 = 6_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// The puzzle needed it or a number rested on it, and nothing shows who found it.
    Met,
    Hinted,
    /// With the usual wait for such a number, if the solve has a journal.
    Alone {
        wait_ms: Option<u32>,
    },
}

pub struct Findings<'a> {
    pub solve: &'a PastSolve,
    pub uses: BTreeMap<Topic, Use>,
    mistakes: usize,
    /// The weightiest key moment: its step in the replay, and its cause.
    pub moment: Option<(usize, Cause)>,
}

impl Findings<'_> {
    pub fn of(solve: &PastSolve) -> Findings<'_> {
        let mut findings = Findings { solve, uses: BTreeMap::new(), mistakes: 0, moment: None };
        match solve.solved.as_ref().map(|solved| (solved, solved.review())) {
            Some((solved, Review::Replay(replay))) => findings.read_replay(solved, &replay),
            Some((_, Review::Summary(summary))) => findings.read_summary(&summary),
            // No puzzle is solved without singles.
            None if solve.help.is_unaided() => {
                let single = Topic::Technique(Technique::HiddenSingle);
                findings.uses.insert(single, Use::Alone { wait_ms: None });
            }
            None => {}
        }
        findings.uses.extend(solve.help.hinted.map(|topic| (topic, Use::Hinted)));
        findings
    }

    fn read_replay(&mut self, solved: &Solved, replay: &Replay) {
        self.uses.extend(needed_in(&solved.puzzle).into_keys().map(|topic| (topic, Use::Met)));
        // What Review credits has been met, even where it does not count as found.
        self.uses.extend(replay.credits.iter().filter_map(|&(credit, _)| match credit {
            Credit::Proved { topic } => Some((topic, Use::Met)),
            _ => None,
        }));
        let (mut waits, mut hinted) = (BTreeMap::<Topic, Vec<u32>>::new(), Vec::new());
        let mut leaps = 0;
        for remark in replay.remarks() {
            match remark {
                Remark::Number {
                    credit: Credit::Proved { topic },
                    wait_ms,
                    first_try: true,
                    ..
                } => {
                    waits.entry(topic).or_default().push(wait_ms);
                }
                Remark::Number { credit: Credit::Leap, .. } => leaps += 1,
                Remark::Mistake { .. } => self.mistakes += 1,
                Remark::Hint { topic } => hinted.extend(topic),
                _ => {}
            }
        }
        // Some hard technique proves nearly any lucky number, so those count only where they are due.
        let trusted = match (self.mistakes > A_FEW, leaps > A_FEW) {
            (true, _) => Level::Easy,
            (false, true) => Level::Hard,
            (false, false) => solved.level.max(Level::Hard),
        };
        waits.retain(|topic, _| topic.level() <= Some(trusted) && !replay.has_unseen_hints);
        let alone = |(topic, waits)| (topic, Use::Alone { wait_ms: median(waits) });
        self.uses.extend(waits.into_iter().map(alone));
        self.uses.extend(hinted.into_iter().map(|topic| (topic, Use::Hinted)));
        let weightiest = replay.moments.iter().max_by_key(|moment| moment.weight);
        self.moment = weightiest.map(|moment| (moment.step, moment.cause));
    }

    /// Past Hard there are many ways through a puzzle, and only a journal tells which was taken.
    fn read_summary(&mut self, summary: &Summary) {
        self.uses.extend(summary.needed.iter().map(|line| {
            let is_sure = line.unaided && line.topic.level() <= Some(Level::Hard);
            (line.topic, if is_sure { Use::Alone { wait_ms: None } } else { Use::Met })
        }));
    }

    pub fn level(&self) -> Level {
        self.solve.category.level
    }

    /// It took neither hints nor guessing.
    pub fn is_clean(&self) -> bool {
        self.solve.help.is_unaided() && self.was_managed()
    }

    /// It took one hint at most, and no guessing.
    pub fn was_managed(&self) -> bool {
        self.solve.help.hints <= 1 && !self.was_struggle() && self.mistakes <= A_FEW
    }

    pub fn was_easy(&self) -> bool {
        let cells = u64::from(self.solve.category.cells());
        let allowed_ms = cells * EASY_MS_A_CELL * (self.level() as u64 + 1);
        self.is_clean() && u64::from(self.solve.elapsed_ms) <= allowed_ms
    }

    pub fn was_struggle(&self) -> bool {
        self.solve.help.hints >= MANY_HINTS
            || self.mistakes >= MANY_MISTAKES
            || self.solve.help.saw_solution
    }
}
