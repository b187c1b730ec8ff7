//! Who is who among the senders of challenges.

use litemap::LiteMap;
use suguru_core::formats::link::{Name, Sender};

/// By the id that each sends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friends {
    /// The player's own, from their first challenge on.
    pub own: Option<u32>,
    pub known: LiteMap<u32, Friend>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friend {
    pub name: Option<Name>,
    /// It is another device of this friend, or of the player. That one is the same as nobody.
    pub same_as: Option<u32>,
}

impl Friends {
    /// The one id by which a person is known here.
    pub fn person(&self, id: u32) -> u32 {
        self.known.get(&id).and_then(|friend| friend.same_as).unwrap_or(id)
    }

    pub fn is_own(&self, id: u32) -> bool {
        Some(self.person(id)) == self.own
    }

    pub fn name(&self, id: u32) -> Option<Name> {
        self.known.get(&self.person(id))?.name.clone()
    }

    /// A link gives a name to a friend without one, and never changes it.
    pub fn meet(&mut self, Sender { id, name }: Sender) {
        if !self.is_own(id) {
            let friend = self.known.entry(self.person(id)).or_default();
            friend.name = friend.name.take().or(name);
        }
    }

    pub fn merge(&mut self, one: u32, into: u32) {
        let (one, into, name) = (self.person(one), self.person(into), self.name(one));
        if one == into || self.is_own(one) {
            return;
        }
        self.known.entry(one).or_default();
        for (&id, friend) in self.known.iter_mut() {
            if friend.same_as.unwrap_or(id) == one {
                *friend = Friend { name: None, same_as: Some(into) };
            }
        }
        self.meet(Sender { id: into, name });
    }

    pub fn remove(&mut self, person: u32) {
        self.known.retain(|&id, friend| friend.same_as.unwrap_or(id) != person);
    }

    /// With all that a backup of the same player knows besides.
    pub fn joined(&self, backup: &Friends) -> Friends {
        let mut all = Friends { own: self.own.or(backup.own), known: self.known.clone() };
        if let Some(own) = all.own {
            all.known.remove(&own);
            backup.own.into_iter().for_each(|other| all.merge(other, own));
        }
        for (&id, friend) in backup.known.iter() {
            match friend.same_as {
                None => all.meet(Sender { id, name: friend.name.clone() }),
                Some(into) => all.merge(id, into),
            }
        }
        all
    }
}
