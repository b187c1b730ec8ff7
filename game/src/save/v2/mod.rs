//! Version 2, which is written today. Each file holds a record's plain types, their upgrade from
//! version 1, and the way to and from the live types. A part that has not changed is version 1's.

mod backup;
mod board;
mod days;
mod draft;
mod game;
mod ledger;
mod profile;
mod solves;

use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

pub use backup::Backup;
pub use days::Days;
pub use draft::Draft;
pub use game::Game;
pub use ledger::Ledger;
pub use profile::Profile;
pub use solves::Solves;

/// A live enum's value is stored as its name in the API, which never changes.
fn id_of(value: impl Serialize) -> String {
    match serde_json::to_value(value) {
        Ok(serde_json::Value::String(id)) => id,
        _ => unreachable!("only enums without fields are stored by name"),
    }
}

/// None for a name that this build does not know, which must cost nothing but that one value.
fn from_id<T: DeserializeOwned>(id: &str) -> Option<T> {
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(id)).ok()
}

fn each<A, B: From<A>>(items: impl IntoIterator<Item = A>) -> Vec<B> {
    items.into_iter().map(B::from).collect()
}
