//! The techniques, the hints and the counter, each held against something slower and plainer.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use suguru_core::counter::count;
use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::{
    Candidates, DeadEnd, Hint, Level, Technique, Techniques, flat_steps, grade, hints_by,
    steps_to_number,
};
use suguru_core::{
    Budget, Cell, Digit, Grid, Layout, OutOfBudget, Placement, Proper, Puzzle, clashes,
};

fn generated(levels: &'static [Level]) -> impl Strategy<Value = Proper> {
    (5..=9usize, 5..=9usize, prop::sample::select(levels), any::<bool>(), any::<u64>()).prop_map(
        |(width, height, level, bigger, seed)| {
            generate(Recipe { width, height, level, bigger }, seed).unwrap()
        },
    )
}

fn any_level() -> impl Strategy<Value = Proper> {
    generated(&[Level::Easy, Level::Medium, Level::Hard, Level::Expert])
}

/// A corner of a generated board, with some of its numbers as clues and at most one mistyped. Cut
/// regions get smaller, so there are grids with no solution, with one and with several.
fn small_grid() -> impl Strategy<Value = Puzzle> {
    let rolls = prop::collection::vec(0..10u32, 25);
    (generated(&[Level::Easy]), 1..=5usize, 1..=5usize, rolls, 0..6u32, 0..75usize).prop_map(
        |(made, width, height, rolls, tenths, mistyped)| {
            let whole = made.puzzle().layout();
            let kept = whole.cells().filter(|&c| whole.row(c) < height && whole.column(c) < width);
            let labels: Vec<_> = kept.clone().map(|cell| whole.region_of(cell)).collect();
            let clue = |(index, cell): (usize, Cell)| match index {
                _ if index == mistyped => Digit::new(rolls[index] as u8 % 3 + 1),
                _ => made.solution()[cell].filter(|_| rolls[index] < tenths),
            };
            let layout = Layout::from_patches(width, height, &labels).unwrap();
            Puzzle::new(layout, kept.enumerate().map(clue).collect()).unwrap()
        },
    )
}

/// Tries every number in every cell, and stops at two solutions.
fn count_naively(layout: &Layout, grid: &mut Grid) -> u8 {
    if !clashes(layout, grid).is_empty() {
        return 0;
    }
    let Some(cell) = layout.cells().find(|&cell| grid[cell].is_none()) else { return 1 };
    let mut found = 0;
    for digit in layout.digits_at(cell).iter() {
        grid[cell] = Some(digit);
        if found < 2 {
            found += count_naively(layout, grid);
        }
    }
    grid[cell] = None;
    found.min(2)
}

/// Calls `check` with each step of the hint path and the position before it.
fn walk(puzzle: &Puzzle, mut check: impl FnMut(&Candidates, &Hint)) {
    let mut position = Candidates::new(puzzle.layout(), puzzle.givens());
    for step in flat_steps(puzzle, &mut { Budget::UNLIMITED }).unwrap() {
        check(&position, &step);
        step.apply(&mut position);
    }
    assert!(position.is_full());
}

fn assert_agrees(step: &Hint, position: &Candidates, solution: &Grid) {
    let is_true = |number: &Placement| solution[number.cell] == Some(number.digit);
    assert!(step.number().is_some() || !step.removals().is_empty(), "{step:?} does nothing");
    assert!(step.number().iter().all(|n| is_true(n) && position.forces(*n)), "{step:?}");
    assert!(step.removals().iter().all(|n| !is_true(n) && position.contains(*n)), "{step:?}");
    assert_ends_as_told(step, position);
}

fn assert_ends_as_told(trial: &Hint, position: &Candidates) {
    let Some((supposed, chain, dead_end)) = trial.trial() else { return };
    let mut position = position.clone();
    position.place(supposed);
    for step in &chain {
        assert!(step.number().is_none_or(|number| position.forces(number)), "{trial:?}");
        step.apply(&mut position);
    }
    let is_dead = match dead_end {
        DeadEnd::NoCandidate { cell } => {
            position.number(cell).is_none() && position.get(cell).is_empty()
        }
        DeadEnd::NoSpot { region, digit } => (position.layout().cells_of(region).iter())
            .all(|&c| position.number(c) != Some(digit) && !position.get(c).contains(digit)),
    };
    assert!(is_dead, "{trial:?}");
}

