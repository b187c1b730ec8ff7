//! Every solver against the exact counter, and the promises of their common interface.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use suguru_core::counter::count;
use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::Level;
use suguru_core::solvers::coloring::{Layer, PuzzleGraph};
use suguru_core::solvers::genetic::{Crossover, Evolution, Mutation, Options};
use suguru_core::solvers::{Event, Observer, Outcome, Solver};
use suguru_core::{Budget, Cell, Digit, Grid, Layout, Proper, Puzzle, formats, is_solution};

const AMPLE: Budget = Budget::new(20_000_000);

fn genetic(evolution: Evolution) -> Solver {
    Solver::Genetic(Options { evolution, ..Options::default() })
}

fn classics() -> [Solver; 3] {
    [Solver::Backtracking, Solver::Coloring, genetic(Evolution::Improved)]
}

fn all() -> impl Iterator<Item = Solver> {
    classics().into_iter().chain([genetic(Evolution::Plain), Solver::Exact, Solver::Logic])
}

fn generated(side: usize, level: Level, seed: u64) -> Proper {
    generate(Recipe { width: side, height: side, level, bigger: seed % 3 == 2 }, seed).unwrap()
}

/// From a file, because how a run goes must not change with the generator.
fn known(side: usize, level: &str) -> impl Iterator<Item = Puzzle> {
    let lines = include_str!("../../tests/puzzles/made.jsonl").lines();
    let of_level = lines.filter(move |line| line.contains(&format!(r#""level":"{level}""#)));
    let puzzles = of_level.map(|line| formats::read(line).unwrap().puzzle);
    puzzles.filter(move |puzzle| puzzle.layout().width() == side)
}

fn expert(side: usize) -> Puzzle {
    known(side, "expert").next().unwrap()
}

fn outcome(solver: Solver, puzzle: &Puzzle) -> Outcome {
    solver.solve(puzzle, AMPLE, &mut ()).outcome
}

/// Keeps what it sees, and cancels once it has been asked `patience` times.
#[derive(Default)]
struct Witness {
    patience: Option<u64>,
    writes: Vec<(Cell, Option<Digit>)>,
    generations: Vec<(Grid, u32, f32)>,
}

impl Observer for Witness {
    fn see(&mut self, event: Event) {
        match event {
            Event::Wrote { cell, digit } => self.writes.push((cell, digit)),
            Event::Generation(now) => {
                let best = now.best.iter().copied().map(Some).collect();
                self.generations.push((best, now.best_penalty, now.mean_penalty));
            }
            Event::Colored { .. } => {}
        }
    }

    fn cancelled(&mut self) -> bool {
        let over = self.patience == Some(0);
        self.patience = self.patience.map(|left| left.saturating_sub(1));
        over
    }
}

fn witness(solver: Solver, puzzle: &Puzzle) -> Witness {
    let mut witness = Witness::default();
    solver.solve(puzzle, AMPLE, &mut witness);
    witness
}

#[test]
fn the_classics_find_the_solution_at_every_level() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        for seed in 0..6 {
            let (puzzle, solution, _) = generated(6, level, seed).into_parts();
            for solver in classics() {
                let wanted = Outcome::Solved(solution.clone());
                assert_eq!(outcome(solver, &puzzle), wanted, "{solver:?}, {level:?} {seed}");
            }
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 150, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default()
    })]

    /// With clues wiped or mistyped, a puzzle has no solution, one or several.
    #[test]
    fn no_solver_contradicts_the_counter(
        seed in 0..1000u64,
        edits in proptest::collection::vec((0..25usize, prop_oneof![Just(0), 0..=9u8]), 0..5),
    ) {
        let mut puzzle = generated(5, Level::Medium, seed).into_puzzle();
        for (cell, number) in edits {
            puzzle.set_given(Cell::new(cell), Digit::new(number));
        }
        let solvable = count(&puzzle, &mut { AMPLE }).unwrap().count() > 0;
        for solver in all() {
            let complete = !matches!(solver, Solver::Logic | Solver::Genetic(_));
            let budget = if complete { AMPLE } else { Budget::new(2_000) };
            match solver.solve(&puzzle, budget, &mut ()).outcome {
                Outcome::Solved(grid) => prop_assert!(is_solution(&puzzle, &grid)),
                Outcome::Unsolvable => prop_assert!(!solvable, "{solver:?}"),
                Outcome::GaveUp => prop_assert!(!complete, "{solver:?}"),
            }
        }
    }
}

