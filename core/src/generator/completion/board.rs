//! A sketch's regions with a filling, which the counter keeps true as regions come and go.

use crate::generator::dice::Dice;
use crate::{Budget, Cell, Digit, DigitSet, Grid, Layout, OutOfBudget, Puzzle, Region, counter};

/// Other numbers that take longer to find are not worth it.
const STEPS_A_SHAKE: u64 = 20_000;

#[derive(Clone)]
pub struct Board<'a> {
    pub sketch: &'a Puzzle,
    /// The regions so far, if any, with holes for the cells that are in none.
    pub regions: Option<Layout>,
    /// They fill `regions`. The other cells have their clue, or what the tiling has laid.
    pub numbers: Grid,
}

impl<'a> Board<'a> {
    /// Numbers `regions` at random, keeping the clues of `sketch`, if that can be done.
    pub fn new(
        sketch: &'a Puzzle,
        regions: Option<Layout>,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Option<Board<'a>>, OutOfBudget> {
        let mut board = Board { sketch, regions, numbers: sketch.givens().clone() };
        let all: Vec<Cell> = sketch.layout().cells().collect();
        Ok(board.renumber(&all, dice, budget)?.then_some(board))
    }

    pub fn finished(&self) -> Option<(&Layout, &Grid)> {
        Some((self.regions.as_ref()?, &self.numbers))
    }

    pub fn is_drawn(&self, cell: Cell) -> bool {
        self.regions.as_ref().is_some_and(|regions| regions.contains(cell))
    }

    /// Tries random numbers in `cells`, and changes others as far as it must.
    fn renumber(
        &mut self,
        cells: &[Cell],
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let Some(regions) = &self.regions else { return Ok(true) };
        let open = |cell| {
            let around = self.sketch.layout().touching(cell).iter();
            let taken =
                around.filter(|&&it| !regions.contains(it)).filter_map(|&it| self.numbers[it]);
            let allowed = self.sketch.givens()[cell].map_or(DigitSet::ALL, DigitSet::only);
            (regions.digits_at(cell) & allowed) - taken.collect()
        };
        let mut liked = self.numbers.clone();
        for &cell in cells {
            liked[cell] = Digit::new(1 + dice.below(regions.digits_at(cell).len() as u32) as u8);
        }
        let open = regions.places().map(open).collect();
        let Some(filling) = counter::fill(regions, open, &liked, cells, budget)? else {
            return Ok(false);
        };
        regions.cells().for_each(|cell| self.numbers[cell] = filling[cell]);
        Ok(true)
    }

    /// Gives other numbers to the cells within `radius` of `centre`, if that is quickly done.
    pub fn shake(&mut self, centre: Cell, radius: usize, dice: &mut Dice, budget: &mut Budget) {
        let layout = self.sketch.layout();
        let is_near = |&cell: &Cell| {
            layout.row(cell).abs_diff(layout.row(centre)) <= radius
                && layout.column(cell).abs_diff(layout.column(centre)) <= radius
                && self.is_drawn(cell)
        };
        let near: Vec<Cell> = layout.cells().filter(is_near).collect();
        if !near.is_empty() {
            // Without an answer the numbers stay as they are, which is a filling too.
            let _ = budget.share(STEPS_A_SHAKE, |share| self.renumber(&near, dice, share));
        }
    }

    /// Shakes some part of the board.
    pub fn stir(&mut self, dice: &mut Dice, budget: &mut Budget) {
        let centre = Cell::new(dice.below(self.numbers.len() as u32) as usize);
        self.shake(centre, 3, dice, budget);
    }

    pub fn labels(&self) -> Vec<Option<Region>> {
        self.regions.as_ref().map_or(vec![None; self.numbers.len()], Layout::labels)
    }

    /// Takes other regions. A cell that is in none of them goes back to its clue.
    pub fn relabel(&mut self, labels: &[Option<Region>]) {
        let outline = self.sketch.layout();
        self.regions = Layout::shaped_from_patches(outline.width(), outline.height(), labels).ok();
        for cell in outline.cells().filter(|&cell| labels[cell].is_none()) {
            self.numbers[cell] = self.sketch.givens()[cell];
        }
    }

    /// The board with these undrawn cells as one more region, if numbers are quickly found for it.
    pub fn with_region(
        &self,
        cells: &[Cell],
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Option<Self> {
        let (mut board, mut labels) = (self.clone(), self.labels());
        cells.iter().for_each(|&cell| labels[cell] = Some(Region::new(self.numbers.len())));
        board.relabel(&labels);
        let fits = budget.share(STEPS_A_SHAKE, |share| board.renumber(cells, dice, share));
        (fits == Ok(true)).then_some(board)
    }
}
