use std::ops::{BitOr, Range};

use super::Touch;

const ROWS: u64 = u32::MAX as u64;

/// The rows and the columns that some cells lie in, a bit each. It answers "does this cell touch
/// all of those?" without a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Footprint(u64);

impl Footprint {
    /// Where no cell of any board reaches.
    pub const OUT_OF_REACH: Footprint = Footprint::at(31, 31);

    pub const fn at(row: usize, column: usize) -> Footprint {
        Footprint(1 << row | 1 << (32 + column))
    }

    #[inline]
    pub const fn lies_within(self, other: Footprint) -> bool {
        self.0 & !other.0 == 0
    }

    /// From the first row to the last, and the same for the columns.
    #[inline]
    pub fn span(self) -> [Range<usize>; 2] {
        let span =
            |lines: u32| lines.trailing_zeros() as usize..32 - lines.leading_zeros() as usize;
        [span(self.0 as u32), span((self.0 >> 32) as u32)]
    }

    #[inline]
    fn moved_along(self, lines: u64) -> Footprint {
        let moving = self.0 & lines;
        Footprint(self.0 & !lines | (moving << 1 | moving >> 1) & lines)
    }
}

impl Touch for Footprint {
    #[inline]
    fn sideways(self) -> Footprint {
        self.moved_along(!ROWS)
    }

    #[inline]
    fn up_and_down(self) -> Footprint {
        self.moved_along(ROWS)
    }
}

impl BitOr for Footprint {
    type Output = Footprint;

    #[inline]
    fn bitor(self, other: Footprint) -> Footprint {
        Footprint(self.0 | other.0)
    }
}
