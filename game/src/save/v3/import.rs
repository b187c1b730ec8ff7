//! The record `import`: what the last import changed, so that it can be undone after a restart.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::profile::PutAside;
use super::{Account, Friends, Game, Kept, Pack, Solve};
use crate::ids::{from_id, id_of};
use crate::play::PuzzleId;
use crate::print::PackId;
use crate::save::{item, v1};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Import {
    pub epoch_ms: i64,
    /// Each item as it was, with a checksum of how the import left it.
    pub items: Vec<(Item, u32)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Item {
    Game(String, Option<Box<Game>>),
    Solve(String, Option<Box<Solve>>),
    Day(NaiveDate, Option<bool>),
    Account(String, Option<Account>),
    Lesson(String, Option<u32>),
    PutAside(PutAside),
    Friends(Friends),
    Setting(String, Value),
    Draft(v1::Draft),
    Pack(u64, Option<Pack>),
    Kept(String, Option<Kept>),
}

impl From<&item::Item> for Item {
    fn from(live: &item::Item) -> Item {
        let name = |id: &PuzzleId| id.as_str().to_owned();
        match live {
            item::Item::Game(id, game) => {
                Item::Game(name(id), game.as_deref().map(|game| Box::new(game.into())))
            }
            item::Item::Solve(id, solve) => {
                Item::Solve(name(id), solve.as_ref().map(|solve| Box::new(solve.into())))
            }
            item::Item::Day(date, on_time) => Item::Day(*date, *on_time),
            item::Item::Account(id, it) => Item::Account(name(id), it.as_ref().map(Account::from)),
            item::Item::Lesson(topic, count) => Item::Lesson(id_of(topic), *count),
            item::Item::UnknownLesson(id, count) => Item::Lesson(id.clone(), *count),
            item::Item::PutAside(cards) => Item::PutAside(cards.iter().collect()),
            item::Item::Friends(friends) => Item::Friends(friends.into()),
            item::Item::Setting(name, value) => Item::Setting(name.clone(), value.clone()),
            item::Item::Pack(id, pack) => Item::Pack(id.0, pack.as_ref().map(Pack::from)),
            item::Item::Kept(id, kept) => Item::Kept(name(id), kept.as_ref().map(Kept::from)),
            item::Item::Draft(draft) => Item::Draft(draft.into()),
        }
    }
}

impl Item {
    /// None unless it holds together.
    pub fn live(self) -> Option<item::Item> {
        Some(match self {
            Item::Game(id, None) => item::Item::Game(PuzzleId::named(&id), None),
            Item::Game(_, Some(game)) => {
                let game = game.live()?;
                item::Item::Game(game.id(), Some(Box::new(game)))
            }
            Item::Solve(id, None) => item::Item::Solve(PuzzleId::named(&id), None),
            Item::Solve(_, Some(solve)) => {
                let solve = solve.live();
                item::Item::Solve(solve.id.clone(), Some(solve))
            }
            Item::Day(date, on_time) => item::Item::Day(date, on_time),
            Item::Account(id, it) => {
                item::Item::Account(PuzzleId::named(&id), it.map(Account::live))
            }
            Item::Lesson(id, count) => match from_id(&id) {
                Some(topic) => item::Item::Lesson(topic, count),
                None => item::Item::UnknownLesson(id, count),
            },
            Item::PutAside(cards) => item::Item::PutAside(cards.into_iter().collect()),
            Item::Friends(friends) => item::Item::Friends(friends.live()),
            Item::Setting(name, value) => item::Item::Setting(name, value),
            Item::Pack(id, None) => item::Item::Pack(PackId(id), None),
            Item::Pack(_, Some(pack)) => {
                let pack = pack.live()?;
                item::Item::Pack(pack.id(), Some(pack))
            }
            Item::Kept(id, None) => item::Item::Kept(PuzzleId::named(&id), None),
            Item::Kept(_, Some(kept)) => {
                let (id, kept) = kept.live()?;
                item::Item::Kept(id, Some(kept))
            }
            Item::Draft(draft) => item::Item::Draft(draft.live()?),
        })
    }
}
