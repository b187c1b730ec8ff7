//! The Solver lab: recordings of the classic solvers at work, and runs for a race.

mod recording;

use serde::{Deserialize, Serialize};
use suguru_core::solvers::coloring::{Layer, PuzzleGraph};
use suguru_core::solvers::genetic::{Evolution, Options};
use suguru_core::solvers::{Outcome, Report, Solver};
use suguru_core::{Budget, Puzzle, counter};
use ts_rs::TS;

use recording::Recorder;
pub use recording::{Fitness, Frame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LabSolver")]
pub enum Entrant {
    Exact,
    Logic,
    Backtracking,
    Coloring,
    Genetic,
    PlainGenetic,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "LabJob")]
pub enum Job {
    /// Records a run. Only the classic solvers leave frames.
    Watch {
        puzzle: Puzzle,
        solver: Entrant,
        seed: u32,
    },
    Graph {
        puzzle: Puzzle,
    },
    /// Repeats a run up to `laps` times, so that the caller can time one of microseconds.
    Race {
        puzzle: Puzzle,
        solver: Entrant,
        seed: u32,
        laps: u16,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "LabOutput")]
pub enum Output {
    Watch {
        frames: Vec<Frame>,
        ending: Ending,
    },
    /// The vertices are the cells, then `palette_size` palette vertices for the numbers from 1.
    Graph {
        palette_size: usize,
        layers: Vec<EdgeLayer>,
    },
    Race {
        laps: u16,
        ending: Ending,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LabEnding")]
pub struct Ending {
    pub status: Status,
    pub steps: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LabStatus")]
pub enum Status {
    Solved,
    Unsolvable,
    GaveUp,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LabEdgeLayer")]
pub struct EdgeLayer {
    pub layer: Layer,
    pub edges: Vec<[usize; 2]>,
}

pub fn run(job: Job) -> Output {
    match job {
        Job::Watch { puzzle, solver, seed } => {
            let mut recorder = Recorder::new(&puzzle);
            let report =
                solver.with_seed(seed).solve(&puzzle, solver.budget(&puzzle), &mut recorder);
            Output::Watch { frames: recorder.finish(), ending: report.into() }
        }
        Job::Graph { puzzle } => {
            let graph = PuzzleGraph::new(&puzzle);
            let layers = Layer::ALL.map(|layer| {
                let edges = graph.edges().iter().filter(|edge| edge.layer == layer);
                EdgeLayer { layer, edges: edges.map(|edge| edge.ends).collect() }
            });
            Output::Graph { palette_size: graph.palette_size(), layers: layers.into() }
        }
        Job::Race { puzzle, solver, seed, laps } => {
            let budget = solver.budget(&puzzle);
            let lap =
                || std::hint::black_box(solver.with_seed(seed).solve(&puzzle, budget, &mut ()));
            let first = lap();
            let affordable = budget.left() / first.steps.max(1);
            let laps = u64::from(laps).min(affordable).max(1) as u16;
            (1..laps).for_each(|_| drop(lap()));
            Output::Race { laps, ending: first.into() }
        }
    }
}

impl Entrant {
    fn with_seed(self, seed: u32) -> Solver {
        let genetic = |evolution| Options { evolution, seed: seed.into(), ..Options::default() };
        match self {
            Entrant::Exact => Solver::Exact,
            Entrant::Logic => Solver::Logic,
            Entrant::Backtracking => Solver::Backtracking,
            Entrant::Coloring => Solver::Coloring,
            Entrant::Genetic => Solver::Genetic(genetic(Evolution::Improved)),
            Entrant::PlainGenetic => Solver::Genetic(genetic(Evolution::Plain)),
        }
    }

    /// About a second of work each. Most kinds of step cost more on a bigger board.
    fn budget(self, puzzle: &Puzzle) -> Budget {
        let cells = puzzle.layout().cell_count().max(25) as u64;
        match self {
            Entrant::Exact => counter::COUNT_BUDGET,
            Entrant::Logic => Budget::new(2_000_000 / cells),
            Entrant::Backtracking => Budget::new(80_000_000),
            Entrant::Coloring => Budget::new(300_000_000 / cells),
            Entrant::Genetic => Budget::new(20_000_000 / cells),
            Entrant::PlainGenetic => Budget::new(80_000_000 / cells),
        }
    }
}

impl From<Report> for Ending {
    fn from(report: Report) -> Ending {
        let status = match report.outcome {
            Outcome::Solved(_) => Status::Solved,
            Outcome::Unsolvable => Status::Unsolvable,
            Outcome::GaveUp => Status::GaveUp,
        };
        Ending { status, steps: report.steps as u32 }
    }
}
