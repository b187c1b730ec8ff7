//! What the clues force before any guess. It is never taken back and needs no reasons, so plain bit
//! masks do it several times quicker than the search's trail.

use crate::{DigitSet, Layout};

/// The numbers left open in each cell, or `None` if the rules cannot be kept.
pub fn follow(layout: &Layout, mut open: Vec<DigitSet>) -> Option<Vec<DigitSet>> {
    // For each region, the numbers that are settled and gone from every cell that sees them.
    let mut settled = vec![DigitSet::EMPTY; layout.region_count()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (region, settled) in layout.regions().zip(&mut settled) {
            let cells = layout.cells_of(region);
            let all = DigitSet::up_to(cells.len());
            if *settled == all {
                continue;
            }
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in cells {
                twice |= once & open[cell];
                once |= open[cell];
            }
            if once != all {
                return None;
            }
            for &cell in cells {
                let homed_here = open[cell] - twice;
                let left = if homed_here.is_empty() { open[cell] } else { homed_here };
                if !settled.meets(left) && left.single().is_some() {
                    open[cell] = left;
                    layout.seen_by(cell).iter().for_each(|&other| open[other] -= left);
                    *settled |= left;
                    changed = true;
                } else if left.is_empty() || homed_here.len() > 1 {
                    return None;
                }
            }
        }
    }
    Some(open)
}
