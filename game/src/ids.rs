//! A live enum's value is stored as its name in the API, which never changes.

use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

pub fn id_of(value: impl Serialize) -> String {
    match serde_json::to_value(value) {
        Ok(serde_json::Value::String(id)) => id,
        _ => unreachable!("only enums without fields are stored by name"),
    }
}

/// None for a name that this build does not know, which must cost nothing but that one value.
pub fn from_id<T: DeserializeOwned>(id: &str) -> Option<T> {
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(id)).ok()
}
