//! The few moments of a game that mattered.

use std::cmp::Reverse;

use serde::Serialize;
use suguru_core::{Placement, Proper};
use ts_rs::TS;

use super::{Credit, Remark, ReplayStep, Situation};
use crate::learn::Topic;
use crate::play::Board;

const MOST_KEY_MOMENTS: usize = 5;
/// A stall is at least this long, and so many times the game's usual wait.
const SHORTEST_STALL_MS: u32 = 20_000;
const STALL_FACTOR: u32 = 4;
/// A wrong number that cost less time than this was a slip of the finger.
const SLIP_MS: u32 = 10_000;
/// What a hint or a mistake weighs, beside the time that it cost.
const SETBACK_MS: u32 = 30_000;

/// A long wait for a right number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stall {
    /// The step that ended it.
    pub step: usize,
    pub wait_ms: u32,
    /// What the player found then.
    pub topic: Option<Topic>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeyMoment {
    /// The step after which the board stood so.
    pub step: usize,
    pub cause: Cause,
    pub situation: Situation,
    #[serde(skip)]
    pub weight: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Cause {
    Stall { wait_ms: u32 },
    Hint,
    Mistake { number: Placement },
}

pub(super) fn stalls(steps: &[ReplayStep]) -> Vec<Stall> {
    let mut waits = Vec::new();
    for (step, ReplayStep { remarks, .. }) in steps.iter().enumerate() {
        waits.extend(remarks.iter().filter_map(|remark| match *remark {
            Remark::Number { credit: Credit::Known, .. } => None,
            Remark::Number { credit: Credit::Proved { topic }, wait_ms, .. } => {
                Some(Stall { step, wait_ms, topic: Some(topic) })
            }
            Remark::Number { wait_ms, .. } => Some(Stall { step, wait_ms, topic: None }),
            _ => None,
        }));
    }
    let usual_ms = median(waits.iter().map(|wait| wait.wait_ms).collect()).unwrap_or(0);
    waits.retain(|wait| {
        wait.wait_ms >= SHORTEST_STALL_MS.max(usual_ms.saturating_mul(STALL_FACTOR))
    });
    waits
}

pub(crate) fn median(mut values: Vec<u32>) -> Option<u32> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

/// `boards` has the board after each of `steps`.
pub(super) fn key_moments(
    proper: &Proper,
    steps: &[ReplayStep],
    boards: &[Board],
    stalls: &[Stall],
) -> Vec<KeyMoment> {
    let (mut mistakes, mut hints) = (Vec::new(), Vec::new());
    let mut last_number_ms = 0;
    for (index, step) in steps.iter().enumerate() {
        let wait_ms = step.at_ms - last_number_ms;
        for remark in &step.remarks {
            match *remark {
                Remark::Number { .. } => last_number_ms = step.at_ms,
                Remark::Hint { topic: Some(_) } => {
                    hints.push((index - 1, Cause::Hint, wait_ms.saturating_add(SETBACK_MS)));
                }
                Remark::Mistake { number } => {
                    let stands =
                        |board: &&Board| board.squares[number.cell].number == Some(number.digit);
                    let end = index + boards[index..].iter().take_while(stands).count();
                    let cost_ms = steps.get(end).map_or(step.at_ms, |it| it.at_ms) - last_number_ms;
                    if cost_ms >= SLIP_MS {
                        let weight = cost_ms.saturating_add(SETBACK_MS);
                        mistakes.push((index - 1, Cause::Mistake { number }, weight));
                    }
                }
                _ => {}
            }
        }
    }
    let stuck = stalls.iter().map(|stall| {
        (longest_pause(steps, stall), Cause::Stall { wait_ms: stall.wait_ms }, stall.wait_ms)
    });

    let mut moments: Vec<KeyMoment> = Vec::new();
    for (step, cause, weight) in mistakes.into_iter().chain(hints).chain(stuck) {
        // A what-if is no position of the game, so the moment is the one before it.
        let step = steps[..=step].iter().rposition(|it| !it.trying).unwrap_or(0);
        let (board, numbers) = (&boards[step], boards[step].numbers());
        // What follows a mistake is that mistake's doing, and one position has one story.
        let is_sound = numbers.placements().all(|number| proper.is_right(number));
        let is_open = !matches!(cause, Cause::Mistake { number } if numbers[number.cell].is_some());
        if is_sound && is_open && moments.iter().all(|other| other.situation.numbers != numbers) {
            let notes = proper.layout().places().map(|cell| board.notes(cell)).collect();
            let (puzzle, struck) = (proper.puzzle().clone(), board.struck());
            let situation = Situation { puzzle, numbers, notes, struck };
            moments.push(KeyMoment { step, cause, situation, weight });
        }
    }
    moments.sort_by_key(|moment| Reverse(moment.weight));
    moments.truncate(MOST_KEY_MOMENTS);
    moments.sort_by_key(|moment| moment.step);
    moments
}

/// The step after which the player sat still longest. Later notes would give the answer away.
fn longest_pause(steps: &[ReplayStep], stall: &Stall) -> usize {
    let start_ms = steps[stall.step].at_ms.saturating_sub(stall.wait_ms);
    let during = (0..stall.step).rev().take_while(|&step| steps[step].at_ms >= start_ms);
    during.max_by_key(|&step| steps[step + 1].at_ms - steps[step].at_ms).unwrap_or(stall.step - 1)
}
