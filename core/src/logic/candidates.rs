use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::region_set::RegionSet;
use crate::{Cell, Digit, DigitSet, Grid, Layout, Placement, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DeadEnd {
    NoCandidate { cell: Cell },
    NoSpot { region: Region, digit: Digit },
}

/// A position: the numbers placed so far, and those that each open cell may still hold.
#[derive(Debug)]
pub struct Candidates<'a> {
    layout: &'a Layout,
    numbers: Vec<Option<Digit>>,
    of_cell: Vec<DigitSet>,
    missing: Vec<DigitSet>,
    /// Where something has happened since a solver last asked. It only saves work.
    changed: RegionSet,
}

impl<'a> Candidates<'a> {
    /// Each open cell gets 1 to its region's size, less the numbers that it sees.
    pub fn new(layout: &'a Layout, grid: &Grid) -> Candidates<'a> {
        let mut candidates = Candidates {
            layout,
            numbers: vec![None; layout.area()],
            of_cell: layout.places().map(|cell| layout.digits_at(cell)).collect(),
            missing: layout.regions().map(|r| DigitSet::up_to(layout.cells_of(r).len())).collect(),
            changed: RegionSet::default(),
        };
        grid.placements().for_each(|number| candidates.place(number));
        candidates
    }

    #[inline]
    pub fn layout(&self) -> &'a Layout {
        self.layout
    }

    /// A cell's candidates. A filled cell has none.
    #[inline]
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.of_cell[cell]
    }

    #[inline]
    pub fn contains(&self, candidate: Placement) -> bool {
        self.get(candidate.cell).contains(candidate.digit)
    }

    /// Every candidate of every open cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        self.layout.cells().flat_map(|cell| self.get(cell).at(cell))
    }

    #[inline]
    pub fn number(&self, cell: Cell) -> Option<Digit> {
        self.numbers[cell]
    }

    /// A cell with `digit` that `cell` sees: one of its region, if there is a choice.
    pub fn blocker(&self, cell: Cell, digit: Digit) -> Option<Cell> {
        self.layout.seen_by(cell).iter().copied().find(|&other| self.number(other) == Some(digit))
    }

    /// The numbers placed so far.
    pub fn to_grid(&self) -> Grid {
        self.numbers.iter().copied().collect()
    }

    pub fn is_full(&self) -> bool {
        self.missing.iter().all(|digits| digits.is_empty())
    }

    /// The numbers that a region still lacks.
    #[inline]
    pub(super) fn missing(&self, region: Region) -> DigitSet {
        self.missing[region]
    }

    /// The cells of `region` that have one of `digits` as a candidate.
    #[inline]
    pub fn spots(&self, region: Region, digits: DigitSet) -> impl Iterator<Item = Cell> {
        let cells = self.layout.cells_of(region).iter().copied();
        cells.filter(move |&cell| self.get(cell).meets(digits))
    }

    /// Fills a cell, and takes the number from every cell that sees it.
    #[inline]
    pub fn place(&mut self, Placement { cell, digit }: Placement) {
        let (layout, region) = (self.layout, self.layout.region_of(cell));
        self.numbers[cell] = Some(digit);
        self.of_cell[cell] = DigitSet::EMPTY;
        self.missing[region].remove(digit);
        self.changed.insert(region);
        for &other in layout.seen_by(cell) {
            self.strike(other, DigitSet::only(digit));
        }
    }

    #[inline]
    pub fn remove(&mut self, candidate: Placement) {
        self.strike(candidate.cell, DigitSet::only(candidate.digit));
    }

    #[inline]
    pub(super) fn strike(&mut self, cell: Cell, digits: DigitSet) {
        let left = &mut self.of_cell[cell];
        self.changed.insert_if(self.layout.region_of(cell), left.meets(digits));
        *left -= digits;
    }

    /// The numbers that have one spot in `region`. The same pass notices a dead end.
    #[inline]
    pub(super) fn lone_digits(&self, region: Region) -> Result<DigitSet, DeadEnd> {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in self.layout.cells_of(region) {
            let digits = self.get(cell);
            if digits.is_empty() & self.number(cell).is_none() {
                return Err(DeadEnd::NoCandidate { cell });
            }
            twice |= once & digits;
            once |= digits;
        }
        match (self.missing(region) - once).first() {
            Some(digit) => Err(DeadEnd::NoSpot { region, digit }),
            None => Ok(once - twice),
        }
    }

    /// An open cell with no candidate, or a region's missing number with no spot.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        self.layout.regions().find_map(|region| self.lone_digits(region).err())
    }

    /// Whether `number` is a naked or a hidden single right now.
    pub fn forces(&self, number: Placement) -> bool {
        let digit = DigitSet::only(number.digit);
        let spots = self.spots(self.layout.region_of(number.cell), digit);
        self.get(number.cell) == digit || spots.eq([number.cell])
    }

    #[inline]
    pub(super) fn take_changed(&mut self) -> RegionSet {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn mark_all_changed(&mut self) {
        self.changed = RegionSet::all(self.layout);
    }
}

impl Clone for Candidates<'_> {
    fn clone(&self) -> Self {
        Candidates {
            numbers: self.numbers.clone(),
            of_cell: self.of_cell.clone(),
            missing: self.missing.clone(),
            ..*self
        }
    }

    /// Reuses the buffers: every supposition starts with a copy.
    fn clone_from(&mut self, source: &Self) {
        self.layout = source.layout;
        self.numbers.clone_from(&source.numbers);
        self.of_cell.clone_from(&source.of_cell);
        self.missing.clone_from(&source.missing);
        self.changed = source.changed;
    }
}
