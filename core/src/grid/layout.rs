use super::{
    Cell, CellList, CellName, Digit, DigitSet, Footprint, Grid, PuzzleError, Region, Touch,
};

pub const MAX_SIDE: usize = 20;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
pub const MAX_REGION_SIZE: usize = 9;

/// Regions of more cells than this are "bigger".
const LARGEST_CLASSIC_REGION: usize = 5;

/// Eight neighbours and the rest of the largest region.
const MAX_SEEN: usize = 8 + MAX_REGION_SIZE - 1;

/// The region of a hole. It has no cells, and is none of [`Layout::regions`].
const NO_REGION: Region = Region::new(u16::MAX as usize);

/// A board cut into connected regions, with the tables that every solver needs.
///
/// The board is a rectangle of *places*, each a cell or a hole. Lists such as a [`Grid`] have an
/// item for each place. A hole is none of [`Layout::cells`], takes no number and touches nothing,
/// so code that asks the layout for cells and their neighbours never meets one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
    region_of: Vec<Region>,
    regions: Vec<CellList<MAX_REGION_SIZE>>,
    touching: Vec<CellList<8>>,
    seen: Vec<CellList<MAX_SEEN>>,
    /// Of each cell by itself, and with the cells that touch it.
    footprints: Vec<[Footprint; 2]>,
}

impl Layout {
    /// Builds a rectangle from one label a cell, row by row. Cells with one label must be connected.
    pub fn new<L: Ord>(width: usize, height: usize, labels: &[L]) -> Result<Layout, PuzzleError> {
        Layout::shaped(width, height, &Vec::from_iter(labels.iter().map(Some)))
    }

    /// Like [`Layout::new`], but each connected patch of one label is a region of its own.
    pub fn from_patches<L: PartialEq>(
        width: usize,
        height: usize,
        labels: &[L],
    ) -> Result<Layout, PuzzleError> {
        Layout::shaped_from_patches(width, height, &Vec::from_iter(labels.iter().map(Some)))
    }

