//! A code that is accepted must be the very code of what it was read as.
#![no_main]

use crc::{CRC_32_ISO_HDLC, Crc};
use libfuzzer_sys::fuzz_target;
use suguru_core::Budget;
use suguru_core::diagnosis::diagnose;
use suguru_core::formats::{link, read};

const LETTERS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// Version 2 and a 3×2 puzzle but for its last bit, so that the input reaches the sections.
const PUZZLE: &str = "269H9b";

fn letter(value: usize) -> char {
    LETTERS[value % LETTERS.len()].into()
}

/// With a true checksum the input reaches the payload's reader.
fn sealed(body: &str) -> String {
    let sum = CRC.checksum(body.as_bytes()) as usize;
    body.chars().chain((0..6).rev().map(|place| letter(sum / 62usize.pow(place)))).collect()
}

fuzz_target!(|bytes: &[u8]| {
    let body: String = bytes.iter().map(|&byte| letter(byte.into())).collect();
    let sections = sealed(&format!("{PUZZLE}{body}"));
    for code in [String::from_utf8_lossy(bytes).into_owned(), sealed(&body), sections] {
        let Ok(shared) = link::decode(&code) else { continue };
        assert_eq!(shared.code(), code);
        assert_eq!(read(&link::app_link(&code)).as_ref(), Ok(&shared));
        diagnose(&shared.puzzle, &mut Budget::new(5_000));
    }
});
