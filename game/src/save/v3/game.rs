//! The record `game-ID`.

use serde::{Deserialize, Serialize};
use suguru_core::PuzzleDraft;
use suguru_core::formats::link::Score;
use suguru_core::logic::Level;

use super::rebuilt::journal_of;
use crate::ids::{from_id, id_of};
use crate::play::{self, DailyRun, Finish, Journal, Sealed};
use crate::save::{v1, v2};

#[derive(Serialize, Deserialize)]
pub struct Game {
    proper: Proper,
    opened: u32,
    brought: bool,
    daily: Option<v1::DailyRun>,
    challenge: Option<v1::Challenge>,
    finish: Option<v1::Finish>,
    paused: bool,
    /// The one on the board first. A game without any is damaged.
    lines: Vec<Line>,
}

#[derive(Serialize, Deserialize)]
struct Proper {
    puzzle: Puzzle,
    solution: Vec<u8>,
    level: String,
}

#[derive(Serialize, Deserialize)]
struct Puzzle {
    width: usize,
    height: usize,
    /// -1 for a hole.
    regions: Vec<i32>,
    givens: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Line {
    elapsed_ms: u32,
    journal: String,
}

impl From<v2::Game> for Game {
    fn from(old: v2::Game) -> Game {
        let elapsed_ms = old.effort.counts.elapsed_ms;
        let line = journal_of(&old).map(|it| Line { elapsed_ms, journal: it.to_text() });
        let v2::Game { proper, opened, brought, daily, challenge, finish, paused, .. } = old;
        let (proper, lines) = (proper.into(), line.into_iter().collect());
        Game { proper, opened, brought, daily, challenge, finish, paused, lines }
    }
}

impl From<&play::Game> for Game {
    fn from(live: &play::Game) -> Game {
        let line =
            |it: &play::Game| Line { elapsed_ms: it.elapsed_ms, journal: it.journal().to_text() };
        Game {
            proper: (&live.proper).into(),
            opened: live.opened,
            brought: live.brought,
            daily: (live.daily)
                .map(|DailyRun { date, opened_on_time }| v1::DailyRun { date, opened_on_time }),
            challenge: (live.challenge)
                .map(|Score { seconds, hints, .. }| v1::Challenge { seconds, hints }),
            finish: live.finish.map(|Finish { epoch_ms, on_time, new_best, solved_before }| {
                v1::Finish { epoch_ms, on_time, new_best, solved_before }
            }),
            paused: live.paused,
            lines: live.lines().map(line).collect(),
        }
    }
}

impl Game {
    /// None unless the game holds together.
    pub fn live(self) -> Option<play::Game> {
        self.replayed().filter(|game| game.finish.is_some() == game.is_solved())
    }

    /// Also if it is solved and has no finish, as a visit may be.
    pub fn replayed(self) -> Option<play::Game> {
        let proper = recall(self.proper)?;
        let mut lines = self.lines.into_iter().map(|Line { elapsed_ms, journal }| {
            let mut line =
                play::Game::replay(proper.clone(), Journal::from_text(&journal)?, |_, _| {})?;
            line.elapsed_ms = line.elapsed_ms.max(elapsed_ms);
            Some(line)
        });
        let mut game = lines.next()??;
        game.others = lines.map(|line| line.filter(|it| !it.is_solved())).collect::<Option<_>>()?;
        (game.opened, game.brought, game.paused) = (self.opened, self.brought, self.paused);
        game.daily = (self.daily)
            .map(|v1::DailyRun { date, opened_on_time }| DailyRun { date, opened_on_time });
        game.challenge =
            self.challenge.map(|v1::Challenge { seconds, hints }| Score::plain(seconds, hints));
        game.finish =
            self.finish.map(|v1::Finish { epoch_ms, on_time, new_best, solved_before }| Finish {
                epoch_ms,
                on_time,
                new_best,
                solved_before,
            });
        Some(game)
    }
}

impl From<v1::Proper> for Proper {
    fn from(v1::Proper { puzzle, solution, level }: v1::Proper) -> Proper {
        let v1::Puzzle { width, height, regions, givens } = puzzle;
        let regions = regions.into_iter().map(u32::cast_signed).collect();
        Proper { puzzle: Puzzle { width, height, regions, givens }, solution, level }
    }
}

impl From<&Sealed> for Proper {
    fn from(live: &Sealed) -> Proper {
        let PuzzleDraft { width, height, regions, givens } = live.puzzle().to_draft();
        Proper {
            puzzle: Puzzle { width, height, regions, givens },
            solution: live.solution_to_store(),
            level: id_of(live.level()),
        }
    }
}

fn recall(stored: Proper) -> Option<Sealed> {
    let Puzzle { width, height, regions, givens } = stored.puzzle;
    let puzzle = PuzzleDraft { width, height, regions, givens }.try_into().ok()?;
    let level = from_id(&stored.level).unwrap_or(Level::Master);
    Some(suguru_core::Proper::recall(puzzle, stored.solution.try_into().ok()?, level).ok()?.into())
}
