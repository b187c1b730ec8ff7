//! What comes in from outside: a puzzle, a challenge, a position, or a game of another device.

use serde::Serialize;
use suguru_core::formats::link::{self, Handover, Message, Name, Score};
use suguru_core::{Cell, Position, Proper};
use ts_rs::TS;

use super::Session;
use crate::daily::DailyKind;
use crate::play::{Aid, Game, Journal, PuzzleId, Sealed, Spent, Takeover};
use crate::results::{Category, Solve};
use crate::save::{Key, Plan, State};
use crate::{Moment, Outcome, Refusal};

/// Two devices' clocks may differ by this much.
const CLOCK_SLACK_MS: i64 = 24 * 60 * 60 * 1000;

/// What a link has brought beside its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Arrival {
    /// The player's own challenge.
    Own,
    /// `among` counts the friends' results that this puzzle now has.
    Friend {
        rival: Score,
        friend: Option<u32>,
        name: Option<Name>,
        is_reply: bool,
        among: usize,
    },
    Continued,
    /// The game has been played on here since that link was made.
    Outdated,
    /// It has been played on in both places, and both are kept.
    Parted,
    /// The result of another device. It counts as an import, and can be undone as one.
    Finished,
    /// A friend's position, which is on the board now.
    Visit,
    /// The same of a puzzle that it would spoil. Nothing has changed: see `Request::Visit`.
    Spoiler,
    /// The player's position has come back. Nothing has changed: see `Request::TakeAnswer`.
    Answer {
        own: Box<Position>,
        theirs: Box<Position>,
        changes: Vec<Cell>,
    },
}

impl Session {
    pub(super) fn open_brought(
        &mut self,
        proper: Proper,
        code: Option<&str>,
        now: Moment,
    ) -> Result<Outcome, Refusal> {
        let id = PuzzleId::of(proper.puzzle());
        let opened = |solved, arrival| Ok(Outcome::Opened { solved, arrival });
        let arrival = match code.map(|code| message_of(&proper, code)).transpose()?.flatten() {
            None => None,
            Some(Message::Challenge(challenge)) => Some(self.receive(&id, challenge)),
            Some(Message::Finished(handover, epoch_ms)) => {
                self.take_result(&proper, &handover, epoch_ms as i64, now)?
            }
            Some(Message::Continue(_, handover)) if self.is_finished(&id, handover.mark) => {
                Some(Arrival::Outdated)
            }
            Some(Message::Continue(position, handover)) => {
                return opened(None, Some(self.take_over(proper, &position, &handover, now)?));
            }
            Some(Message::Answer(theirs)) if self.game_in_progress(&id).is_some() => {
                return opened(None, self.game_in_progress(&id).map(|it| answer(it, theirs)));
            }
            Some(Message::Ask(position) | Message::Answer(position)) => {
                if self.is_spoilt_by(&position, now) {
                    return opened(None, Some(Arrival::Spoiler));
                }
                self.visit(proper, &position);
                return opened(None, Some(Arrival::Visit));
            }
        };
        let Some(solve) = self.state.solves.get(&id) else {
            self.open(proper, now)?.brought = true;
            return opened(None, arrival);
        };
        self.state.add_solve(solve.known_as(proper.puzzle(), None));
        opened(Some(id), arrival)
    }

    pub(super) fn bring_position(
        &mut self,
        proper: Proper,
        position: &Position,
        aid: Aid,
        now: Moment,
    ) -> Result<Outcome, Refusal> {
        let id = PuzzleId::of(proper.puzzle());
        if position.puzzle() != proper.puzzle() {
            return Err(Refusal::BadPosition);
        }
        if position.numbers() == *proper.solution() && self.game_in_progress(&id).is_none() {
            return Err(Refusal::NothingToFill);
        }
        self.forget_finished(&id);
        let game = self.open(proper, now)?;
        game.brought = true;
        let replaced = game.take_position(position, aid);
        self.finish_if_solved(now);
        Ok(Outcome::PlayCopied { replaced })
    }

    pub(super) fn visit_link(&mut self, proper: Proper, code: &str) -> Result<(), Refusal> {
        let message = message_of(&proper, code)?;
        self.visit(
            proper,
            message.as_ref().and_then(Message::position).ok_or(Refusal::BadPosition)?,
        );
        Ok(())
    }

