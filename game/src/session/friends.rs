//! Friends' results: taking them in, holding them against the player's, and keeping score.

use std::cmp::Reverse;

use litemap::LiteMap;
use serde::{Deserialize, Serialize};
use suguru_core::formats::link::{self, Challenge, Message, Name, Sender};
use ts_rs::TS;

use super::{Arrival, Session};
use crate::Refusal;
use crate::play::{Game, GameView, PuzzleId};
use crate::results::{Category, Duel, Margin, Rival, Solve};
use crate::save::Key;
use crate::small::set_of;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FriendEdit {
    Rename {
        id: u32,
        name: String,
    },
    /// Without `into`, it is the player's own other device.
    Merge {
        id: u32,
        into: Option<u32>,
    },
    /// Forgets the friend and their results.
    Remove {
        id: u32,
    },
}

/// How the player stands against one friend.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct FriendTally {
    pub id: u32,
    pub name: Option<Name>,
    pub won: usize,
    pub lost: usize,
    pub tied: usize,
    /// Their challenges that the player has not solved.
    pub open: usize,
    /// The kind of their latest duel.
    pub latest: Option<Category>,
}

impl Session {
    /// Keeps a friend's result. A link that names nobody is known for one's own by its figures.
    pub(super) fn receive(&mut self, id: &PuzzleId, challenge: Challenge) -> Arrival {
        let Challenge { score, sender, is_reply } = challenge;
        let rival = Rival { score, sender: sender.as_ref().map(|it| it.id) };
        let ties = |solve: &Solve| Margin::between(solve.score(), score) == Margin::Tie;
        let is_own = match rival.sender {
            Some(id) => self.state.profile.friends.is_own(id),
            None => {
                self.state.solves.get(id).is_some_and(ties) && !self.rivals(id).contains(&rival)
            }
        };
        if is_own {
            return Arrival::Own;
        }
        if let Some(sender) = sender {
            self.state.profile.friends.meet(sender);
            self.state.mark_changed(Key::Profile);
        }
        self.state.enter(id, rival.into());
        let (friend, name) = self.sender_of(rival);
        Arrival::Friend { rival: score, friend, name, is_reply, among: self.rivals(id).len() }
    }

    /// Friends' results on a puzzle, the best first, each under the id of its person.
    fn rivals(&self, id: &PuzzleId) -> Vec<Rival> {
        let friends = &self.state.profile.friends;
        let on_board = self.state.games.get(id).and_then(|game| game.challenge);
        let rivals = (self.state.ledger.rivals(id).chain(on_board.map(Rival::from)))
            .filter(|rival| !rival.sender.is_some_and(|id| friends.is_own(id)))
            .map(|rival| Rival { sender: rival.sender.map(|id| friends.person(id)), ..rival });
        set_of(rivals)
    }

    fn sender_of(&self, rival: Rival) -> (Option<u32>, Option<Name>) {
        let friends = &self.state.profile.friends;
        (rival.sender.map(|id| friends.person(id)), rival.sender.and_then(|id| friends.name(id)))
    }

    pub(super) fn duels(&self, solve: &Solve) -> Vec<Duel> {
        let duel = |rival: Rival| {
            let (friend, name) = self.sender_of(rival);
            Duel {
                rival: rival.score,
                friend,
                name,
                verdict: Margin::between(solve.score(), rival.score),
            }
        };
        self.rivals(&solve.id).into_iter().map(duel).collect()
    }

    /// Adds the friend to beat, while the puzzle is unsolved.
    pub(super) fn with_rival(&self, game: &Game, view: GameView) -> GameView {
        let best = self
            .rivals(&view.id)
            .first()
            .copied()
            .filter(|_| !self.state.solves.contains(&view.id));
        let Some(rival) = best else { return view };
        let (friend, name) = self.sender_of(rival);
        let sender = friend.map(|id| Sender { id, name: name.clone() });
        let message = Message::Challenge(Challenge { sender, ..rival.score.into() });
        let to_beat_code = Some(link::encode_with(game.proper.puzzle(), &message));
        GameView { challenge: Some(rival.score), challenger: name, to_beat_code, ..view }
    }

    /// Every friend, those with the latest duels first. On each puzzle their best result counts.
    pub(super) fn tallies(&self) -> Vec<FriendTally> {
        let mut all: LiteMap<u32, (Option<i64>, FriendTally)> = LiteMap::new();
        for (puzzle, _) in self.state.ledger.iter() {
            let (solve, mut counted) = (self.state.solves.get(puzzle), Vec::new());
            for Rival { score, sender } in self.rivals(puzzle) {
                let Some(id) = sender.filter(|id| !counted.contains(id)) else { continue };
                counted.push(id);
                let name = self.state.profile.friends.name(id);
                let (latest, tally) = all
                    .entry(id)
                    .or_insert((None, FriendTally { id, name, ..FriendTally::default() }));
                *match solve.map(|it| Margin::between(it.score(), score)) {
                    None => &mut tally.open,
                    Some(Margin::Tie) => &mut tally.tied,
                    Some(Margin::ByHints { won: true, .. } | Margin::ByTime { won: true, .. }) => {
                        &mut tally.won
                    }
                    Some(_) => &mut tally.lost,
                } += 1;
                if let Some(solve) = solve.filter(|it| Some(it.epoch_ms) > *latest) {
                    (*latest, tally.latest) = (Some(solve.epoch_ms), Some(solve.category));
                }
            }
        }
        let mut all: Vec<_> = all.into_tuple_vec();
        tiny_sort::stable::sort_by_key(&mut all, |&(_, (latest, _))| Reverse(latest));
        all.into_iter().map(|(_, (_, tally))| tally).collect()
    }

    pub(super) fn edit_friend(&mut self, edit: FriendEdit) -> Result<(), Refusal> {
        let friends = &mut self.state.profile.friends;
        match edit {
            FriendEdit::Rename { id, name } => {
                let name = Some(Name::new(&name).or(Err(Refusal::BadName))?);
                friends.known.entry(friends.person(id)).or_default().name = name;
            }
            FriendEdit::Merge { id, into: Some(into) } => friends.merge(id, into),
            FriendEdit::Merge { id, into: None } => match friends.own {
                Some(own) => friends.merge(id, own),
                None => {
                    friends.own = Some(friends.person(id));
                    friends.known.remove(&friends.person(id));
                }
            },
            FriendEdit::Remove { id } => {
                self.state.ledger.forget(|sender| friends.person(sender) == id);
                friends.remove(id);
                self.state.mark_changed(Key::Ledger);
            }
        }
        self.state.mark_changed(Key::Profile);
        Ok(())
    }
}
