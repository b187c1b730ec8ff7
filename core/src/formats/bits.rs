//! Bits written as letters and digits.
//!
//! Sixty characters stand for six bits each, and the last two for `11110` and `11111`. That is a
//! complete prefix code, so it needs no long division and wastes almost nothing.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const FIRST_SHORT: u32 = 60;

#[derive(Default)]
pub(super) struct BitWriter(Vec<bool>);

impl BitWriter {
    pub fn flag(&mut self, bit: bool) {
        self.0.push(bit);
    }

    pub fn number(&mut self, value: u32, width: u32) {
        self.0.extend(high_bit_first(value, width));
    }

    /// A 0, or a 1 and the value.
    pub fn optional(&mut self, value: Option<u32>, width: u32) {
        self.flag(value.is_some());
        value.into_iter().for_each(|value| self.number(value, width));
    }

    /// The last character is filled up with zeros.
    pub fn into_text(self) -> String {
        let mut bits = self.0.into_iter().peekable();
        let mut text = String::new();
        while bits.peek().is_some() {
            let mut next = || u32::from(bits.next().unwrap_or(false));
            let five = (0..5).fold(0, |value, _| value << 1 | next());
            let index = if five << 1 >= FIRST_SHORT { five + 30 } else { five << 1 | next() };
            text.push(char::from(ALPHABET[index as usize]));
        }
        text
    }
}

pub(super) struct BitReader(std::vec::IntoIter<bool>);

impl BitReader {
    pub fn new(text: &str) -> Option<BitReader> {
        let mut bits = Vec::new();
        for byte in text.bytes() {
            let index = ALPHABET.iter().position(|&letter| letter == byte)? as u32;
            let (value, width) = if index >= FIRST_SHORT { (index - 30, 5) } else { (index, 6) };
            bits.extend(high_bit_first(value, width));
        }
        Some(BitReader(bits.into_iter()))
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.next()
    }

    /// `None` if the bits end, as everywhere here.
    pub fn optional(&mut self, width: u32) -> Option<Option<u32>> {
        if self.flag()? { self.number(width).map(Some) } else { Some(None) }
    }

    pub fn number(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u32::from(self.flag()?)))
    }
}

pub(super) fn high_bit_first(value: u32, width: u32) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |place| value >> place & 1 == 1)
}

/// `value` in base 62, with leading zeros up to `length` characters.
pub(super) fn base62(value: u32, length: usize) -> String {
    let digit = |place: usize| u64::from(value) / 62u64.pow(place as u32) % 62;
    (0..length).rev().map(|place| char::from(ALPHABET[digit(place) as usize])).collect()
}
