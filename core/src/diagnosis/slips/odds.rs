//! How unlikely a slip is. Costs add up, and ten more stands for ten times less likely.

use super::SlipKind;
use crate::logic::grade;
use crate::{Layout, MAX_REGION_SIZE, Puzzle};

/// The cost of a region of 1 to 9 cells, in each way that setters cut their grids. The first three
/// follow published puzzles with regions of up to five, six and seven cells.
const STYLES: [[u32; MAX_REGION_SIZE]; 4] = [
    [13, 15, 15, 8, 1, 40, 45, 50, 50],
    [13, 16, 11, 7, 5, 4, 40, 45, 50],
    [13, 15, 12, 10, 8, 7, 4, 40, 45],
    [13, 15, 13, 12, 11, 10, 9, 8, 8],
];

/// How many regions there are of each size, from 0 up.
#[derive(Clone, Copy)]
pub(super) struct Sizes([i32; MAX_REGION_SIZE + 1]);

impl Sizes {
    pub fn of(layout: &Layout) -> Sizes {
        let mut sizes = Sizes(Default::default());
        layout.regions().for_each(|region| sizes.resize(0, layout.cells_of(region).len()));
        sizes
    }

    pub fn resize(&mut self, from: usize, to: usize) {
        self.0[from] -= 1;
        self.0[to] += 1;
    }

    /// The cost in the style that suits these sizes best.
    pub fn cost(self) -> u32 {
        let in_style = |style: [u32; MAX_REGION_SIZE]| {
            self.0[1..].iter().zip(style).map(|(&count, cost)| count as u32 * cost).sum()
        };
        STYLES.map(in_style).into_iter().min().unwrap_or(0)
    }
}

/// A clue is often skipped, but where one is, dozens of others would serve as well.
pub(super) fn of_kind(kind: SlipKind) -> u32 {
    match kind {
        SlipKind::MissingWall | SlipKind::WrongRegion | SlipKind::ExtraWall => 0,
        SlipKind::WrongClue => 1,
        SlipKind::ExtraClue | SlipKind::MisplacedClue => 8,
        SlipKind::MissingClue => 12,
    }
}

/// A slip of a wall is the less likely, the more of the drawn regions it concerns.
pub(super) fn of_donors(regions: u32) -> u32 {
    4 * regions.saturating_sub(1)
}

/// Setters make puzzles for people, and a grid that is proper by chance is often past them.
pub(super) fn of_difficulty(puzzle: &Puzzle) -> u32 {
    if grade(puzzle).is_some() { 0 } else { 5 }
}
