//! The wrapper of every record: `{"version":3,"checksum":…,"data":…}`.

use std::hint::black_box;
use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc, Table};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::versions::{self, Latest, Unreadable, VERSION};

/// Every start checks every record, so this takes 16 bytes at a step. Its table is made on first
/// use, as it would not compress in a download.
pub static CHECKSUM: LazyLock<Crc<u32, Table<16>>> =
    LazyLock::new(|| Crc::<u32, Table<16>>::new(black_box(&CRC_32_ISO_HDLC)));

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    checksum: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

pub fn seal(data: impl Serialize) -> String {
    let data = serde_json::to_string(&data).expect("stored types have only string keys");
    let checksum = CHECKSUM.checksum(data.as_bytes());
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
            if checksum == CHECKSUM.checksum(data.get().as_bytes()) =>
        {
            Ok((version, data.get()))
        }
        _ => versions::version_of(text).and(Err(Unreadable::Damaged)),
    }
}
