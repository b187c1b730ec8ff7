use super::{Cell, CellList, CellName, DigitSet, Footprint, PuzzleError, Region, Touch};

pub const MAX_SIDE: usize = 20;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
pub const MAX_REGION_SIZE: usize = 9;

/// Regions of more cells than this are "bigger".
const LARGEST_CLASSIC_REGION: usize = 5;

/// Eight neighbours and the rest of the largest region.
const MAX_SEEN: usize = 8 + MAX_REGION_SIZE - 1;

const UNVISITED: Region = Region::new(MAX_CELLS);

/// A rectangle cut into connected regions, with the tables that every solver needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    width: usize,
    height: usize,
    region_of: Vec<Region>,
    regions: Vec<CellList<MAX_REGION_SIZE>>,
    touching: Vec<CellList<8>>,
    seen: Vec<CellList<MAX_SEEN>>,
    /// Of each cell by itself, and with the cells that touch it.
    footprints: Vec<[Footprint; 2]>,
}

impl Layout {
    /// Builds a layout from one label a cell, row by row. Cells with one label must be connected.
    pub fn new<L: Ord>(width: usize, height: usize, labels: &[L]) -> Result<Layout, PuzzleError> {
        let layout = Layout::from_patches(width, height, labels)?;
        let mut starts: Vec<Cell> = layout.regions().map(|r| layout.cells_of(r)[0]).collect();
        tiny_sort::stable::sort_by_key(&mut starts, |&cell| &labels[cell]);
        match starts.windows(2).find(|pair| labels[pair[0]] == labels[pair[1]]) {
            Some(pair) => Err(PuzzleError::RegionInPieces {
                cell: layout.name(pair[0]),
                other: layout.name(pair[1]),
            }),
            None => Ok(layout),
        }
    }

    /// Like [`Layout::new`], but each connected patch of one label is a region of its own.
    pub fn from_patches<L: PartialEq>(
        width: usize,
        height: usize,
        labels: &[L],
    ) -> Result<Layout, PuzzleError> {
        if !(1..=MAX_SIDE).contains(&width) || !(1..=MAX_SIDE).contains(&height) {
            return Err(PuzzleError::BadSize { width, height });
        }
        if labels.len() != width * height {
            return Err(PuzzleError::RegionCount { expected: width * height, found: labels.len() });
        }
        let cells = labels.len();
        let mut layout = Layout {
            width,
            height,
            region_of: vec![UNVISITED; cells],
            regions: Vec::with_capacity(cells / 2),
            touching: vec![CellList::EMPTY; cells],
            seen: vec![CellList::EMPTY; cells],
            footprints: vec![Default::default(); cells],
        };
        layout.find_regions(labels)?;
        for row in 0..height {
            (0..width).for_each(|column| layout.fill_tables(row, column));
        }
        Ok(layout)
    }

    fn find_regions<L: PartialEq>(&mut self, labels: &[L]) -> Result<(), PuzzleError> {
        let mut patch = Vec::with_capacity(MAX_REGION_SIZE);
        for start in self.cells() {
            if self.region_of[start] == UNVISITED {
                let region = Region::new(self.regions.len());
                self.regions.push(CellList::EMPTY);
                self.region_of[start] = region;
                patch.push(start);
                let mut size = 0;
                while let Some(cell) = patch.pop() {
                    size += 1;
                    self.beside(cell).for_each(|side| {
                        if (labels[side] == labels[start]) & (self.region_of[side] == UNVISITED) {
                            self.region_of[side] = region;
                            patch.push(side);
                        }
                    });
                }
                if size > MAX_REGION_SIZE {
                    return Err(PuzzleError::RegionTooLarge { cell: self.name(start), size });
                }
            }
            self.regions[self.region_of[start]].push_if(start, true);
        }
        Ok(())
    }

    /// This takes longer than solving a small puzzle unless it avoids branches.
    #[inline]
    fn fill_tables(&mut self, row: usize, column: usize) {
        let cell = Cell::new(row * self.width + column);
        let region = self.region_of[cell];
        let (mut touching, mut seen) = (CellList::EMPTY, CellList::EMPTY);
        let own = Footprint::at(row, column);
        self.footprints[cell] = [own, own.with_touching()];
        let [rows, columns] = self.reach(cell).span();
        self.regions[region].iter().for_each(|&mate| seen.push_if(mate, mate != cell));
        for row in rows.start..rows.end.min(self.height) {
            for column in columns.start..columns.end.min(self.width) {
                let other = Cell::new(row * self.width + column);
                touching.push_if(other, other != cell);
                seen.push_if(other, self.region_of[other] != region);
            }
        }
        (self.touching[cell], self.seen[cell]) = (touching, seen);
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn cell_count(&self) -> usize {
        self.region_of.len()
    }

    pub fn region_count(&self) -> usize {
        self.regions.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    pub fn regions(&self) -> impl Iterator<Item = Region> + Clone + use<> {
        (0..self.region_count()).map(Region::new)
    }

    /// Whether a cell that came from outside lies on this board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.index() < self.cell_count()
    }

    pub fn row(&self, cell: Cell) -> usize {
        cell.index() / self.width
    }

    pub fn column(&self, cell: Cell) -> usize {
        cell.index() % self.width
    }

    pub fn name(&self, cell: Cell) -> CellName {
        CellName::new(self.row(cell), self.column(cell))
    }

    #[inline]
    pub fn region_of(&self, cell: Cell) -> Region {
        self.region_of[cell]
    }

    /// A region's cells in reading order.
    #[inline]
    pub fn cells_of(&self, region: Region) -> &[Cell] {
        &self.regions[region]
    }

    /// The numbers that fit a cell's region: 1 to its size.
    #[inline]
    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        DigitSet::up_to(self.cells_of(self.region_of(cell)).len())
    }

    pub fn largest_region(&self) -> usize {
        self.regions().map(|region| self.cells_of(region).len()).max().unwrap_or(0)
    }

    pub fn has_bigger_regions(&self) -> bool {
        self.largest_region() > LARGEST_CLASSIC_REGION
    }

    /// The cells that share a side with `cell`.
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (index, column) = (cell.index(), self.column(cell));
        let below = index + self.width;
        [
            index.checked_sub(self.width),
            (column > 0).then(|| index - 1),
            (column + 1 < self.width).then_some(index + 1),
            (below < self.cell_count()).then_some(below),
        ]
        .into_iter()
        .flatten()
        .map(Cell::new)
    }

    /// The cells that share a side or a corner with `cell`.
    #[inline]
    pub fn touching(&self, cell: Cell) -> &[Cell] {
        &self.touching[cell]
    }

    /// The other cells that touch `cell` or share its region.
    #[inline]
    pub fn seen_by(&self, cell: Cell) -> &[Cell] {
        &self.seen[cell]
    }

    /// The cells of other regions that touch `cell`.
    #[inline]
    pub(crate) fn touching_outside(&self, cell: Cell) -> &[Cell] {
        &self.seen[cell][self.cells_of(self.region_of(cell)).len() - 1..]
    }

    #[inline]
    pub fn touch(&self, a: Cell, b: Cell) -> bool {
        a != b && self.footprint(b).lies_within(self.reach(a))
    }

    #[inline]
    pub(crate) fn footprint(&self, cell: Cell) -> Footprint {
        self.footprints[cell][0]
    }

    /// The footprint of `cell` and the cells that touch it.
    #[inline]
    pub(crate) fn reach(&self, cell: Cell) -> Footprint {
        self.footprints[cell][1]
    }

    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.touch(a, b) || (a != b && self.region_of(a) == self.region_of(b))
    }
}
