//! The named techniques and the player's hints, held against the solution.

use std::collections::BTreeSet;

use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::telling::LineKind;
use suguru_core::logic::{
    Candidates, HINT_BUDGET, Hint, LONGEST_FAIR_CHAIN, Level, Technique, Techniques,
};
use suguru_core::logic::{flat_steps, hints, hints_by, next_hint, proved};
use suguru_core::{Budget, Grid, Placement, Proper, Puzzle};

fn made(level: Level, count: u64) -> impl Iterator<Item = Proper> {
    let recipe = Recipe { width: 8, height: 8, level, bigger: false };
    (0..count).map(move |seed| generate(recipe, seed).unwrap())
}

fn path(puzzle: &Puzzle) -> Vec<Hint<'_>> {
    hints(puzzle, &mut { Budget::UNLIMITED }).unwrap()
}

fn assert_agrees(hint: &Hint, solution: &Grid) {
    let is_true = |number: &Placement| solution[number.cell] == Some(number.digit);
    assert!(hint.number().is_some() || !hint.removals().is_empty(), "{hint:?}");
    assert!(hint.number().iter().all(is_true), "{hint:?}");
    assert!(!hint.removals().iter().any(is_true), "{hint:?}");
}

/// Calls `check` with each hint and the position before it, in which every removal has been made.
fn walk(puzzle: &Puzzle, mut check: impl FnMut(&Candidates, &Hint)) {
    let mut position = Candidates::new(puzzle.layout(), puzzle.givens());
    for hint in path(puzzle) {
        check(&position, &hint);
        hint.apply(&mut position);
    }
    assert!(position.is_full());
}

#[test]
fn every_use_of_a_named_technique_agrees_with_the_solution() {
    let bigger = Recipe { width: 7, height: 7, level: Level::Expert, bigger: true };
    let mut seen = BTreeSet::new();
    for made in made(Level::Expert, 20).chain((0..10).map(|seed| generate(bigger, seed).unwrap())) {
        walk(made.puzzle(), |position, hinted| {
            assert_agrees(hinted, made.solution());
            for hint in Technique::NAMED.iter().flat_map(|&named| hints_by(named, position)) {
                assert_agrees(&hint, made.solution());
                seen.insert(hint.technique());
            }
        });
    }
    assert!(seen.iter().eq(Technique::NAMED));
}

#[test]
fn a_hint_is_no_harder_than_the_level_and_leaves_no_number_unoffered() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master] {
        for puzzle in made(level, 15).map(Proper::into_puzzle) {
            walk(&puzzle, |position, hint| {
                assert!(hint.technique().level() <= level.min(Level::Expert), "{hint:?}");
                assert!(hint.size() <= LONGEST_FAIR_CHAIN + 1, "{hint:?}");
                let mut after = position.clone();
                hint.removals().into_iter().for_each(|candidate| after.remove(candidate));
                let forced = after.iter().filter(|&number| after.forces(number));
                match hint.number() {
                    Some(number) => assert!(after.forces(number), "{hint:?}"),
                    None => assert_eq!(forced.count(), 0, "{hint:?}"),
                }
            });
        }
    }
}

#[test]
fn removals_with_one_cause_are_one_hint() {
    let (mut merged, mut single) = (0, 0);
    for puzzle in made(Level::Hard, 40).map(Proper::into_puzzle) {
        merged += path(&puzzle).iter().filter(|it| it.technique() > Technique::NakedSingle).count();
        let steps = flat_steps(&puzzle, &mut { Budget::UNLIMITED }).unwrap();
        single += steps.iter().filter(|step| step.number().is_none()).count();
    }
    assert!(100 * merged < 87 * single, "{merged} hints for {single} steps");
}

