use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, Placement};

/// A number that a cell can hold: 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Digit(NonZeroU8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a number from 1 to 9")]
pub struct NotADigit(pub u8);

impl Digit {
    pub const ONE: Digit = Digit(NonZeroU8::MIN);

    #[inline]
    pub const fn new(number: u8) -> Option<Digit> {
        match NonZeroU8::new(number) {
            Some(number) if number.get() <= 9 => Some(Digit(number)),
            _ => None,
        }
    }

    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// 0 for the number 1, for tables with an entry a number.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl TryFrom<u8> for Digit {
    type Error = NotADigit;

    fn try_from(number: u8) -> Result<Digit, NotADigit> {
        Digit::new(number).ok_or(NotADigit(number))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of numbers. In JSON it is a bit mask whose lowest bit is the number 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(from = "u16")]
pub struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: DigitSet = DigitSet(0);
    pub const ALL: DigitSet = DigitSet::up_to(9);

    /// The numbers 1 to `size`.
    #[inline]
    pub const fn up_to(size: usize) -> DigitSet {
        DigitSet((1 << size) - 1)
    }

    #[inline]
    pub const fn only(digit: Digit) -> DigitSet {
        DigitSet(1 << digit.index())
    }

    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & DigitSet::only(digit).0 != 0
    }

    /// Whether the sets share a number.
    #[inline]
    pub const fn meets(self, other: DigitSet) -> bool {
        self.0 & other.0 != 0
    }

    /// Each of the numbers as a candidate of `cell`.
    #[inline]
    pub fn at(self, cell: Cell) -> impl Iterator<Item = Placement> + Clone {
        self.iter().map(move |digit| Placement { cell, digit })
    }

    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= DigitSet::only(digit);
    }

    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= DigitSet::only(digit);
    }

    /// The smallest number.
    #[inline]
    pub const fn first(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as u8 + 1)
    }

    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The number, if the set holds exactly one.
    #[inline]
    pub const fn single(self) -> Option<Digit> {
        if self.has_several() { None } else { self.first() }
    }

    /// The numbers in rising order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl From<u16> for DigitSet {
    #[inline]
    fn from(bits: u16) -> DigitSet {
        DigitSet(bits) & DigitSet::ALL
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> DigitSet {
        digits.into_iter().fold(DigitSet::EMPTY, |set, digit| set | DigitSet::only(digit))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $combine:expr) => {
        impl $op for DigitSet {
            type Output = DigitSet;

            #[inline]
            fn $method(self, other: DigitSet) -> DigitSet {
                DigitSet($combine(self.0, other.0))
            }
        }

        impl $assign for DigitSet {
            #[inline]
            fn $assign_method(&mut self, other: DigitSet) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, u16::bitor);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u16::bitand);
set_operator!(Sub::sub, SubAssign::sub_assign, without);

#[inline]
const fn without(bits: u16, unwanted: u16) -> u16 {
    bits & !unwanted
}
