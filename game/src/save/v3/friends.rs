//! The friends, in the record `profile`.

use serde::{Deserialize, Serialize};
use suguru_core::formats::link::Name;

use crate::results::{self, Friend};

#[derive(Default, Serialize, Deserialize)]
pub struct Friends {
    own: Option<u32>,
    /// Each with an id, a name, and the id that it is the same as.
    known: Vec<(u32, Option<String>, Option<u32>)>,
}

impl From<&results::Friends> for Friends {
    fn from(live: &results::Friends) -> Friends {
        let row = |(&id, Friend { name, same_as }): (_, &Friend)| {
            (id, name.as_ref().map(|it| it.as_str().to_owned()), *same_as)
        };
        Friends { own: live.own, known: live.known.iter().map(row).collect() }
    }
}

impl Friends {
    pub fn live(self) -> results::Friends {
        let mut friends = results::Friends { own: self.own, ..Default::default() };
        for (id, name, same_as) in self.known {
            let name = name.and_then(|it| Name::new(&it).ok());
            friends.known.insert(id, Friend { name, same_as });
        }
        friends
    }
}
