//! A genetic algorithm, after Luiz Cartolano's suguru-ga: the plain one, and an improved default.

mod genome;
mod options;
mod pressure;

pub use options::{Crossover, Evolution, Mutation, Options};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Event, Run};
use crate::{Digit, Grid, OutOfBudget, Puzzle};
use genome::Genome;
use pressure::Pressure;

/// The best of every hundred that pass on unchanged, and that may become parents.
const ELITE_PERCENT: usize = 10;
const PARENT_PERCENT: usize = 20;
/// Generations without a new best before the first restart. Each restart waits half as long again.
const FIRST_PATIENCE: u32 = 150;
/// While the search stalls, the mutation rate grows by a tenth a generation, this many times.
const MAX_BOOSTS: u32 = 20;

/// The state of the population. A penalty of 0 is a solution.
#[derive(Clone, Copy, Debug)]
pub struct Generation<'a> {
    /// Counts from 0, through restarts.
    pub number: u32,
    pub best: &'a [Digit],
    pub best_penalty: u32,
    pub mean_penalty: f32,
}

/// A full grid with the clues in place.
#[derive(Clone, Default)]
struct Individual {
    genes: Vec<Digit>,
    penalty: u32,
    /// What selection goes by, lowest first: the penalty, plus the pressure on its clashes.
    handicap: u32,
}

struct Population<'a> {
    genome: Genome<'a>,
    options: &'a Options,
    /// Only improved evolution has it.
    pressure: Option<Pressure>,
    members: Vec<Individual>,
    rng: Pcg32,
}

/// Evolution can find a solution, but never prove that there is none.
pub(super) fn solve(
    puzzle: &Puzzle,
    options: &Options,
    run: &mut Run,
) -> Result<Grid, OutOfBudget> {
    let genome = Genome::new(puzzle);
    let improved = options.evolution == Evolution::Improved;
    let mut population = Population {
        pressure: improved.then(|| Pressure::new(&genome)),
        genome,
        options,
        members: Vec::new(),
        rng: Pcg32::seed_from_u64(options.seed),
    };
    population.found(run)?;
    let (mut record, mut stalled, mut patience) = (u32::MAX, 0, FIRST_PATIENCE);
    for number in 0..=options.generations.unwrap_or(u32::MAX) {
        if improved && stalled >= patience {
            population.found(run)?;
            (record, stalled, patience) = (u32::MAX, 0, patience.saturating_add(patience / 2));
        } else if number > 0 {
            population.breed(stalled, run)?;
        }
        let generation = population.summary(number);
        run.observer.see(Event::Generation(generation));
        if generation.best_penalty == 0 {
            return Ok(puzzle.layout().grid(|cell| Some(generation.best[cell])));
        }
        stalled = if generation.best_penalty < record { 0 } else { stalled + 1 };
        record = record.min(generation.best_penalty);
    }
    Err(OutOfBudget)
}

impl Population<'_> {
    /// Starts afresh with random individuals.
    fn found(&mut self, run: &mut Run) -> Result<(), OutOfBudget> {
        self.members.clear();
        for _ in 0..self.options.population.max(2) {
            run.spend(1)?;
            let genes = self.genome.random(&mut self.rng);
            let mut founder = Individual { genes, ..Individual::default() };
            self.assess(&mut founder);
            self.members.push(founder);
        }
        Ok(())
    }

    fn summary(&self, number: u32) -> Generation<'_> {
        let best = self.members.iter().min_by_key(|one| one.penalty).expect("two or more members");
        let total: u64 = self.members.iter().map(|one| u64::from(one.penalty)).sum();
        let mean_penalty = total as f32 / self.members.len() as f32;
        Generation { number, best: &best.genes, best_penalty: best.penalty, mean_penalty }
    }

    fn breed(&mut self, stalled: u32, run: &mut Run) -> Result<(), OutOfBudget> {
        let mut members = std::mem::take(&mut self.members);
        members.sort_by_key(|one| one.handicap);
        let share = |percent: usize| (members.len() * percent).div_ceil(100);
        let (elite, parent_count) = (share(ELITE_PERCENT), share(PARENT_PERCENT).max(2));
        if self.pressure.is_some() {
            move_twins_back(&mut members);
        }
        let parents = members[..parent_count].to_vec();
        if let Some(pressure) = &mut self.pressure {
            pressure.adapt(&self.genome, &parents[0].genes);
            members[..elite].iter_mut().for_each(|survivor| self.assess(survivor));
        }
        for child in &mut members[elite..] {
            run.spend(1)?;
            let [mother, father] =
                [(); 2].map(|()| &parents[self.rng.random_range(..parent_count)]);
            child.genes.clone_from(&mother.genes);
            self.cross(&mut child.genes, &father.genes);
            self.mutate(&mut child.genes, stalled);
            self.assess(child);
        }
        self.members = members;
        Ok(())
    }

    fn cross(&mut self, genes: &mut [Digit], other: &[Digit]) {
        let by_rows = match self.options.crossover {
            Crossover::Rows => true,
            Crossover::Regions => false,
            Crossover::Both => self.rng.random(),
        };
        if by_rows {
            self.genome.cross_rows(genes, other, &mut self.rng);
        } else {
            self.genome.cross_regions(genes, other, &mut self.rng);
        }
    }

    fn mutate(&mut self, genes: &mut [Digit], stalled: u32) {
        let Options { mutation, mutation_rate, .. } = *self.options;
        let (genome, rng) = (&self.genome, &mut self.rng);
        if let Some(pressure) = &mut self.pressure {
            if mutation != Mutation::Swap {
                genome.layout.regions().for_each(|region| genome.mend(genes, region, rng));
            }
            if mutation != Mutation::Mend {
                let boost = 1.0 + f64::from(stalled.min(MAX_BOOSTS)) / 10.0;
                let swaps = (mutation_rate.min(1.0) * boost * genes.len() as f64).ceil();
                pressure.chase_clashes(genome, genes, swaps as usize, rng);
            }
        } else if rng.random::<f64>() < mutation_rate {
            let region = genome.random_region(rng);
            if mutation == Mutation::Swap || (mutation == Mutation::Both && rng.random()) {
                genome.swap(genes, region, rng);
            } else {
                genome.mend(genes, region, rng);
            }
        }
    }

    fn assess(&self, one: &mut Individual) {
        let mut extra = 0;
        one.penalty = self.genome.penalty(&one.genes, |pair, digit| {
            extra += self.pressure.as_ref().map_or(0, |pressure| pressure.on(pair, digit));
        });
        one.handicap = one.penalty + extra;
    }
}

/// Keeps copies of one good grid from crowding out all other parents. `members` are in rank order.
fn move_twins_back(members: &mut [Individual]) {
    let mut distinct = 0;
    for at in 0..members.len() {
        let rivals = members[..distinct].iter().rev();
        let mut equals = rivals.take_while(|rival| rival.handicap == members[at].handicap);
        if !equals.any(|rival| rival.genes == members[at].genes) {
            members.swap(distinct, at);
            distinct += 1;
        }
    }
}
