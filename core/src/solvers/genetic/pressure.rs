//! What improved evolution adds: clashes that the best grids keep grow costlier, until selection
//! and mutation prefer to break something else. That is how a population leaves a dead end.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::genome::{Genome, TOUCHING_PENALTY};
use crate::{Cell, Digit, MAX_REGION_SIZE};

/// What a clash of the fittest grid gains in cost each generation.
const RISE: u32 = 5;
/// All pressure loses one part in this many each generation, so that old trouble is forgotten.
const FADE: u32 = 64;

pub struct Pressure {
    /// For each touching pair and number, what that clash costs beyond its penalty.
    extra: Vec<[u32; MAX_REGION_SIZE]>,
    /// For each cell, the cells of other regions that touch it, with the index of that pair.
    contacts: Vec<Vec<(Cell, u16)>>,
    /// Cells that may be in a clash, while one child mutates.
    suspects: Vec<Cell>,
}

impl Pressure {
    pub fn new(genome: &Genome) -> Pressure {
        let mut contacts = vec![Vec::new(); genome.layout.area()];
        let extra = vec![[0; MAX_REGION_SIZE]; genome.pairs.len()];
        for (pair, &[a, b]) in genome.pairs.iter().enumerate() {
            if genome.layout.region_of(a) != genome.layout.region_of(b) {
                contacts[a].push((b, pair as u16));
                contacts[b].push((a, pair as u16));
            }
        }
        Pressure { extra, contacts, suspects: Vec::new() }
    }

    pub fn on(&self, pair: usize, digit: Digit) -> u32 {
        self.extra[pair][digit.index()]
    }

    pub fn adapt(&mut self, genome: &Genome, fittest: &[Digit]) {
        self.extra.as_flattened_mut().iter_mut().for_each(|extra| *extra -= *extra / FADE);
        genome.penalty(fittest, |pair, digit| self.extra[pair][digit.index()] += RISE);
    }

    /// Up to `swaps` times, picks a clashing cell and makes its cheapest swap within its region,
    /// unless that costs more than the clash.
    pub fn chase_clashes(
        &mut self,
        genome: &Genome,
        genes: &mut [Digit],
        mut swaps: usize,
        rng: &mut Pcg32,
    ) {
        self.suspects.clear();
        self.suspects.extend(genome.pairs.iter().filter(|&&[a, b]| genes[a] == genes[b]).flatten());
        while swaps > 0 && !self.suspects.is_empty() {
            let cell = self.suspects.swap_remove(rng.random_range(..self.suspects.len()));
            let cost = |at: Cell, number_from: Cell| self.cost(genes, at, genes[number_from]);
            let now = cost(cell, cell);
            if now == 0 || genome.puzzle.givens()[cell].is_some() {
                continue;
            }
            swaps -= 1;
            let mates = genome.free[genome.layout.region_of(cell)].iter().filter(|&&m| m != cell);
            let offers = mates.map(|&mate| {
                let change = cost(cell, mate) + cost(mate, cell) - cost(mate, mate) - now;
                (change, rng.random::<u32>(), mate)
            });
            if let Some((..=0, _, mate)) = offers.min() {
                genes.swap(cell.index(), mate.index());
                for moved in [cell, mate] {
                    let around = self.contacts[moved].iter().map(|&(other, _)| other);
                    self.suspects.extend(around.filter(|&other| genes[other] == genes[moved]));
                }
            }
        }
    }

    /// What the clashes with other regions would cost if `cell` held `digit`.
    fn cost(&self, genes: &[Digit], cell: Cell, digit: Digit) -> i32 {
        let clashes = self.contacts[cell].iter().filter(|&&(other, _)| genes[other] == digit);
        clashes.map(|&(_, pair)| (TOUCHING_PENALTY + self.on(pair.into(), digit)) as i32).sum()
    }
}
