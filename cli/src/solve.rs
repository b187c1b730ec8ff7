use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use suguru_core::formats::Record;
use suguru_core::solvers::{Outcome, Report};
use suguru_core::{Budget, Grid};

use crate::diagnosis::Diagnosis;
use crate::input::Input;
use crate::solver_options::{GeneticOptions, SolverName, Stopwatch, parse_seconds, status};
use crate::{draw, output};

/// Solve puzzles, and tell whether they have no solution, one or several
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru solve typed.txt
  suguru generate --count 100 --json | suguru solve --solver genetic --json -")]
pub struct Solve {
    /// How to search
    #[arg(long, default_value = "exact", ignore_case = true)]
    solver: SolverName,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = parse_seconds)]
    time_limit: Duration,
    /// One line of JSON a puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    genetic: GeneticOptions,
}

#[derive(Serialize)]
struct Fields<'a> {
    status: &'static str,
    solution: Option<&'a Grid>,
    /// Absent for a solver that cannot count, and null if the one that can gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Option<u8>>,
}

impl Solve {
    pub fn run(self) -> Result<ExitCode> {
        let Solve { solver, time_limit, json, genetic, .. } = self;
        let solve = move |Record { id, puzzle, .. }| {
            let Report { outcome, solutions, .. } = solver.with(genetic).solve(
                &puzzle,
                Budget::UNLIMITED,
                &mut Stopwatch::start(time_limit),
            );
            let (solution, remark) = match &outcome {
                Outcome::Solved(grid) => (Some(grid), solutions.map_or("solved", draw::count_name)),
                Outcome::Unsolvable => (None, draw::count_name(0)),
                Outcome::GaveUp => (None, "gave up"),
            };
            if json {
                let solutions = (solver == SolverName::Exact).then_some(solutions);
                return output::json_line(
                    id.as_ref(),
                    Fields { status: status(&outcome), solution, solutions },
                );
            }
            let board = draw::board(&puzzle, solution.unwrap_or(puzzle.givens()));
            let mut text = draw::heading(id.as_ref(), &puzzle, remark) + &board;
            if outcome == Outcome::Unsolvable || solutions == Some(2) {
                text += &Diagnosis::of(&puzzle).words();
            }
            Ok(text)
        };
        self.input.for_each(solve, output::say_paragraphs(!json))
    }
}
