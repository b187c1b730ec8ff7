//! The games in progress: opening, switching, deleting and finishing them.

use suguru_core::{Proper, Puzzle};

use super::Session;
use crate::play::{Action, Event, Finish, Game, GameView, Help, PuzzleId, Spent};
use crate::results::{DayStatus, Rival, Solve};
use crate::save::Key;
use crate::{Moment, Outcome, Refusal};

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

    /// A friend's position while it is visited, and otherwise the current game.
    pub(super) fn on_board(&self) -> Option<&Game> {
        self.state.visit.as_ref().or_else(|| self.state.games.get(self.current.as_ref()?))
    }

    fn on_board_mut(&mut self) -> Option<&mut Game> {
        if self.state.visit.is_none() {
            return self.current_game_mut();
        }
        self.state.mark_changed(Key::Visit);
        self.state.visit.as_mut()
    }

    pub(super) fn view(&self, is_whole: impl Fn(&PuzzleId) -> bool) -> Option<GameView> {
        let (game, settings) = (self.on_board()?, &self.state.profile.settings);
        let view = |id: PuzzleId| game.view(id.clone(), settings, is_whole(&id));
        Some(if self.state.visit.is_some() {
            let id = PuzzleId::named(&format!("visit-{}", game.id().as_str()));
            GameView { is_visit: true, ..view(id) }
        } else {
            self.with_rival(game, view(self.current.clone()?))
        })
    }

    /// Makes a puzzle the current game, resuming it if it is there.
    pub(super) fn open(&mut self, proper: Proper, now: Moment) -> Result<&mut Game, Refusal> {
        if proper.layout().empty_cells(proper.puzzle().givens()) == 0 {
            return Err(Refusal::NothingToFill);
        }
        let (id, run) = (PuzzleId::of(proper.puzzle()), self.run_of(proper.puzzle(), now));
        if !self.state.games.contains_key(&id) {
            let mut game = Game::new(proper.into());
            if self.state.solves.contains(&id) {
                game.record(Event::Again { epoch_minute: (now.epoch_ms / 60_000) as u32 });
            } else {
                game.charge(self.state.ledger.spent(&id));
            }
            self.state.games.insert(id.clone(), game);
        }
        self.switch_to(id)?;
        let game = self.current_game_mut().ok_or(Refusal::NoSuchGame)?;
        game.daily = game.daily.or(run);
        Ok(game)
    }

    /// The current game is in front of the player.
    pub(super) fn show_board(&mut self) {
        let show = self.state.profile.settings.mistakes;
        if self.on_board().is_some_and(|game| game.would_tell_wrong(show)) {
            self.on_board_mut().into_iter().for_each(Game::tell_wrong);
        }
    }

    pub(super) fn reveal(&mut self, puzzle: &Puzzle) {
        let id = PuzzleId::of(puzzle);
        if let Some(game) = self.state.games.get_mut(&id) {
            game.reveal_solution();
            self.state.mark_changed(Key::Game(id));
        } else if !self.state.solves.contains(&id) {
            let spent = self.state.ledger.spent(&id);
            self.state.enter(&id, Spent { help: spent.help.with_solution_seen(), ..spent }.into());
        }
    }

    /// Other games stay, except finished ones and those that were never touched. An untouched
    /// Daily stays while it remembers that it was opened on its day.
    pub(super) fn switch_to(&mut self, id: PuzzleId) -> Result<(), Refusal> {
        let latest = self.state.games.values().map(|game| game.opened).max().unwrap_or(0);
        self.state.games.get_mut(&id).ok_or(Refusal::NoSuchGame)?.opened = latest.saturating_add(1);
        self.state.mark_changed(Key::Game(id.clone()));
        let is_kept =
            |game: &Game| game.finish.is_none() && (game.is_started() || self.holds_a_day(game));
        let spent: Vec<PuzzleId> = (self.state.games.iter())
            .filter(|&(other, game)| *other != id && !is_kept(game))
            .map(|(other, _)| other.clone())
            .collect();
        self.current = Some(id);
        if self.state.visit.take().is_some() {
            self.state.mark_changed(Key::Visit);
        }
        spent.iter().for_each(|other| self.delete(other));
        Ok(())
    }

    /// The clock, the help and the friend to beat outlive the board.
    pub(super) fn delete(&mut self, id: &PuzzleId) {
        if let Some(game) = self.state.games.remove(id) {
            if !self.state.solves.contains(id)
                && (game.is_started() || game.daily.is_some() || game.help() != Help::default())
            {
                self.state.enter(id, game.spent().into());
            }
            if let Some(challenge) = game.challenge {
                self.state.enter(id, Rival::from(challenge).into());
            }
            self.state.mark_changed(Key::Game(id.clone()));
        }
        if self.current.as_ref() == Some(id) {
            self.current = self.last_opened();
        }
    }

    pub(super) fn act(&mut self, action: Action, now: Moment) -> Result<Outcome, Refusal> {
        let feedback = self.on_board_mut().ok_or(Refusal::NoSuchGame)?.act(action);
        self.finish_if_solved(now);
        Ok(Outcome::Act { feedback })
    }

    pub(super) fn finish_if_solved(&mut self, now: Moment) -> Option<()> {
        let id = self.current.clone()?;
        let game = self.state.games.get(&id).filter(|it| it.finish.is_none() && it.is_solved())?;
        let finish = Finish {
            epoch_ms: now.epoch_ms,
            on_time: game.daily.is_some_and(|run| {
                self.is_on_time(run, now)
                    || self.state.days.status(run.date) == Some(DayStatus::Solved)
            }),
            new_best: self.state.solves.is_new_best(&Solve::of(&id, game, now.epoch_ms)),
            solved_before: self.state.solves.contains(&id),
        };
        let game = self.current_game_mut()?;
        game.finish = Some(finish);
        game.others.clear();
        self.state.count_finished(&id);
        Some(())
    }

    pub(super) fn unfinished(&self) -> impl Iterator<Item = (&PuzzleId, &Game)> {
        self.state.games.iter().filter(|(_, game)| game.finish.is_none())
    }

    /// The unfinished games, without those that were only glanced at.
    pub(super) fn in_progress(&self) -> impl Iterator<Item = (&PuzzleId, &Game)> {
        self.unfinished().filter(|(_, game)| game.is_started())
    }
}
