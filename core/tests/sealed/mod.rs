//! A link's checksum, worked out apart from the code under test.

pub const LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Adds the checksum as docs/formats.md describes it.
pub fn sealed(body: &str) -> String {
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body.as_bytes()) as usize;
    let digit = |place| char::from(LETTERS.as_bytes()[sum / 62usize.pow(place) % 62]);
    body.chars().chain((0..6).rev().map(digit)).collect()
}
