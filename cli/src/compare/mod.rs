mod plots;
mod results;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use suguru_core::formats::Record;

use crate::input::Input;
use crate::output;
use crate::solver_options::{GeneticOptions, SolverName, parse_seconds};
use results::{Results, Run};

/// Time all the solvers on a set of puzzles, and write a table and SVG plots
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru generate --level hard --count 50 --json | suguru compare --out results -
  suguru compare --solvers genetic,genetic-plain --time-limit 1 --out results pack.jsonl

Writes summary.md, runs.csv, times.svg, empty-cells.svg and fitness.svg.")]
pub struct Compare {
    /// The folder to write to; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Only these, separated by commas [default: all]
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    solvers: Vec<SolverName>,
    /// For each solver on each puzzle
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    genetic: GeneticOptions,
}

impl Compare {
    pub fn run(self) -> Result<ExitCode> {
        let Compare { out, mut solvers, time_limit, input, genetic } = self;
        if solvers.is_empty() {
            solvers = SolverName::value_variants().to_vec();
        }
        ensure!(!output::is_standard(&out), "--out takes a folder here, not standard output");
        let files = ["summary.md", "runs.csv", "times.svg", "empty-cells.svg", "fitness.svg"];
        let files = files.map(|name| out.join(name));
        files.iter().try_for_each(|file| input.ensure_apart_from(file))?;
        std::fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;
        let mut all: Vec<Results> = solvers.iter().map(|&solver| Results::new(solver)).collect();
        let race = move |record: Record| {
            let run = |solver: &SolverName| Run::measure(solver.with(genetic), &record, time_limit);
            Ok(solvers.iter().map(run).collect::<Vec<_>>())
        };
        let status = input.for_each(race, |runs| {
            all.iter_mut().zip(runs).for_each(|(results, run)| results.add(run));
            Ok(())
        })?;
        ensure!(all.iter().all(|results| !results.runs.is_empty()), "nothing to compare");

        let table = results::table(&all);
        let [summary, runs, times, empty_cells, fitness] = &files;
        output::write_file(summary, &table)?;
        output::write_file(runs, results::csv(&all))?;
        output::write_file(times, plots::times(&all)?)?;
        output::write_file(empty_cells, plots::empty_cells(&all)?)?;
        output::write_file(fitness, plots::fitness(&all)?)?;
        output::say(table)?;
        Ok(status)
    }
}
