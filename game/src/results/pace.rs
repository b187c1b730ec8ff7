//! Where a solve's time went, at one letter a cell.

use suguru_core::{Grid, Layout};

const LAST_STEP: u8 = b'z' - b'a';
/// The block picture has at most this many blocks a side, and this many shades.
const BLOCKS: usize = 4;
const SHADES: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pace {
    pub longest_ms: u32,
    /// From `a` for no wait to `z` for the longest, on a scale of square roots. A capital marks a
    /// cell that had its number during the longest wait.
    pub letters: String,
}

impl Pace {
    /// None if no time was counted.
    pub fn of(cell_ms: &[u32], stalled_at: Option<&Grid>) -> Option<Pace> {
        let longest_ms = cell_ms.iter().copied().max().filter(|&ms| ms > 0)?;
        let mut filled = stalled_at.into_iter().flat_map(Grid::iter);
        let letter = |&ms: &u32| {
            let squared = u64::from(ms) * u64::from(LAST_STEP).pow(2) / u64::from(longest_ms);
            let first = if filled.next().flatten().is_some() { b'A' } else { b'a' };
            char::from(first + squared.isqrt() as u8)
        };
        Some(Pace { longest_ms, letters: cell_ms.iter().map(letter).collect() })
    }

    pub fn fits(&self, layout: &Layout) -> bool {
        self.letters.len() == layout.area()
            && self.letters.bytes().all(|letter| letter.is_ascii_alphabetic())
    }

    /// The longest wait is exact, and the others are rounded down.
    pub fn cell_ms(&self) -> Vec<u32> {
        let ms = |letter: u8| {
            let step = u64::from(letter.to_ascii_lowercase() - b'a');
            (u64::from(self.longest_ms) * step * step / u64::from(LAST_STEP).pow(2)) as u32
        };
        self.letters.bytes().map(ms).collect()
    }

    /// The board during the longest wait.
    pub fn stalled_at(&self, solution: &Grid) -> Grid {
        let mut numbers = Grid::empty(solution.len());
        for number in solution.placements() {
            let letter = self.letters.as_bytes()[number.cell];
            numbers[number.cell] = letter.is_ascii_uppercase().then_some(number.digit);
        }
        numbers
    }

    /// Rows of blocks, each from 0 for quick to 3 for the slowest part of the board.
    pub fn blocks(&self, layout: &Layout) -> Vec<Vec<u8>> {
        let (columns, rows) = (BLOCKS.min(layout.width()), BLOCKS.min(layout.height()));
        let mut sums = vec![(0, 0); columns * rows];
        let cell_ms = self.cell_ms();
        for cell in layout.cells() {
            let row = layout.row(cell) * rows / layout.height();
            let column = layout.column(cell) * columns / layout.width();
            let (total_ms, cells) = &mut sums[row * columns + column];
            *total_ms += u64::from(cell_ms[cell]);
            *cells += 1;
        }
        let means: Vec<u64> =
            sums.iter().map(|&(total_ms, cells)| total_ms / u64::max(cells, 1)).collect();
        let slowest = means.iter().copied().max().unwrap_or(0);
        let shade = |&ms: &u64| (ms * SHADES / (slowest + 1)) as u8;
        means.chunks(columns).map(|row| row.iter().map(shade).collect()).collect()
    }
}