    /// Like [`Layout::new`], with `None` for a hole. Any outline with a cell will do: islands are
    /// fine, and so are rows and columns without any cell, which keep their names.
    pub fn shaped<L: Ord>(
        width: usize,
        height: usize,
        labels: &[Option<L>],
    ) -> Result<Layout, PuzzleError> {
        let layout = Layout::shaped_from_patches(width, height, labels)?;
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

    /// Like [`Layout::from_patches`], with `None` for a hole.
    pub fn shaped_from_patches<L: PartialEq>(
        width: usize,
        height: usize,
        labels: &[Option<L>],
    ) -> Result<Layout, PuzzleError> {
        if !(1..=MAX_SIDE).contains(&width) || !(1..=MAX_SIDE).contains(&height) {
            return Err(PuzzleError::BadSize { width, height });
        }
        let area = width * height;
        if labels.len() != area {
            return Err(PuzzleError::RegionCount { expected: area, found: labels.len() });
        }
        let mut layout = Layout {
            width,
            height,
            cells: Vec::with_capacity(area),
            region_of: vec![NO_REGION; area],
            regions: Vec::with_capacity(area / 2),
            touching: vec![CellList::EMPTY; area],
            seen: vec![CellList::EMPTY; area],
            footprints: vec![[Footprint::OUT_OF_REACH, Footprint::default()]; area],
        };
        layout.find_regions(labels)?;
        if layout.cells.is_empty() {
            return Err(PuzzleError::NoCells);
        }
        for row in 0..height {
            (0..width).for_each(|column| layout.fill_tables(row, column));
        }
        Ok(layout)
    }

    fn find_regions<L: PartialEq>(&mut self, labels: &[Option<L>]) -> Result<(), PuzzleError> {
        let mut patch = Vec::with_capacity(MAX_REGION_SIZE);
        for start in self.places().filter(|&place| labels[place].is_some()) {
            if self.region_of[start] == NO_REGION {
                let region = Region::new(self.regions.len());
                self.regions.push(CellList::EMPTY);
                self.region_of[start] = region;
                patch.push(start);
                let mut size = 0;
                while let Some(cell) = patch.pop() {
                    size += 1;
                    self.places_beside(cell).for_each(|side| {
                        if (labels[side] == labels[start]) & (self.region_of[side] == NO_REGION) {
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
            self.cells.push(start);
        }
        Ok(())
    }

    /// This takes longer than solving a small puzzle unless it avoids branches.
    #[inline]
    fn fill_tables(&mut self, row: usize, column: usize) {
        let cell = Cell::new(row * self.width + column);
        let region = self.region_of[cell];
        if region == NO_REGION {
            return;
        }
        let (mut touching, mut seen) = (CellList::EMPTY, CellList::EMPTY);
        let own = Footprint::at(row, column);
        self.footprints[cell] = [own, own.with_touching()];
        let [rows, columns] = self.reach(cell).span();
        self.regions[region].iter().for_each(|&mate| seen.push_if(mate, mate != cell));
        for row in rows.start..rows.end.min(self.height) {
            for column in columns.start..columns.end.min(self.width) {
                let other = Cell::new(row * self.width + column);
                let theirs = self.region_of[other];
                touching.push_if(other, (other != cell) & (theirs != NO_REGION));
                seen.push_if(other, (theirs != region) & (theirs != NO_REGION));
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

    /// Width times height: the length of a list with an item for each place.
    pub fn area(&self) -> usize {
        self.region_of.len()
    }

    /// How many places are no hole.
    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn has_holes(&self) -> bool {
        self.cell_count() < self.area()
    }

    pub fn region_count(&self) -> usize {
        self.regions.len()
    }

    /// Cells and holes in reading order, for making a list that a [`Cell`] can index.
    pub fn places(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.area()).map(Cell::new)
    }

    /// In reading order, without the holes.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells.iter().copied()
    }

    pub fn regions(&self) -> impl Iterator<Item = Region> + Clone + use<> {
        (0..self.region_count()).map(Region::new)
    }

    /// Whether a cell that came from outside lies on this board, and is no hole.
    pub fn contains(&self, cell: Cell) -> bool {
        self.region_of.get(cell.index()).is_some_and(|&region| region != NO_REGION)
    }

    /// The region of each place, as [`Layout::shaped`] takes them.
    pub fn labels(&self) -> Vec<Option<Region>> {
        self.region_of.iter().map(|&region| (region != NO_REGION).then_some(region)).collect()
    }

    /// The same board with only some of its regions, and holes for the others. `None` without any.
    pub(crate) fn keeping(&self, is_kept: impl Fn(Region) -> bool) -> Option<Layout> {
        let labels =
            Vec::from_iter(self.labels().iter().map(|label| label.filter(|&it| is_kept(it))));
        Layout::shaped_from_patches(self.width, self.height, &labels).ok()
    }

    /// The grid that has `number` in each cell.
    pub fn grid(&self, number: impl Fn(Cell) -> Option<Digit>) -> Grid {
        let mut grid = Grid::empty(self.area());
        self.cells().for_each(|cell| grid[cell] = number(cell));
        grid
    }

    /// How many cells have no number in `grid`.
    pub fn empty_cells(&self, grid: &Grid) -> usize {
        self.cells().filter(|&cell| grid[cell].is_none()).count()
    }

    /// Whether numbers that came from outside have an item for each place, and none in a hole.
    pub fn fits(&self, grid: &Grid) -> bool {
        grid.len() == self.area() && grid.placements().all(|number| self.contains(number.cell))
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

    /// All holes give one value that no cell has, so a wall stands wherever two places differ.
    #[inline]
    pub fn region_of(&self, cell: Cell) -> Region {
        self.region_of[cell]
    }

    /// A region's cells in reading order.
    #[inline]
    pub fn cells_of(&self, region: Region) -> &[Cell] {
        self.regions.get(region.index()).map_or(&[], |cells| cells)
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
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.places_beside(cell).filter(move |&side| self.touch(cell, side))
    }

    fn places_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (index, column) = (cell.index(), self.column(cell));
        let below = index + self.width;
        [
            index.checked_sub(self.width),
            (column > 0).then(|| index - 1),
            (column + 1 < self.width).then_some(index + 1),
            (below < self.area()).then_some(below),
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
        self.touch(a, b) || (a != b && self.region_of(a) == self.region_of(b) && self.contains(a))
    }
}
