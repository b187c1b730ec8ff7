//! Timed runs, and the figures drawn from them.

use std::time::Duration;

use suguru_core::Budget;
use suguru_core::formats::Record;
use suguru_core::solvers::{Event, Observer, Outcome, Solver};

use crate::solver_options::{SolverName, Stopwatch, status};

/// How many generations the fitness plot follows.
pub const PLOTTED_GENERATIONS: usize = 100;

/// A generation's best and mean penalty.
pub type Penalties = [f64; 2];

pub struct Run {
    line: usize,
    pub empty_cells: usize,
    pub outcome: Outcome,
    pub seconds: f64,
    steps: u64,
    generations: Vec<Penalties>,
}

struct Timekeeper {
    stopwatch: Stopwatch,
    generations: Vec<Penalties>,
}

impl Observer for Timekeeper {
    fn see(&mut self, event: Event) {
        if let Event::Generation(generation) = event
            && self.generations.len() <= PLOTTED_GENERATIONS
        {
            self.generations.push([generation.best_penalty.into(), generation.mean_penalty.into()]);
        }
    }

    fn cancelled(&mut self) -> bool {
        self.stopwatch.cancelled()
    }
}

impl Run {
    pub fn measure(solver: Solver, record: &Record, limit: Duration) -> Run {
        let mut keeper = Timekeeper { stopwatch: Stopwatch::start(limit), generations: Vec::new() };
        let report = solver.solve(&record.puzzle, Budget::UNLIMITED, &mut keeper);
        Run {
            seconds: keeper.stopwatch.elapsed().as_secs_f64(),
            line: record.line,
            empty_cells: record.puzzle.layout().empty_cells(record.puzzle.givens()),
            outcome: report.outcome,
            steps: report.steps,
            generations: keeper.generations,
        }
    }
}

/// One solver's runs.
pub struct Results {
    pub solver: SolverName,
    pub runs: Vec<Run>,
    /// Summed over the runs. One that has ended keeps adding its last generation.
    penalty_sums: Vec<Penalties>,
}

impl Results {
    pub fn new(solver: SolverName) -> Results {
        Results { solver, runs: Vec::new(), penalty_sums: Vec::new() }
    }

    pub fn add(&mut self, mut run: Run) {
        let generations = std::mem::take(&mut run.generations);
        if let Some(last) = generations.last() {
            self.penalty_sums.resize(PLOTTED_GENERATIONS + 1, [0.0; 2]);
            let padded = generations.iter().chain(std::iter::repeat(last));
            for (sums, [best, mean]) in self.penalty_sums.iter_mut().zip(padded) {
                *sums = [sums[0] + best, sums[1] + mean];
            }
        }
        self.runs.push(run);
    }

    /// By generation, averaged over the puzzles. Empty for a solver without generations.
    pub fn penalties(&self) -> Vec<Penalties> {
        self.penalty_sums.iter().map(|sums| sums.map(|sum| sum / self.runs.len() as f64)).collect()
    }

    /// The least time, the three quartiles and the most.
    pub fn quartiles(&self) -> [f64; 5] {
        let mut times: Vec<f64> = self.runs.iter().map(|run| run.seconds).collect();
        times.sort_by(f64::total_cmp);
        [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
            let rank = share * (times.len() - 1) as f64;
            let (below, above) = (times[rank.floor() as usize], times[rank.ceil() as usize]);
            below + (above - below) * rank.fract()
        })
    }

    fn row(&self) -> [String; 7] {
        let count = |wanted| self.runs.iter().filter(|run| status(&run.outcome) == wanted).count();
        let [_, _, median, _, maximum] = self.quartiles();
        let mean = self.runs.iter().map(|run| run.seconds).sum::<f64>() / self.runs.len() as f64;
        [
            self.solver.id(),
            format!("{}/{}", count("solved"), self.runs.len()),
            count("unsolvable").to_string(),
            count("gave_up").to_string(),
            format_seconds(median),
            format_seconds(mean),
            format_seconds(maximum),
        ]
    }
}

/// Markdown that also lines up in a terminal. Times include the runs that gave up.
pub fn table(all: &[Results]) -> String {
    let header = ["Solver", "Solved", "Unsolvable", "Gave up", "Median", "Mean", "Maximum"];
    let line = |[solver, figures @ ..]: [String; 7]| {
        format!("| {solver:<13} |{}\n", figures.map(|figure| format!(" {figure:>10} |")).concat())
    };
    let rule = format!("|{}|{}\n", "-".repeat(15), "-----------:|".repeat(6));
    let rows: String = all.iter().map(|results| line(results.row())).collect();
    line(header.map(String::from)) + &rule + &rows
}

pub fn csv(all: &[Results]) -> String {
    let mut text = "solver,line,empty_cells,status,steps,seconds\n".to_owned();
    for results in all {
        for Run { line, empty_cells, outcome, steps, seconds, .. } in &results.runs {
            let (solver, status) = (results.solver.id(), status(outcome));
            text += &format!("{solver},{line},{empty_cells},{status},{steps},{seconds:.6}\n");
        }
    }
    text
}

pub fn format_seconds(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..0.000_999_5 => (seconds * 1e6, "µs"),
        ..0.999_5 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    let decimals = usize::from(value < 9.95);
    format!("{value:.decimals$} {unit}")
}
