//! Narrowing a layout that cannot be filled down to the few regions that are to blame.

use crate::{Budget, Cell, DigitSet, Grid, Layout, OutOfBudget, Region, counter};

/// A patch that takes longer than this to refute would not be obvious to a person either.
const STEPS_A_PATCH: u64 = 30_000;

/// The cells of some regions that cannot be filled together. `layout` must have no solution.
pub fn part_of(layout: &Layout, budget: &mut Budget) -> Vec<Cell> {
    let no_clues = Grid::empty(layout.area());
    let sizes = std::iter::successors(Some(3), |size| Some(size * 2));
    let mut patches = (sizes.take_while(|&size| size < layout.region_count()))
        .flat_map(|size| layout.regions().map(move |centre| patch(layout, centre, size)));
    let found = patches.find(|regions| is_stuck(layout, &no_clues, regions, budget));
    let blamed =
        narrow(layout, &no_clues, found.unwrap_or_else(|| layout.regions().collect()), budget);
    layout.cells().filter(|&cell| blamed.contains(&layout.region_of(cell))).collect()
}

/// Leaves out each of the `blamed` regions, from the last, without which the others are stuck too.
pub(super) fn narrow(
    layout: &Layout,
    clues: &Grid,
    mut blamed: Vec<Region>,
    budget: &mut Budget,
) -> Vec<Region> {
    for at in (0..blamed.len()).rev() {
        let region = blamed.remove(at);
        if !is_stuck(layout, clues, &blamed, budget) {
            blamed.insert(at, region);
        }
    }
    blamed
}

fn is_stuck(layout: &Layout, clues: &Grid, regions: &[Region], budget: &mut Budget) -> bool {
    let is_kept = |region| regions.contains(&region);
    budget.left() > 0
        && budget.share(STEPS_A_PATCH, |share| fill_part(layout, &is_kept, clues, clues, share))
            == Ok(None)
}

/// Fills some regions as if the others were not there, keeping `clues` and staying close to `liked`.
pub(super) fn fill_part(
    layout: &Layout,
    is_kept: &dyn Fn(Region) -> bool,
    clues: &Grid,
    liked: &Grid,
    budget: &mut Budget,
) -> Result<Option<Grid>, OutOfBudget> {
    let Some(part) = layout.keeping(is_kept) else { return Ok(Some(Grid::empty(layout.area()))) };
    let open = |cell| part.digits_at(cell) & clues[cell].map_or(DigitSet::ALL, DigitSet::only);
    counter::fill(&part, part.places().map(open).collect(), liked, &[], budget)
}

/// The first `size` regions that are reached from `centre` through touching cells.
pub(super) fn patch(layout: &Layout, centre: Region, size: usize) -> Vec<Region> {
    let mut regions = vec![centre];
    let mut next = 0;
    while let Some(&region) = regions.get(next).filter(|_| regions.len() < size) {
        next += 1;
        for &cell in layout.cells_of(region).iter().flat_map(|&cell| layout.touching(cell)) {
            if !regions.contains(&layout.region_of(cell)) {
                regions.push(layout.region_of(cell));
            }
        }
    }
    regions.truncate(size);
    regions
}
