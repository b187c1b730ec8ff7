//! What outlives a puzzle's game: the clock and help of one that was deleted, and friends' results.

use litemap::LiteMap;

use super::Rival;
use crate::play::{PuzzleId, Spent};
use crate::small::set_of;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub spent: Spent,
    /// The best first, each once.
    pub rivals: Vec<Rival>,
}

/// An account only grows, unless a friend is forgotten, so the order in which things are entered is no matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger(LiteMap<PuzzleId, Account>);

impl From<Spent> for Account {
    fn from(spent: Spent) -> Account {
        Account { spent, rivals: Vec::new() }
    }
}

impl From<Rival> for Account {
    fn from(rival: Rival) -> Account {
        Account { spent: Spent::default(), rivals: [rival].into() }
    }
}

impl Ledger {
    /// Adds to a puzzle's account, and says whether that changed anything.
    pub fn add(&mut self, id: &PuzzleId, more: Account) -> bool {
        let before = self.0.get(id).cloned().unwrap_or_default();
        let after = Account {
            spent: before.spent.max(more.spent),
            rivals: set_of(more.rivals.into_iter().chain(before.rivals.clone())),
        };
        let grows = after != before;
        if grows {
            self.0.insert(id.clone(), after);
        }
        grows
    }

    pub fn get(&self, id: &PuzzleId) -> Option<&Account> {
        self.0.get(id)
    }

    pub fn remove(&mut self, id: &PuzzleId) {
        self.0.remove(id);
    }

    /// Drops the results of these senders.
    pub fn forget(&mut self, is_forgotten: impl Fn(u32) -> bool) {
        for (_, account) in self.0.iter_mut() {
            account.rivals.retain(|rival| !rival.sender.is_some_and(&is_forgotten));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&PuzzleId, &Account)> {
        self.0.iter()
    }

    pub fn spent(&self, id: &PuzzleId) -> Spent {
        self.0.get(id).map(|account| account.spent).unwrap_or_default()
    }

    /// The best first.
    pub fn rivals(&self, id: &PuzzleId) -> impl Iterator<Item = Rival> {
        self.0.get(id).into_iter().flat_map(|account| account.rivals.iter().copied())
    }
}
