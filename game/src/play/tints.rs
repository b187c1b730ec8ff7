//! The regions' pastels, as a puzzle magazine prints them.

use suguru_core::{Layout, Region};

/// Enough for any map, with some to spare for regions that only meet at a corner.
const PASTELS: u8 = 6;

/// A pastel from 0 to 5 for each region. No two that share a wall are alike.
pub fn tints(layout: &Layout) -> Vec<u8> {
    let (walls, corners) = neighbours(layout);
    let mut tints: Vec<Option<u8>> = vec![None; layout.region_count()];
    let mut area = [0; PASTELS as usize];
    for region in colouring_order(layout, &walls) {
        let is_among =
            |others: &[Region], tint| others.iter().any(|r| tints[r.index()] == Some(tint));
        let fault = |&tint: &u8| {
            let near = [&walls, &corners].map(|lists| is_among(&lists[region.index()], tint));
            (near, area[usize::from(tint)])
        };
        let tint = (0..PASTELS).min_by_key(fault).unwrap_or(0);
        area[usize::from(tint)] += layout.cells_of(region).len();
        tints[region.index()] = Some(tint);
    }
    tints.into_iter().flatten().collect()
}

/// For each region, those across a wall and those that it touches at all.
fn neighbours(layout: &Layout) -> (Vec<Vec<Region>>, Vec<Vec<Region>>) {
    let around = |region: Region, by_wall: bool| {
        let mut found = Vec::new();
        for &cell in layout.cells_of(region) {
            for &other in layout.touching(cell) {
                let is_beside = layout.row(cell) == layout.row(other)
                    || layout.column(cell) == layout.column(other);
                let theirs = layout.region_of(other);
                if (is_beside || !by_wall) && theirs != region && !found.contains(&theirs) {
                    found.push(theirs);
                }
            }
        }
        found
    };
    layout.regions().map(|region| (around(region, true), around(region, false))).unzip()
}

/// Every map has a region with at most five neighbours. Colouring that one last, and so on, means
/// that six colours never run out.
fn colouring_order(layout: &Layout, walls: &[Vec<Region>]) -> Vec<Region> {
    let mut left: Vec<Region> = layout.regions().collect();
    let mut degree: Vec<usize> = walls.iter().map(Vec::len).collect();
    let mut order = Vec::new();
    while let Some(at) = (0..left.len()).min_by_key(|&at| degree[left[at].index()]) {
        let region = left.swap_remove(at);
        walls[region.index()].iter().for_each(|other| degree[other.index()] -= 1);
        order.push(region);
    }
    order.reverse();
    order
}

#[cfg(test)]
mod tests {
    use suguru_core::generator::{Recipe, generate};
    use suguru_core::logic::Level;

    use super::*;

    #[test]
    fn no_two_regions_across_a_wall_are_alike() {
        let made = (0..40).map(|seed| {
            let recipe = Recipe { width: 15, height: 9, level: Level::Easy, bigger: seed % 2 == 0 };
            generate(recipe, seed).unwrap().into_puzzle().layout().clone()
        });
        let single_cells = Layout::new(20, 20, &(0..400).collect::<Vec<_>>()).unwrap();
        for layout in made.chain([single_cells]) {
            let tints = tints(&layout);
            for cell in layout.cells() {
                for other in layout.beside(cell) {
                    let [a, b] = [cell, other].map(|cell| layout.region_of(cell).index());
                    assert!(a == b || tints[a] != tints[b]);
                }
            }
        }
    }
}
