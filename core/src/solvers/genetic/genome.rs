//! What an individual's genes mean for one puzzle: their penalty, and the blind operators on them.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_pcg::Pcg32;

use crate::{Cell, Digit, DigitSet, Layout, Puzzle, Region};

pub const TOUCHING_PENALTY: u32 = 10;
const REPEAT_PENALTY: u32 = 10;
const OUT_OF_RANGE_PENALTY: u32 = 5;
const MISSING_PENALTY: u32 = 5;

pub struct Genome<'a> {
    pub puzzle: &'a Puzzle,
    pub layout: &'a Layout,
    /// Every two cells that touch.
    pub pairs: Vec<[Cell; 2]>,
    /// Each region's cells without a clue.
    pub free: Vec<Vec<Cell>>,
    /// Each region's numbers that are no clue.
    wanted: Vec<DigitSet>,
}

impl<'a> Genome<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Genome<'a> {
        let (layout, clues) = (puzzle.layout(), puzzle.givens());
        let later = |a| layout.touching(a).iter().filter(move |&&b| b > a).map(move |&b| [a, b]);
        let regions = layout.regions().map(|region| layout.cells_of(region));
        let (free, wanted) = regions
            .map(|cells| {
                let given = cells.iter().filter_map(|&cell| clues[cell]).collect();
                let free = cells.iter().copied().filter(|&cell| clues[cell].is_none()).collect();
                (free, DigitSet::up_to(cells.len()) - given)
            })
            .unzip();
        Genome { puzzle, layout, pairs: layout.cells().flat_map(later).collect(), free, wanted }
    }

    pub fn random_region(&self, rng: &mut Pcg32) -> Region {
        Region::new(rng.random_range(..self.layout.region_count()))
    }

    /// The clues, and each region's other numbers in random order.
    pub fn random(&self, rng: &mut Pcg32) -> Vec<Digit> {
        let mut grid = self.puzzle.givens().clone();
        for (free, wanted) in self.free.iter().zip(&self.wanted) {
            let mut digits: Vec<Digit> = wanted.iter().collect();
            digits.shuffle(rng);
            free.iter().zip(digits).for_each(|(&cell, digit)| grid[cell] = Some(digit));
        }
        // Nothing reads the gene of a hole.
        grid.iter().map(|digit| digit.unwrap_or(Digit::ONE)).collect()
    }

    /// `touching` is shown each of `pairs` that holds equal numbers, and that number.
    pub fn penalty(&self, genes: &[Digit], mut touching: impl FnMut(usize, Digit)) -> u32 {
        let mut penalty = 0;
        for (pair, &[a, b]) in self.pairs.iter().enumerate() {
            if genes[a] == genes[b] {
                penalty += TOUCHING_PENALTY;
                touching(pair, genes[a]);
            }
        }
        for region in self.layout.regions() {
            let cells = self.layout.cells_of(region);
            let range = DigitSet::up_to(cells.len());
            let held: DigitSet = cells.iter().map(|&cell| genes[cell]).collect();
            if held != range {
                let out_of_range = cells.iter().filter(|&&cell| !range.contains(genes[cell]));
                penalty += REPEAT_PENALTY * (cells.len() - held.len()) as u32
                    + OUT_OF_RANGE_PENALTY * out_of_range.count() as u32
                    + MISSING_PENALTY * (range - held).len() as u32;
            }
        }
        penalty
    }

    pub fn cross_rows(&self, genes: &mut [Digit], other: &[Digit], rng: &mut Pcg32) {
        let cut = rng.random_range(1..self.layout.height().max(2)) * self.layout.width();
        genes[cut..].copy_from_slice(&other[cut..]);
    }

    pub fn cross_regions(&self, genes: &mut [Digit], other: &[Digit], rng: &mut Pcg32) {
        for free in self.free.iter().filter(|_| rng.random()) {
            free.iter().for_each(|&cell| genes[cell] = other[cell]);
        }
    }

    pub fn swap(&self, genes: &mut [Digit], region: Region, rng: &mut Pcg32) {
        if let Some([a, b]) = self.free[region].sample_array(rng) {
            genes.swap(a.index(), b.index());
        }
    }

    pub fn mend(&self, genes: &mut [Digit], region: Region, rng: &mut Pcg32) {
        let free = &self.free[region];
        let mut missing = self.wanted[region] - free.iter().map(|&cell| genes[cell]).collect();
        if missing.is_empty() || free.is_empty() {
            return;
        }
        let mut unclaimed = self.wanted[region];
        // Of two equal numbers the first met stays, so start anywhere.
        let (before, after) = free.split_at(rng.random_range(..free.len()));
        for &cell in after.iter().chain(before) {
            if !unclaimed.contains(genes[cell])
                && let Some(digit) = missing.iter().choose(rng)
            {
                missing.remove(digit);
                genes[cell] = digit;
            }
            unclaimed.remove(genes[cell]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_has_its_penalty() {
        let layout = Layout::new(4, 1, &[0, 0, 0, 1]).unwrap();
        let puzzle = Puzzle::from_numbers(layout, &[0; 4]).unwrap();
        let penalty = |numbers: [u8; 4]| {
            Genome::new(&puzzle).penalty(&numbers.map(|n| Digit::new(n).unwrap()), |_, _| {})
        };
        assert_eq!(penalty([1, 2, 3, 1]), 0);
        assert_eq!(penalty([3, 2, 1, 1]), 10, "touching");
        assert_eq!(penalty([2, 1, 2, 1]), 10 + 5, "a repeat, and so a missing number");
        assert_eq!(penalty([1, 2, 4, 1]), 5 + 5, "out of range, and so a missing number");
    }
}