    /// Puts a position on the board beside all games. Its link, opened again, finds the moves tried.
    fn visit(&mut self, proper: Proper, position: &Position) {
        let fresh = Game::visiting(proper.into(), position);
        let is_same = |it: &Game| it.id() == fresh.id() && it.journal().continues(fresh.journal());
        self.state.visit = self.state.visit.take().filter(is_same).or(Some(fresh));
        self.state.mark_changed(Key::Visit);
    }

    fn game_in_progress(&self, id: &PuzzleId) -> Option<&Game> {
        self.in_progress().find(|(other, _)| *other == id).map(|(_, game)| game)
    }

    /// Whether it shows anything of an unsolved puzzle that the player has begun, or of a Daily.
    fn is_spoilt_by(&self, position: &Position, now: Moment) -> bool {
        let id = PuzzleId::of(position.puzzle());
        let game = self.game_in_progress(&id);
        let is_news = game.is_none_or(|game| !game.position().changes_in(position).is_empty());
        let matters = game.is_some() || self.run_of(position.puzzle(), now).is_some();
        !self.state.solves.contains(&id) && matters && is_news
    }

    fn is_finished(&self, id: &PuzzleId, mark: u32) -> bool {
        let solve = self.state.solves.get(id);
        solve.is_some_and(|it| it.finished_lines().iter().any(|line| line.has_passed(mark)))
    }

    fn take_over(
        &mut self,
        proper: Proper,
        position: &Position,
        handover: &Handover,
        now: Moment,
    ) -> Result<Arrival, Refusal> {
        if position.numbers() == *proper.solution() {
            return Err(Refusal::NothingToFill);
        }
        self.forget_finished(&PuzzleId::of(proper.puzzle()));
        let game = self.open(proper, now)?;
        game.brought |= game.daily.is_none() && !position.is_blank();
        game.daily.iter_mut().for_each(|run| run.opened_on_time |= handover.is_on_time);
        Ok(match game.take_over(position, handover) {
            Takeover::Continued => Arrival::Continued,
            Takeover::Outdated => Arrival::Outdated,
            Takeover::Parted => Arrival::Parted,
        })
    }

    /// It is merged as a backup that holds nothing else, but never takes the place of a result.
    fn take_result(
        &mut self,
        proper: &Proper,
        handover: &Handover,
        epoch_ms: i64,
        now: Moment,
    ) -> Result<Option<Arrival>, Refusal> {
        let id = PuzzleId::of(proper.puzzle());
        if self.state.solves.contains(&id) {
            return Ok(None);
        }
        let is_too_early =
            Moment { epoch_ms, ..now }.date() < DailyKind::Classic.first_day().min(now.date());
        if is_too_early || epoch_ms > now.epoch_ms.saturating_add(CLOCK_SLACK_MS) {
            return Err(Refusal::BadClock);
        }
        let Spent { elapsed_ms, help } = handover.into();
        let daily = self.run_of(proper.puzzle(), now).map(|run| run.date);
        let mut other = State::default();
        other.add_solve(Solve {
            id,
            category: Category::of(&Sealed::from(proper.clone())),
            elapsed_ms,
            help,
            epoch_ms,
            code: Some(link::encode(proper.puzzle())),
            daily,
            pace: None,
            journal: None,
            replays: [Journal::of_arrival(handover).to_text()].into(),
        });
        daily.map(|date| other.add_day(date, handover.is_on_time));
        let plan = Plan::new(&self.state, &other, |run| self.is_on_time(run, now));
        plan.carry_out(&mut self.state, false, now.epoch_ms);
        self.keep_a_current_game();
        Ok(Some(Arrival::Finished))
    }
}

fn answer(game: &Game, theirs: Position) -> Arrival {
    let own = game.position();
    Arrival::Answer { changes: own.changes_in(&theirs), own: own.into(), theirs: theirs.into() }
}

fn message_of(proper: &Proper, code: &str) -> Result<Option<Message>, Refusal> {
    let shared = link::decode(code).ok().filter(|it| it.puzzle == *proper.puzzle());
    shared.map(|it| it.message).ok_or(Refusal::BadPosition)
}