#[test]
fn the_classics_fill_a_board_with_several_solutions() {
    let layout = generated(6, Level::Easy, 0).into_puzzle().layout().clone();
    let puzzle = Puzzle::new(layout, Grid::empty(36)).unwrap();
    assert_eq!(Solver::Exact.solve(&puzzle, AMPLE, &mut ()).solutions, Some(2));
    for solver in classics() {
        assert!(matches!(outcome(solver, &puzzle), Outcome::Solved(_)), "{solver:?}");
    }
}

/// Nothing but the palette keeps A1, a region of one cell, from taking the colour of 3.
#[test]
fn colouring_knows_the_numbers_that_no_clue_has() {
    let layout = Layout::new(4, 1, &['a', 'b', 'b', 'b']).unwrap();
    let puzzle = Puzzle::from_numbers(layout, &[0, 0, 0, 2]).unwrap();
    let solution = Grid::try_from(vec![1, 3, 1, 2]).unwrap();
    assert_eq!(outcome(Solver::Coloring, &puzzle), Outcome::Solved(solution));

    // Without the palette, two colours would do for these touching regions of one cell.
    let layout = Layout::new(5, 1, &['a', 'b', 'c', 'c', 'c']).unwrap();
    let puzzle = Puzzle::from_numbers(layout, &[0; 5]).unwrap();
    assert_eq!(outcome(Solver::Coloring, &puzzle), Outcome::Unsolvable);
}

#[test]
fn each_layer_of_the_graph_holds_its_own_edges() {
    let layout = Layout::new(3, 2, &['a', 'a', 'a', 'b', 'c', 'c']).unwrap();
    let puzzle = Puzzle::from_numbers(layout, &[0, 0, 3, 0, 0, 0]).unwrap();
    let ends = |puzzle: &Puzzle, layer| -> Vec<[usize; 2]> {
        let graph = PuzzleGraph::new(puzzle);
        graph.edges().iter().filter(|edge| edge.layer == layer).map(|edge| edge.ends).collect()
    };
    assert_eq!(ends(&puzzle, Layer::Side).len(), 7);
    assert_eq!(ends(&puzzle, Layer::Corner), [[0, 4], [1, 3], [1, 5], [2, 4]]);
    assert_eq!(ends(&puzzle, Layer::Region), [[0, 2]]);
    assert_eq!(ends(&puzzle, Layer::Size), [[2, 3]]);
    let palette = [[2, 6], [2, 7], [3, 7], [3, 8], [4, 8], [5, 8], [7, 6], [8, 6], [8, 7]];
    assert_eq!(ends(&puzzle, Layer::Palette), palette);

    let puzzle = Puzzle::from_numbers(puzzle.layout().clone(), &[0, 0, 0, 1, 0, 2]).unwrap();
    assert_eq!(ends(&puzzle, Layer::Clue), [[3, 5]]);
}

#[test]
fn running_out_of_steps_is_giving_up() {
    let puzzle = expert(8);
    for solver in all() {
        let report = solver.solve(&puzzle, Budget::new(20), &mut ());
        assert_eq!((report.outcome, report.steps), (Outcome::GaveUp, 20), "{solver:?}");
    }
}

