//! Every change that would undo one slip of the pen.

use super::SlipKind;
use super::odds::{self, Sizes};
use crate::diagnosis::clues::fitting;
use crate::{Cell, Digit, Layout, MAX_REGION_SIZE, Puzzle, Region};

pub struct Change {
    pub kind: SlipKind,
    /// The cells that it is about. Empty if it is about a wall.
    pub place: Vec<Cell>,
    pub cost: u32,
    /// These cells become one region.
    pub region: Vec<Cell>,
    clues: Vec<(Cell, Option<Digit>)>,
}

impl Change {
    pub fn apply(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let (old, mut givens) = (puzzle.layout(), puzzle.givens().clone());
        self.clues.iter().for_each(|&(cell, digit)| givens[cell] = digit);
        if self.region.is_empty() {
            return Puzzle::new(old.clone(), givens).ok();
        }
        let mut labels = old.labels();
        self.region.iter().for_each(|&cell| labels[cell] = Some(Region::new(old.region_count())));
        Puzzle::new(Layout::shaped_from_patches(old.width(), old.height(), &labels).ok()?, givens)
            .ok()
    }
}

/// Every way to split one of `regions`, to join it to another, or to move one of its cells.
pub fn of_walls(layout: &Layout, regions: &[Region]) -> Vec<Change> {
    let mut list = List::of_splits_and_joins(layout);
    layout.cells().for_each(|cell| list.add_moves(cell));
    let is_concerned = |&cell: &Cell| regions.contains(&layout.region_of(cell));
    list.changes.retain(|change| change.region.iter().any(is_concerned));
    list.changes
}

/// A further clue cannot give a grid a solution, and one less cannot take any away.
pub(super) fn all(puzzle: &Puzzle, has_solutions: bool) -> Vec<Change> {
    let layout = puzzle.layout();
    let mut list = List::of_splits_and_joins(layout);
    let mut bare = puzzle.clone();
    for cell in layout.cells() {
        list.add_moves(cell);
        let digits = fitting(puzzle, cell).iter();
        let Some(clue) = puzzle.givens()[cell] else {
            for digit in digits.filter(|_| has_solutions) {
                list.add_clues(SlipKind::MissingClue, &[(cell, Some(digit))]);
            }
            continue;
        };
        for digit in digits.filter(|&digit| digit != clue) {
            list.add_clues(SlipKind::WrongClue, &[(cell, Some(digit))]);
        }
        if !has_solutions {
            list.add_clues(SlipKind::ExtraClue, &[(cell, None)]);
        }
        bare.set_given(cell, None);
        for side in layout.beside(cell) {
            if bare.givens()[side].is_none() && fitting(&bare, side).contains(clue) {
                list.add_clues(SlipKind::MisplacedClue, &[(cell, None), (side, Some(clue))]);
            }
        }
        bare.set_given(cell, Some(clue));
    }
    list.changes
}

struct List<'a> {
    layout: &'a Layout,
    sizes: Sizes,
    changes: Vec<Change>,
}

impl List<'_> {
    fn of_splits_and_joins(layout: &Layout) -> List<'_> {
        let mut list = List { layout, sizes: Sizes::of(layout), changes: Vec::new() };
        for region in layout.regions() {
            list.add_splits(region);
            list.add_joins(region);
        }
        list
    }

    fn add_clues(&mut self, kind: SlipKind, clues: &[(Cell, Option<Digit>)]) {
        let place = clues.iter().map(|&(cell, _)| cell).collect();
        let cost = odds::of_kind(kind) + self.sizes.cost();
        self.changes.push(Change { kind, place, cost, region: Vec::new(), clues: clues.to_vec() });
    }

    fn add_region(&mut self, kind: SlipKind, place: &[Cell], region: Vec<Cell>) {
        if region.len() > MAX_REGION_SIZE {
            return;
        }
        let mut sizes = self.sizes;
        let mut donors = 0;
        for donor in self.regions_of(region.iter().copied()) {
            let cells = self.layout.cells_of(donor);
            sizes.resize(cells.len(), cells.iter().filter(|cell| !region.contains(cell)).count());
            donors += 1;
        }
        sizes.resize(0, region.len());
        let cost = odds::of_kind(kind) + odds::of_donors(donors) + sizes.cost();
        self.changes.push(Change { kind, place: place.to_vec(), cost, region, clues: Vec::new() });
    }

    /// The cell joins none of the regions beside it, or one, or several that its loss had parted.
    fn add_moves(&mut self, cell: Cell) {
        let (layout, home) = (self.layout, self.layout.region_of(cell));
        let rest: Vec<Cell> =
            layout.cells_of(home).iter().copied().filter(|&c| c != cell).collect();
        if !self.is_connected(&rest) {
            return;
        }
        let others = self.regions_of(layout.beside(cell).filter(|side| !rest.contains(side)));
        for chosen in usize::from(rest.is_empty())..1 << others.len() {
            let joined = subset(&others, chosen).into_iter().flat_map(|to| layout.cells_of(to));
            self.add_region(
                SlipKind::WrongRegion,
                &[cell],
                joined.chain([&cell]).copied().collect(),
            );
        }
    }

    /// A part of one cell is a move, here and in `add_joins`.
    fn add_splits(&mut self, region: Region) {
        let cells = self.layout.cells_of(region);
        for chosen in 1..1 << (cells.len() - 1) {
            let parts = [subset(cells, chosen), subset(cells, !chosen)];
            if parts.iter().all(|part| part.len() > 1 && self.is_connected(part)) {
                let [part, _] = parts;
                self.add_region(SlipKind::MissingWall, &[], part);
            }
        }
    }

    fn add_joins(&mut self, region: Region) {
        let layout = self.layout;
        let cells = layout.cells_of(region);
        for other in self.regions_of(cells.iter().flat_map(|&cell| layout.beside(cell))) {
            let others = layout.cells_of(other);
            if other > region && cells.len() > 1 && others.len() > 1 {
                self.add_region(SlipKind::ExtraWall, &[], [cells, others].concat());
            }
        }
    }

    fn regions_of(&self, cells: impl Iterator<Item = Cell>) -> Vec<Region> {
        let mut regions: Vec<Region> = cells.map(|cell| self.layout.region_of(cell)).collect();
        regions.sort_unstable();
        regions.dedup();
        regions
    }

    fn is_connected(&self, cells: &[Cell]) -> bool {
        let mut reached: Vec<Cell> = cells.first().copied().into_iter().collect();
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            next += 1;
            for side in self.layout.beside(cell) {
                if cells.contains(&side) && !reached.contains(&side) {
                    reached.push(side);
                }
            }
        }
        reached.len() == cells.len()
    }
}

/// The items whose bits are set in `chosen`.
fn subset<T: Copy>(items: &[T], chosen: usize) -> Vec<T> {
    (0..items.len()).filter(|at| chosen >> at & 1 == 1).map(|at| items[at]).collect()
}
