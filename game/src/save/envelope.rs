//! The wrapper of every record: `{"version":3,"checksum":…,"data":…}`.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::versions::{self, Latest, Unreadable, VERSION};
use crate::checksums::CRC_32;

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    checksum: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

pub fn seal(data: impl Serialize) -> String {
    let data = serde_json::to_string(&data).expect("stored types have only string keys");
    let checksum = CRC_32.checksum(data.as_bytes());
    format!(r#"{{"version":{VERSION},"checksum":{checksum},"data":{data}}}"#)
}

/// The data, upgraded if it is of an earlier version.
pub fn open<T: Latest>(text: &str) -> Result<T, Unreadable> {
    let (version, data) = unwrap(text)?;
    versions::read(version, data)
}

fn unwrap(text: &str) -> Result<(u32, &str), Unreadable> {
    match serde_json::from_str(text) {
        Ok(Envelope { version, checksum, data })
            if checksum == CRC_32.checksum(data.get().as_bytes()) =>
        {
            Ok((version, data.get()))
        }
        _ => versions::version_of(text).and(Err(Unreadable::Damaged)),
    }
}
