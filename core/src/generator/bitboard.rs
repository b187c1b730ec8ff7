use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use super::dice::Dice;
use super::patch::Patch;
use crate::{Cell, Touch};

/// A set of cells on a board of up to 15×15, so that one operation looks at all of them. A row is
/// 16 bits, the last always clear, which keeps a shift from wrapping into the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard([u64; 4]);

const STRIDE: usize = 16;

impl Bitboard {
    pub const EMPTY: Bitboard = Bitboard([0; 4]);

    /// The cells of a rectangle for whose row and column `has` is true.
    pub fn of(width: usize, height: usize, has: &dyn Fn(usize, usize) -> bool) -> Bitboard {
        let mut words = [0; 4];
        for row in 0..height {
            for column in 0..width {
                words[row / 4] |= u64::from(has(row, column)) << (row % 4 * STRIDE + column);
            }
        }
        Bitboard(words)
    }

    /// Its cells on a board of this width.
    pub fn on_board(self, width: usize) -> impl Iterator<Item = Cell> {
        self.cells().map(move |(row, column)| Cell::new(row * width + column))
    }

    #[inline]
    fn only(bit: usize) -> Bitboard {
        Bitboard(from_fn(|word| u64::from(word == bit / 64) << (bit % 64)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn meets(self, other: Bitboard) -> bool {
        !(self & other).is_empty()
    }

    /// Each cell as its row and column, in reading order.
    fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        self.bits().map(|bit| (bit / STRIDE, bit % STRIDE))
    }

    #[inline]
    fn bits(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * 64 + bit)
        })
    }

    /// One of the cells, at random.
    #[inline]
    pub fn pick(self, dice: &mut Dice) -> Option<Bitboard> {
        self.bits().nth(dice.below(self.len()) as usize).map(Bitboard::only)
    }

    #[inline]
    pub fn left(self) -> Bitboard {
        Bitboard(self.0.map(|word| word >> 1))
    }

    #[inline]
    pub fn right(self) -> Bitboard {
        Bitboard(self.0.map(|word| word << 1))
    }

    #[inline]
    pub fn up(self) -> Bitboard {
        let [a, b, c, d] = self.0;
        Bitboard([a >> 16 | b << 48, b >> 16 | c << 48, c >> 16 | d << 48, d >> 16])
    }

    #[inline]
    pub fn down(self) -> Bitboard {
        let [a, b, c, d] = self.0;
        Bitboard([a << 16, b << 16 | a >> 48, c << 16 | b >> 48, d << 16 | c >> 48])
    }

    /// The top left corners of the 2×2 blocks that lie wholly in the set.
    #[inline]
    pub fn blocks_within(self) -> Bitboard {
        let pairs = self & self.left();
        pairs & pairs.up()
    }

    /// The top left corners of the 2×2 blocks that have a cell in the set.
    #[inline]
    pub fn blocks_met(self) -> Bitboard {
        let pairs = self | self.left();
        pairs | pairs.up()
    }

    /// Those of these cells that lie in the fewest of `sets`, which number at most seven.
    pub fn in_fewest(self, sets: &[Bitboard]) -> Bitboard {
        // A three-bit counter for every cell at once.
        let mut counter = [Bitboard::EMPTY; 3];
        for &set in sets {
            let mut carry = set;
            for bit in &mut counter {
                (*bit, carry) = ((*bit | carry) - (*bit & carry), *bit & carry);
            }
        }
        let prefer_clear =
            |best: Bitboard, &bit| if (best - bit).is_empty() { best } else { best - bit };
        counter.iter().rev().fold(self, prefer_clear)
    }
}

/// The place of a [`Patch`] on the board. It may hang over the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The row and column just past the window, which are never negative.
    bottom: usize,
    right: usize,
}

impl Window {
    /// A window with `cell` in one of its four middle cells.
    pub fn around(cell: Bitboard, dice: &mut Dice) -> Window {
        let (row, column) = cell.cells().next().unwrap_or_default();
        let mut past = |middle| middle + Patch::SIDE / 2 + dice.below(2) as usize;
        Window { bottom: past(row), right: past(column) }
    }

    fn board_row(self, row: usize) -> Option<usize> {
        (self.bottom + row).checked_sub(Patch::SIDE).filter(|&row| row < STRIDE)
    }

    pub fn to_patch(self, cells: Bitboard) -> Patch {
        let bits = |row: usize| u64::from((cells.0[row / 4] >> (row % 4 * STRIDE)) as u16);
        let cut = |row| (bits(row) << Patch::SIDE >> self.right) as u8;
        Patch::from_rows(from_fn(|row| self.board_row(row).map_or(0, cut)))
    }

    pub fn to_board(self, patch: Patch) -> Bitboard {
        let mut words = [0; 4];
        for (row, bits) in patch.rows().into_iter().enumerate() {
            if let Some(row) = self.board_row(row) {
                words[row / 4] |=
                    u64::from(bits) << self.right >> Patch::SIDE << (row % 4 * STRIDE);
            }
        }
        Bitboard(words)
    }
}

impl Touch for Bitboard {
    #[inline]
    fn sideways(self) -> Bitboard {
        self.left() | self.right()
    }

    #[inline]
    fn up_and_down(self) -> Bitboard {
        self.up() | self.down()
    }
}

impl BitOr for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitor(self, other: Bitboard) -> Bitboard {
        Bitboard(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitand(self, other: Bitboard) -> Bitboard {
        Bitboard(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn sub(self, other: Bitboard) -> Bitboard {
        Bitboard(from_fn(|word| self.0[word] & !other.0[word]))
    }
}
