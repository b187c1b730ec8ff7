//! The search that naked and hidden subsets share.

use crate::MAX_REGION_SIZE;

/// Finds `size` (2 or 3) of the bit masks that have `size` bits between them, and reports which
/// ones, a bit each, and their union. Masks of one bit are singles, and take no part.
#[inline]
pub fn find(masks: impl Iterator<Item = u16>, size: u32, mut report: impl FnMut(u16, u16)) {
    let mut small = [(0, 0); MAX_REGION_SIZE + 1];
    let mut count = 0;
    for (index, mask) in masks.enumerate() {
        small[count] = (1 << index, mask);
        count += usize::from((2..=size).contains(&mask.count_ones()));
    }
    let small = &small[..count];
    for (i, &(a, first)) in small.iter().enumerate() {
        for (j, &(b, second)) in small.iter().enumerate().skip(i + 1) {
            let pair = first | second;
            if size == 2 {
                if first == second {
                    report(a | b, pair);
                }
                continue;
            }
            for &(c, third) in &small[j + 1..] {
                if (pair | third).count_ones() == 3 {
                    report(a | b | c, pair | third);
                }
            }
        }
    }
}

/// The items whose bit is set in `chosen`.
#[inline]
pub fn pick<T: Copy>(items: &[T], chosen: u16) -> impl Iterator<Item = T> {
    items.iter().enumerate().filter(move |(i, _)| chosen >> i & 1 == 1).map(|(_, &item)| item)
}