#[test]
fn a_cancelled_solver_stops_at_once() {
    let puzzle = expert(15);
    for solver in all() {
        let mut witness = Witness { patience: Some(1), ..Witness::default() };
        let report = solver.solve(&puzzle, Budget::UNLIMITED, &mut witness);
        assert_eq!(report.outcome, Outcome::GaveUp, "{solver:?}");
        // The counter pays for many steps at a time.
        assert!(report.steps <= 64 || solver == Solver::Exact, "{solver:?}: {}", report.steps);
    }
}

#[test]
fn the_backtracker_fills_the_first_empty_cell_and_wipes_the_last() {
    let (puzzle, solution, _) = generated(6, Level::Hard, 0).into_parts();
    let (mut grid, mut filled) = (puzzle.givens().clone(), Vec::new());
    let writes = witness(Solver::Backtracking, &puzzle).writes;
    assert!(writes.iter().any(|(_, digit)| digit.is_none()));
    for (cell, digit) in writes {
        if digit.is_some() {
            assert_eq!(grid.iter().position(|number| number.is_none()), Some(cell.index()));
            filled.push(cell);
        } else {
            assert_eq!(filled.pop(), Some(cell));
        }
        grid[cell] = digit;
    }
    assert_eq!(grid, solution);
}

#[test]
fn plain_evolution_keeps_its_clues_and_its_best_until_the_last_generation() {
    let puzzle = expert(10);
    let plain =
        Options { evolution: Evolution::Plain, generations: Some(40), ..Options::default() };
    assert_eq!(outcome(Solver::Genetic(plain), &puzzle), Outcome::GaveUp);
    let generations = witness(Solver::Genetic(plain), &puzzle).generations;
    assert_eq!(generations.len(), 41);
    assert!(generations.is_sorted_by(|earlier, later| later.1 <= earlier.1));
    assert!(generations[40].1 < generations[0].1);
    for (best, penalty, mean) in generations {
        assert!(puzzle.givens().placements().all(|clue| best[clue.cell] == Some(clue.digit)));
        assert!(penalty as f32 <= mean);
    }
}

#[test]
fn every_option_changes_the_evolution_and_nothing_else_does() {
    let puzzle = expert(10);
    for evolution in [Evolution::Plain, Evolution::Improved] {
        let usual = Options { evolution, generations: Some(8), ..Options::default() };
        let history = |options| witness(Solver::Genetic(options), &puzzle).generations;
        assert_eq!(history(usual), history(usual));
        for other in [
            Options { seed: 1, ..usual },
            Options { population: 0, ..usual },
            Options { mutation_rate: 0.02, ..usual },
            Options { crossover: Crossover::Rows, ..usual },
            Options { crossover: Crossover::Regions, ..usual },
            Options { mutation: Mutation::Swap, ..usual },
            Options { mutation: Mutation::Mend, ..usual },
        ] {
            assert_ne!(history(other), history(usual), "{other:?}");
        }
    }
}

#[test]
fn improved_evolution_beats_the_plain_one() {
    let puzzles: Vec<_> = known(8, "medium").chain(known(8, "hard")).collect();
    let solved = |evolution| {
        let run = |puzzle| genetic(evolution).solve(puzzle, Budget::new(50_000), &mut ()).outcome;
        puzzles.iter().filter(|puzzle| run(puzzle) != Outcome::GaveUp).count()
    };
    assert_eq!(solved(Evolution::Improved), puzzles.len());
    assert!(solved(Evolution::Plain) <= puzzles.len() / 2);
}

#[test]
#[ignore = "reads other people's puzzles from SUGURU_REFERENCE_PUZZLES"]
fn the_classics_solve_every_published_puzzle() {
    let folder = std::env::var("SUGURU_REFERENCE_PUZZLES").unwrap();
    let text = std::fs::read(format!("{folder}/published.jsonl")).unwrap();
    let records: Vec<_> = formats::records(&text[..]).map(Result::unwrap).collect();
    assert_eq!(records.len(), 203);
    for record in records {
        for solver in classics() {
            let solved = matches!(outcome(solver, &record.puzzle), Outcome::Solved(_));
            assert!(solved, "{solver:?}, line {}", record.line);
        }
    }
}
