//! A region needs each of its numbers somewhere, so a cell outside it that touches all the homes
//! of one cannot hold it. The search would learn that anew at every wall, a conflict at a time.

use crate::{Cell, Digit, DigitSet, Footprint, Layout, Region};

/// The cells that still have `digit` open and must lose it to `region`, where it has a home.
#[inline]
pub fn cornered<'a>(
    layout: &'a Layout,
    open: &[DigitSet],
    region: Region,
    digit: Digit,
) -> impl Iterator<Item = Cell> + use<'a> {
    let cells = layout.cells_of(region);
    let (mut homes, mut last) = (Footprint::default(), cells[0]);
    for &cell in cells {
        if open[cell].contains(digit) {
            (homes, last) = (homes | layout.footprint(cell), cell);
        }
    }
    let around = layout.touching_outside(last);
    let mut found = around.iter().rev().fold(0u32, |found, &cell| {
        found << 1 | u32::from(homes.lies_within(layout.reach(cell)) & open[cell].contains(digit))
    });
    std::iter::from_fn(move || {
        let cell = *around.get(found.trailing_zeros() as usize)?;
        found &= found - 1;
        Some(cell)
    })
}
