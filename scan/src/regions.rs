//! From lines that are likely or unlikely to be walls, to regions.

use std::collections::BTreeMap;

use suguru_core::MAX_REGION_SIZE;

use crate::statistics::best;
use crate::walls::Line;

/// A label for each cell. Patches join, the surest first, while the lines between them are on the
/// whole no walls. So one misread line cannot open a long wall, nor make a region too large.
pub(crate) fn regions(cell_count: usize, lines: &[Line]) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..cell_count).collect();
    let mut sizes = vec![1; cell_count];
    let mut borders: BTreeMap<[usize; 2], f32> =
        lines.iter().map(|line| (line.cells, line.odds)).collect();
    loop {
        let open = borders
            .iter()
            .filter(|&(&[a, b], &odds)| odds < 0.0 && sizes[a] + sizes[b] <= MAX_REGION_SIZE);
        let Some((&[kept, gone], _)) = best(open, |(_, odds)| -**odds) else { return labels };
        sizes[kept] += sizes[gone];
        labels.iter_mut().filter(|label| **label == gone).for_each(|label| *label = kept);
        let moved: Vec<_> = borders.extract_if(.., |pair, _| pair.contains(&gone)).collect();
        for ([a, b], odds) in moved {
            let other = a + b - gone;
            if other != kept {
                *borders.entry([other.min(kept), other.max(kept)]).or_default() += odds;
            }
        }
    }
}
