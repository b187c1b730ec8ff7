//! The games in progress: opening, switching, finishing and listing them.

use std::cmp::Reverse;

use chrono::NaiveDate;
use serde::Serialize;
use suguru_core::formats::Challenge;
use suguru_core::logic::Level;
use suguru_core::{Grid, Proper, PuzzleDraft};
use ts_rs::TS;

use super::Session;
use crate::learn::{LessonProgress, course};
use crate::play::{Action, Finish, Game, PuzzleId};
use crate::records::{CalendarDay, Solve, Streak};
use crate::save::Key;
use crate::{Moment, Outcome, Refusal};

/// What the screens outside play show.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Overview {
    /// The unfinished games, the last opened first.
    pub games: Vec<GameSummary>,
    pub today: CalendarDay,
    pub streak: Streak,
    pub course: Vec<LessonProgress>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    pub id: PuzzleId,
    pub puzzle: PuzzleDraft,
    pub numbers: Grid,
    pub level: Level,
    #[ts(type = "string | null")]
    pub daily: Option<NaiveDate>,
    /// The share of the empty cells that now have a number.
    pub percent_filled: usize,
    pub elapsed_ms: u32,
}

impl Session {
    pub(super) fn last_opened(&self) -> Option<PuzzleId> {
        self.state.games.iter().max_by_key(|(_, game)| game.opened).map(|(id, _)| id.clone())
    }

    /// The current game, which is stored after this call.
    pub(super) fn current_game_mut(&mut self) -> Option<&mut Game> {
        let id = self.current.as_ref()?;
        self.state.mark_changed(Key::Game(id.clone()));
        self.state.games.get_mut(id)
    }

    /// Makes a puzzle the current game, resuming it if it is there.
    pub(super) fn open(&mut self, proper: Proper) -> Result<&mut Game, Refusal> {
        if proper.puzzle().givens().is_full() {
            return Err(Refusal::NothingToFill);
        }
        let id = PuzzleId::of(proper.puzzle());
        self.state.games.entry(id.clone()).or_insert_with(|| Game::new(proper));
        self.switch_to(id)?;
        self.current_game_mut().ok_or(Refusal::NoSuchGame)
    }

    pub(super) fn bring(
        &mut self,
        proper: Proper,
        challenge: Option<Challenge>,
        now: Moment,
    ) -> Result<(), Refusal> {
        let todays_run = self.run_if_todays_daily(&proper, now);
        let game = self.open(proper)?;
        game.brought = true;
        game.challenge = challenge.or(game.challenge);
        if game.finish.is_none() {
            game.daily = game.daily.or(todays_run);
        }
        Ok(())
    }

    /// Other games stay, except finished ones and new puzzles that were never touched.
    pub(super) fn switch_to(&mut self, id: PuzzleId) -> Result<(), Refusal> {
        let latest = self.state.games.values().map(|game| game.opened).max().unwrap_or(0);
        self.state.games.get_mut(&id).ok_or(Refusal::NoSuchGame)?.opened = latest.saturating_add(1);
        self.state.mark_changed(Key::Game(id.clone()));
        let spent: Vec<PuzzleId> = (self.state.games.iter())
            .filter(|&(other, game)| *other != id && (game.finish.is_some() || !game.is_started()))
            .map(|(other, _)| other.clone())
            .collect();
        self.current = Some(id);
        spent.iter().for_each(|other| self.delete(other));
        Ok(())
    }

    pub(super) fn delete(&mut self, id: &PuzzleId) {
        if self.state.games.remove(id).is_some() {
            self.state.mark_changed(Key::Game(id.clone()));
        }
        if self.current.as_ref() == Some(id) {
            self.current = self.last_opened();
        }
    }

    pub(super) fn act(&mut self, action: Action, now: Moment) -> Result<Outcome, Refusal> {
        let game = self.current_game_mut().ok_or(Refusal::NoSuchGame)?;
        let feedback = game.act(action);
        if game.finish.is_none() && game.is_solved() {
            self.finish(now);
        }
        Ok(Outcome::Act { feedback })
    }

    fn finish(&mut self, now: Moment) -> Option<()> {
        let id = self.current.clone()?;
        let game = self.state.games.get(&id)?;
        let finish = Finish {
            epoch_ms: now.epoch_ms,
            on_time: game.daily.is_some_and(|run| self.is_on_time(run, now)),
            new_best: self.state.solves.is_new_best(&Solve::of(&id, game, now.epoch_ms)),
            solved_before: self.state.solves.contains(&id),
        };
        self.current_game_mut()?.finish = Some(finish);
        self.state.count_finished(&id);
        Some(())
    }

    pub(super) fn unfinished(&self) -> impl Iterator<Item = (&PuzzleId, &Game)> {
        self.state.games.iter().filter(|(_, game)| game.finish.is_none())
    }

    pub(super) fn overview(&self, now: Moment) -> Overview {
        let mut games: Vec<_> = self.unfinished().collect();
        games.sort_by_key(|(_, game)| Reverse(game.opened));
        Overview {
            games: games.into_iter().map(|(id, game)| summarise(id, game)).collect(),
            today: self.calendar_day(now.date(), now),
            streak: self.streak(now),
            course: course(&self.state.profile.lessons),
        }
    }
}

fn summarise(id: &PuzzleId, game: &Game) -> GameSummary {
    let (puzzle, numbers) = (game.proper.puzzle(), game.numbers());
    let clues = puzzle.givens().placements().count();
    let filled = numbers.placements().count() - clues;
    GameSummary {
        id: id.clone(),
        puzzle: puzzle.to_draft(),
        percent_filled: 100 * filled / (numbers.len() - clues).max(1),
        numbers,
        level: game.proper.level(),
        daily: game.daily.map(|run| run.date),
        elapsed_ms: game.elapsed_ms(),
    }
}
