//! Their tables are made on first use, as they would not compress in a download.

use std::hint::black_box;
use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, CRC_64_XZ, Crc, Table};

/// Every start checks every record, so this takes 16 bytes at a step.
pub static CRC_32: LazyLock<Crc<u32, Table<16>>> =
    LazyLock::new(|| Crc::<u32, Table<16>>::new(black_box(&CRC_32_ISO_HDLC)));

pub static CRC_64: LazyLock<Crc<u64>> = LazyLock::new(|| Crc::<u64>::new(black_box(&CRC_64_XZ)));
