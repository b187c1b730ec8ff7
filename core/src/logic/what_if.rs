//! `what_if`: suppose one of a cell's two candidates and follow singles. At a dead end, the cell
//! loses the supposed candidate.

use super::deduction::{Deduction, Refutation};
use super::singles::{self, Single};
use super::{Candidates, DeadEnd, Technique, trail};
use crate::{Placement, Region};

/// No what-if on the hint path of a generated puzzle has more forced numbers than this.
pub const LONGEST_FAIR_CHAIN: usize = 10;

/// The candidates that a what-if may suppose.
pub fn suppositions(position: &Candidates) -> impl Iterator<Item = Placement> {
    let cells = position.layout().cells().filter(|&cell| position.get(cell).len() == 2);
    cells.flat_map(|cell| position.get(cell).at(cell))
}

/// Places singles in the regions that have changed, in waves, so that the nearest come first. It
/// reports each region that it looks at and each number, and stops after the wave that takes it
/// past `limit` numbers.
#[inline]
pub fn follow_singles(
    position: &mut Candidates,
    limit: usize,
    mut looked_at: impl FnMut(Region),
    mut placed: impl FnMut(Single),
) -> Result<(), DeadEnd> {
    let mut count = 0;
    while count <= limit {
        let mut wave = position.take_changed();
        if wave.is_empty() {
            break;
        }
        while let Some(region) = wave.pop() {
            if position.missing(region).is_empty() {
                continue;
            }
            looked_at(region);
            let lone = position.lone_digits(region)?;
            for &cell in position.layout().cells_of(region) {
                if let Some(single) = singles::at(position, cell, lone) {
                    position.place(single.number);
                    placed(single);
                    count += 1;
                }
            }
        }
    }
    Ok(())
}

/// Tries suppositions one after another on a scratch copy of the position.
pub struct Supposer<'a> {
    scratch: Candidates<'a>,
    forced: Vec<Single>,
}

impl<'a> Supposer<'a> {
    pub fn new(position: &Candidates<'a>) -> Supposer<'a> {
        Supposer { scratch: position.clone(), forced: Vec::new() }
    }

    fn follow(&mut self, position: &Candidates<'a>, supposed: Placement, limit: usize) -> bool {
        self.scratch.clone_from(position);
        self.scratch.place(supposed);
        self.forced.clear();
        follow_singles(&mut self.scratch, limit, |_| {}, |single| self.forced.push(single)).is_err()
    }

    /// Whether singles lead from `supposed` to a dead end.
    pub fn fails(&mut self, position: &Candidates<'a>, supposed: Placement) -> bool {
        self.follow(position, supposed, usize::MAX)
    }

    /// Whether the dead end is near enough for a generated puzzle. It may overlook a fair chain,
    /// but never accepts an unfair one.
    pub fn fails_fairly(&mut self, position: &Candidates<'a>, supposed: Placement) -> bool {
        self.follow(position, supposed, 2 * LONGEST_FAIR_CHAIN)
            && (self.forced.len() <= LONGEST_FAIR_CHAIN
                || (self.conclude(Technique::WhatIf, position, supposed))
                    .is_some_and(|found| found.chain.len() <= LONGEST_FAIR_CHAIN))
    }

    /// A chain of singles from `supposed` to a dead end: short, but not always the shortest.
    pub(super) fn refute(
        &mut self,
        technique: Technique,
        position: &Candidates<'a>,
        supposed: Placement,
    ) -> Option<Refutation> {
        self.fails(position, supposed).then(|| self.conclude(technique, position, supposed))?
    }

    fn conclude(
        &self,
        technique: Technique,
        position: &Candidates,
        supposed: Placement,
    ) -> Option<Refutation> {
        let chain = self.forced.iter().copied().map(Deduction::Single);
        trail::refutation(technique, position, supposed, chain)
    }
}
