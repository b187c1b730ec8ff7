use std::ops::{BitAnd, BitOr, Sub};

use super::dice::Dice;
use crate::Touch;

/// A set of cells in an 8×8 window on the board. It fits one machine word, which makes trying a
/// region several times cheaper than on a whole [`Bitboard`](super::bitboard::Bitboard).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch(u64);

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

impl Patch {
    pub const SIDE: usize = 8;
    pub const EMPTY: Patch = Patch(0);
    /// The cells whose neighbours are all in the window.
    pub const INNER: Patch = Patch(0x007e_7e7e_7e7e_7e00);

    pub fn from_rows(rows: [u8; Patch::SIDE]) -> Patch {
        Patch(u64::from_le_bytes(rows))
    }

    pub fn rows(self) -> [u8; Patch::SIDE] {
        self.0.to_le_bytes()
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn meets(self, other: Patch) -> bool {
        self.0 & other.0 != 0
    }

    /// One of the cells of a set that has some: the nearest to a random place, looking forwards or
    /// backwards. That is cheaper than a fair draw, and favours no side.
    #[inline]
    pub fn pick(self, dice: &mut Dice) -> Patch {
        let roll = dice.below(128);
        let turned = self.0.rotate_right(roll % 64);
        let (first, last) = (turned.trailing_zeros(), 63 ^ turned.leading_zeros());
        Patch(1u64.rotate_left(roll % 64 + if roll < 64 { first } else { last }))
    }

    /// Whether a set of inner cells has a 2×2 block.
    #[inline]
    pub fn has_block(self) -> bool {
        let pairs = self.0 & self.0 >> 1;
        pairs & pairs >> 8 != 0
    }

    /// Whether a connected set of inner cells lies in one row or one column.
    #[inline]
    pub fn is_straight(self) -> bool {
        self.0 & self.0 >> 1 == 0 || self.0 & self.0 >> 8 == 0
    }
}

impl Touch for Patch {
    #[inline]
    fn sideways(self) -> Patch {
        Patch((self.0 & !FIRST_COLUMN) >> 1 | (self.0 << 1 & !FIRST_COLUMN))
    }

    #[inline]
    fn up_and_down(self) -> Patch {
        Patch(self.0 << 8 | self.0 >> 8)
    }
}

impl BitOr for Patch {
    type Output = Patch;

    #[inline]
    fn bitor(self, other: Patch) -> Patch {
        Patch(self.0 | other.0)
    }
}

impl BitAnd for Patch {
    type Output = Patch;

    #[inline]
    fn bitand(self, other: Patch) -> Patch {
        Patch(self.0 & other.0)
    }
}

impl Sub for Patch {
    type Output = Patch;

    #[inline]
    fn sub(self, other: Patch) -> Patch {
        Patch(self.0 & !other.0)
    }
}