/// The fewest forced numbers of any what-if, by trying every set of them, breadth first.
fn shortest_chain_naively(start: &Candidates) -> usize {
    let after = |position: &Candidates, number| {
        let mut grid = position.to_grid();
        let Placement { cell, digit } = number;
        grid[cell] = Some(digit);
        grid
    };
    let suppositions = start.iter().filter(|number| start.get(number.cell).len() == 2);
    let mut grids: HashSet<Grid> = suppositions.map(|number| after(start, number)).collect();
    for length in 0.. {
        assert!(!grids.is_empty(), "no what-if fails");
        for grid in std::mem::take(&mut grids) {
            let mut position = start.clone();
            grid.placements().for_each(|number| position.place(number));
            if position.dead_end().is_some() {
                return length;
            }
            let forced = position.iter().filter(|&number| position.forces(number));
            grids.extend(forced.map(|number| after(&position, number)));
        }
    }
    unreachable!()
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

#[test]
fn the_counter_agrees_with_a_naive_one_on_small_grids() {
    let counts = std::cell::RefCell::new(BTreeSet::new());
    proptest!(config(1500), |(puzzle in small_grid())| {
        let naive = count_naively(puzzle.layout(), &mut puzzle.givens().clone());
        prop_assert_eq!(count(&puzzle, &mut { Budget::UNLIMITED }).unwrap().count(), naive);
        prop_assert!(grade(&puzzle).is_none() || naive == 1);
        counts.borrow_mut().insert(naive);
    });
    assert_eq!(counts.into_inner(), BTreeSet::from([0, 1, 2]));
}

#[test]
fn every_use_of_every_technique_agrees_with_the_solution() {
    let seen = std::cell::RefCell::new(BTreeSet::new());
    proptest!(config(60), |(made in any_level())| {
        walk(made.puzzle(), |position, hinted| {
            assert_agrees(hinted, position, made.solution());
            for step in Techniques::LADDER.iter().flat_map(|t| hints_by(t, position)) {
                assert_agrees(&step, position, made.solution());
                seen.borrow_mut().insert(step.technique());
            }
        });
    });
    assert_eq!(seen.into_inner(), Techniques::LADDER.iter().collect());
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_grade_survives_turning_and_mirroring(made in any_level()) {
        let mut puzzle = made.puzzle().clone();
        for _ in 0..4 {
            puzzle = puzzle.turned();
            prop_assert_eq!(grade(&puzzle), Some(made.level()));
            prop_assert_eq!(grade(&puzzle.mirrored()), Some(made.level()));
        }
        prop_assert_eq!(&puzzle, made.puzzle());
    }

    #[test]
    fn a_what_if_hint_is_the_shortest_chain_there_is(made in generated(&[Level::Expert])) {
        let mut what_ifs = 0;
        walk(made.puzzle(), |position, step| {
            if step.technique() == Technique::WhatIf {
                assert_eq!(step.size() - 1, shortest_chain_naively(position), "{step:?}");
                what_ifs += 1;
            }
        });
        prop_assert!(what_ifs > 0);
    }

    #[test]
    fn there_is_a_hint_from_any_right_position(made in any_level(), stride in 2..9usize) {
        let mut position = Candidates::new(made.puzzle().layout(), made.puzzle().givens());
        made.solution().placements().step_by(stride).for_each(|number| position.place(number));
        let hint = steps_to_number(&mut position.clone(), Techniques::LADDER, &mut { Budget::UNLIMITED }).unwrap();
        prop_assert!(hint.last().unwrap().number().is_some());
        for step in &hint {
            prop_assert!(step.technique().level() <= made.level());
            assert_agrees(step, &position, made.solution());
            step.apply(&mut position);
        }
    }

    #[test]
    fn only_wrong_numbers_are_refuted(made in any_level()) {
        let position = Candidates::new(made.puzzle().layout(), made.puzzle().givens());
        for supposed in position.iter().step_by(7) {
            if let Some(trial) = Hint::against(&position, supposed) {
                prop_assert_ne!(made.solution()[supposed.cell], Some(supposed.digit));
                assert_ends_as_told(&trial, &position);
            }
        }
    }

    #[test]
    fn a_count_stops_when_its_budget_is_spent(made in any_level()) {
        prop_assert_eq!(count(made.puzzle(), &mut Budget::new(10)), Err(OutOfBudget));
    }
}
