//! The links that carry more than a puzzle.

use serde::Deserialize;
use suguru_core::formats::link::{self, Challenge, Message, Sender};
use ts_rs::TS;

use super::Session;
use crate::Refusal;
use crate::play::PuzzleId;
use crate::results::DayStatus;
use crate::save::Key;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum LinkWish {
    /// The position on the board, alone. That of a friend goes back as the answer.
    Position,
    /// The current game, for the player's other device.
    Continue,
    /// A solve, likewise.
    Finished { id: PuzzleId },
    /// `random` becomes the player's id, if they have none yet.
    Challenge { id: PuzzleId, is_reply: bool, random: u32 },
}

impl Session {
    pub(super) fn link(&mut self, wish: LinkWish) -> Result<String, Refusal> {
        let id = match &wish {
            LinkWish::Position => {
                let position = self.on_board().ok_or(Refusal::NoSuchGame)?.position();
                let wrap = if self.state.visit.is_some() { Message::Answer } else { Message::Ask };
                return Ok(link::encode_with(position.puzzle(), &wrap(position.clone())));
            }
            LinkWish::Continue => {
                let game = self.current_game_mut().filter(|game| game.finish.is_none());
                let game = game.ok_or(Refusal::NoSuchGame)?;
                let message = Message::Continue(game.position(), game.hand_over());
                return Ok(link::encode_with(game.proper.puzzle(), &message));
            }
            LinkWish::Finished { id } | LinkWish::Challenge { id, .. } => id,
        };
        let solve = self.state.solves.get(id).ok_or(Refusal::NoSuchSolve)?;
        let puzzle = solve.puzzle().ok_or(Refusal::NoSuchSolve)?;
        let message = if let LinkWish::Challenge { is_reply, random, .. } = wish {
            let (score, profile) = (solve.score(), &mut self.state.profile);
            let id = *profile.friends.own.get_or_insert(random);
            let sender = Some(Sender { id, name: profile.settings.name.clone() });
            self.state.mark_changed(Key::Profile);
            Message::Challenge(Challenge { score, sender, is_reply })
        } else {
            let status = solve.daily.and_then(|date| self.state.days.status(date));
            let journal = solve.finished_lines().into_iter().next().unwrap_or_default();
            let handover = solve.spent().handover(&journal, status == Some(DayStatus::Solved));
            Message::Finished(handover, solve.epoch_ms.max(0) as u64)
        };
        Ok(link::encode_with(&puzzle, &message))
    }
}