#[test]
fn a_single_marks_a_blocker_for_every_alternative() {
    let mut titles = BTreeSet::new();
    for puzzle in made(Level::Easy, 30).map(Proper::into_puzzle) {
        let layout = puzzle.layout();
        walk(&puzzle, |position, hint| {
            let (Placement { cell, digit }, telling) = (hint.number().unwrap(), hint.tell());
            let mates = layout.cells_of(layout.region_of(cell)).iter().copied();
            let open: Vec<_> =
                mates.filter(|&c| c != cell && position.number(c).is_none()).collect();
            assert_eq!(open.is_empty(), telling.title == "hint-last-cell");
            let alternatives: Vec<Placement> = match hint.technique() {
                _ if open.is_empty() => Vec::new(),
                Technique::HiddenSingle => {
                    open.iter().map(|&cell| Placement { cell, digit }).collect()
                }
                _ => layout.digits_at(cell).at(cell).filter(|it| it.digit != digit).collect(),
            };
            for other in alternatives {
                let blocks = |&ring: &_| {
                    position.number(ring) == Some(other.digit) && layout.sees(ring, other.cell)
                };
                assert!(telling.reason.rings.iter().any(blocks), "{other:?} in {telling:?}");
            }
            titles.insert(telling.title);
        });
    }
    assert_eq!(titles.len(), 3, "{titles:?}");
}

#[test]
fn twins_have_an_equals_link_and_chains_an_arrow_to_each_forced_number() {
    for puzzle in made(Level::Expert, 30).map(Proper::into_puzzle) {
        for hint in path(&puzzle) {
            let lines = hint.tell().reason.lines;
            let count = |kind| lines.iter().filter(|line| line.kind == kind).count();
            match hint.technique() {
                Technique::Twins | Technique::TwinsSeeEverySpot => {
                    assert_eq!(count(LineKind::Equals), 1)
                }
                Technique::NumberChain => {
                    assert_eq!(count(LineKind::Arrow), hint.cells().len() - 1)
                }
                Technique::WhatIf => assert!(count(LineKind::Arrow) >= hint.size() - 1),
                _ => {}
            }
        }
    }
}

#[test]
fn a_lucky_strike_that_nothing_proves_rules_nothing_out() {
    let mut unproved = 0;
    for (puzzle, solution, _) in made(Level::Expert, 10).map(Proper::into_parts) {
        let bare = Candidates::new(puzzle.layout(), puzzle.givens());
        for claim in bare.iter() {
            let is_kept = proved(bare.clone(), &[claim]).contains(claim);
            let is_true = solution[claim.cell] == Some(claim.digit);
            assert!(is_kept || !is_true, "{claim:?}");
            unproved += usize::from(is_kept && !is_true);
        }
    }
    assert!(unproved > 0);
}

/// The ladder alone needs 83 forced numbers for the first of these, and 16 for the last.
#[test]
fn brought_puzzles_get_shorter_reasons_than_the_ladder_gives() {
    let lines: Vec<&str> = include_str!("../../tests/puzzles/long-hints.jsonl").lines().collect();
    for line in [lines[0], lines[2]] {
        let proper = Proper::new(serde_json::from_str(line).unwrap()).unwrap();
        let steps = flat_steps(proper.puzzle(), &mut { Budget::UNLIMITED }).unwrap();
        let by_ladder = steps.iter().map(|step| step.size() - 1).max();
        let mut bare = Candidates::new(proper.layout(), proper.puzzle().givens());
        let (mut struck, mut longest) = (Vec::new(), 0);
        while let Some(hint) =
            next_hint(&bare, &struck, Techniques::ALL, &mut { HINT_BUDGET }).unwrap()
        {
            assert_agrees(&hint, proper.solution());
            longest = longest.max(hint.size() - 1);
            struck.extend(hint.removals());
            hint.number().into_iter().for_each(|number| bare.place(number));
        }
        assert!(bare.is_full());
        assert!(3 * longest < 2 * by_ladder.unwrap(), "{longest} against {by_ladder:?}");
    }
}
