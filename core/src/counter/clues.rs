//! What the clues force before any guess. It is never taken back and needs no reasons, so plain bit
//! masks do it several times quicker than the search's trail.

use super::cornered::cornered;
use crate::{DigitSet, Layout};

/// The numbers left of those `open` in each cell, or `None` if the rules cannot be kept.
pub fn follow(layout: &Layout, mut open: Vec<DigitSet>) -> Option<Vec<DigitSet>> {
    // For each region, the numbers that are settled and gone from every cell that sees them.
    let mut settled = vec![DigitSet::EMPTY; layout.region_count()];
    while settle_forced(layout, &mut open, &mut settled)?
        || strike_cornered(layout, &mut open, &settled)
        || strike_beside_pairs(layout, &mut open)
    {}
    Some(open)
}

/// Settles each cell's last number and each number's last home. Like the others, it tells whether
/// anything changed.
fn settle_forced(layout: &Layout, open: &mut [DigitSet], settled: &mut [DigitSet]) -> Option<bool> {
    let mut changed = false;
    for (region, settled) in layout.regions().zip(settled) {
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
    Some(changed)
}

fn strike_cornered(layout: &Layout, open: &mut [DigitSet], settled: &[DigitSet]) -> bool {
    let mut changed = false;
    for (region, &settled) in layout.regions().zip(settled) {
        let homed = layout.cells_of(region).iter().fold(DigitSet::EMPTY, |all, &c| all | open[c]);
        for digit in (homed - settled).iter() {
            for cell in cornered(layout, open, region, digit) {
                open[cell].remove(digit);
                changed = true;
            }
        }
    }
    changed
}

/// Two cells that see each other and have the same two numbers open use up both.
fn strike_beside_pairs(layout: &Layout, open: &mut [DigitSet]) -> bool {
    let mut changed = false;
    for cell in layout.cells() {
        let (digits, seen) = (open[cell], layout.seen_by(cell));
        if digits.single().is_some() || digits.len() != 2 {
            continue;
        }
        let Some(&pair) = seen.iter().find(|&&other| open[other] == digits) else { continue };
        for &other in seen {
            if open[other].meets(digits) && layout.sees(other, pair) {
                open[other] -= digits;
                changed = true;
            }
        }
    }
    changed
}
