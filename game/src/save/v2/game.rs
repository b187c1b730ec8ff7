//! The record `game-ID`.

use serde::{Deserialize, Serialize};
use suguru_core::formats::Challenge;
use suguru_core::logic::Level;
use suguru_core::{Cell, Digit, Grid, Placement, Proper, PuzzleDraft};

use super::board::{Board, History};
use super::{from_id, id_of};
use crate::play;
use crate::save::v1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    proper: v1::Proper,
    opened: u32,
    brought: bool,
    daily: Option<v1::DailyRun>,
    challenge: Option<v1::Challenge>,
    finish: Option<Finish>,
    paused: bool,
    board: Board,
    history: History,
    what_if: Option<WhatIf>,
    effort: Effort,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Finish {
    epoch_ms: i64,
    on_time: bool,
    new_best: bool,
    solved_before: bool,
}

#[derive(Serialize, Deserialize)]
struct WhatIf {
    base: Board,
    history: History,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Effort {
    elapsed_ms: u32,
    hints: u16,
    /// A lesson's id.
    hinted: Option<String>,
    cell_ms: Vec<u32>,
    last_number_ms: u32,
    longest_stall_ms: u32,
    stalled_at: Option<Vec<u8>>,
    /// Each is a cell and its number.
    explained: Vec<(u16, u8)>,
    hinted_at: Option<u32>,
}

impl From<v1::Game> for Game {
    fn from(old: v1::Game) -> Game {
        Game {
            proper: old.proper,
            opened: old.opened,
            brought: old.brought,
            daily: old.daily,
            challenge: old.challenge,
            finish: old.finish.map(|v1::Finish { epoch_ms, on_time, new_best, solved_before }| {
                Finish { epoch_ms, on_time, new_best, solved_before }
            }),
            paused: old.paused,
            board: old.board.into(),
            history: old.history.into(),
            what_if: (old.what_if)
                .map(|layer| WhatIf { base: layer.base.into(), history: layer.history.into() }),
            effort: old.effort.into(),
        }
    }
}

impl From<&play::Game> for Game {
    fn from(live: &play::Game) -> Game {
        Game {
            proper: (&live.proper).into(),
            opened: live.opened,
            brought: live.brought,
            daily: (live.daily).map(|play::DailyRun { date, opened_on_time }| v1::DailyRun {
                date,
                opened_on_time,
            }),
            challenge: (live.challenge)
                .map(|Challenge { seconds, hints }| v1::Challenge { seconds, hints }),
            finish: live.finish.map(
                |play::Finish { epoch_ms, on_time, new_best, solved_before }| Finish {
                    epoch_ms,
                    on_time,
                    new_best,
                    solved_before,
                },
            ),
            paused: live.paused,
            board: (&live.board).into(),
            history: (&live.history).into(),
            what_if: (live.what_if.as_ref()).map(|layer| WhatIf {
                base: (&layer.base).into(),
                history: (&layer.history).into(),
            }),
            effort: (&live.effort).into(),
        }
    }
}

impl Game {
    /// None unless the game holds together.
    pub fn live(self) -> Option<play::Game> {
        let what_if = match self.what_if {
            Some(layer) => {
                Some(play::WhatIf { base: layer.base.live()?, history: layer.history.live()? })
            }
            None => None,
        };
        let game = play::Game {
            opened: self.opened,
            brought: self.brought,
            daily: (self.daily).map(|v1::DailyRun { date, opened_on_time }| play::DailyRun {
                date,
                opened_on_time,
            }),
            challenge: (self.challenge)
                .map(|v1::Challenge { seconds, hints }| Challenge { seconds, hints }),
            finish: self.finish.map(|Finish { epoch_ms, on_time, new_best, solved_before }| {
                play::Finish { epoch_ms, on_time, new_best, solved_before }
            }),
            paused: self.paused,
            board: self.board.live()?,
            history: self.history.live()?,
            what_if,
            effort: self.effort.live()?,
            ..play::Game::new(recall(self.proper)?)
        };
        game.is_sound().then_some(game)
    }
}

impl From<&Proper> for v1::Proper {
    fn from(live: &Proper) -> v1::Proper {
        let PuzzleDraft { width, height, regions, givens } = live.puzzle().to_draft();
        v1::Proper {
            puzzle: v1::Puzzle { width, height, regions, givens },
            solution: live.solution().to_numbers(),
            level: id_of(live.level()),
        }
    }
}

fn recall(stored: v1::Proper) -> Option<Proper> {
    let v1::Puzzle { width, height, regions, givens } = stored.puzzle;
    let puzzle = PuzzleDraft { width, height, regions, givens }.try_into().ok()?;
    let level = from_id(&stored.level).unwrap_or(Level::Master);
    Proper::recall(puzzle, stored.solution.try_into().ok()?, level).ok()
}

impl From<v1::Effort> for Effort {
    fn from(old: v1::Effort) -> Effort {
        Effort {
            elapsed_ms: old.elapsed_ms,
            hints: old.hints,
            hinted: old.hinted,
            cell_ms: old.cell_ms,
            last_number_ms: old.last_number_ms,
            longest_stall_ms: old.longest_stall_ms,
            stalled_at: old.stalled_at,
            explained: Vec::new(),
            hinted_at: None,
        }
    }
}

impl From<&play::Effort> for Effort {
    fn from(live: &play::Effort) -> Effort {
        let pair = |number: &Placement| (number.cell.index() as u16, number.digit.get());
        Effort {
            elapsed_ms: live.elapsed_ms,
            hints: live.hints,
            hinted: live.hinted.map(id_of),
            cell_ms: live.cell_ms.clone(),
            last_number_ms: live.last_number_ms,
            longest_stall_ms: live.longest_stall_ms,
            stalled_at: live.stalled_at.as_ref().map(Grid::to_numbers),
            explained: live.explained.iter().map(pair).collect(),
            hinted_at: live.hinted_at,
        }
    }
}

impl Effort {
    fn live(self) -> Option<play::Effort> {
        let placement = |(cell, number): (u16, u8)| {
            Some(Placement { cell: Cell::new(cell.into()), digit: Digit::new(number)? })
        };
        Some(play::Effort {
            elapsed_ms: self.elapsed_ms,
            hints: self.hints,
            hinted: self.hinted.as_deref().and_then(from_id),
            cell_ms: self.cell_ms,
            last_number_ms: self.last_number_ms,
            longest_stall_ms: self.longest_stall_ms,
            stalled_at: self.stalled_at.map(Grid::try_from).transpose().ok()?,
            explained: self.explained.into_iter().map(placement).collect::<Option<_>>()?,
            hinted_at: self.hinted_at,
        })
    }
}
