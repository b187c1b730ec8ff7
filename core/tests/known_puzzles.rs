mod known;

use std::collections::BTreeSet;

use known::Known;
use suguru_core::counter::{COUNT_BUDGET, Solutions, count};
use suguru_core::logic::{
    Candidates, HINT_BUDGET, Level, Techniques, grade, hints, most_past_hard, steps_to_number,
};
use suguru_core::{Budget, Puzzle, is_solution};

/// What keeps a puzzle that the ladder cannot finish an Expert.
fn takes_few_hints(puzzle: &Puzzle) -> bool {
    let path = hints(puzzle, &mut { Budget::UNLIMITED }).unwrap();
    let levels: Vec<Level> = path.iter().map(|hint| hint.technique().level()).collect();
    let past_hard = levels.iter().filter(|&&level| level > Level::Hard).count();
    !levels.contains(&Level::Master) && past_hard <= most_past_hard(puzzle.layout())
}

fn assert_listed_answers(puzzles: &[Known]) {
    for Known { id, solutions, solution, level, puzzle } in puzzles {
        let found = count(puzzle, &mut { COUNT_BUDGET }).unwrap();
        assert_eq!(found.count(), *solutions, "{id}");
        match found {
            Solutions::None => {}
            Solutions::One(grid) => {
                assert!(is_solution(puzzle, &grid), "{id}");
                assert!(solution.as_ref().is_none_or(|listed| *listed == grid), "{id}");
            }
            Solutions::Several(a, b) => {
                assert!(a != b && is_solution(puzzle, &a) && is_solution(puzzle, &b), "{id}");
            }
        }
        if *level == Some(Level::Master) {
            assert_eq!(grade(puzzle), takes_few_hints(puzzle).then_some(Level::Expert), "{id}");
        } else if level.is_some() || *solutions != 1 {
            assert_eq!(grade(puzzle), *level, "{id}");
        }
    }
}

fn assert_hints_finish(puzzles: &[Known]) {
    for Known { id, solution, level, puzzle, .. } in puzzles {
        let mut position = Candidates::new(puzzle.layout(), puzzle.givens());
        let mut hardest = None;
        while !position.is_full() {
            let steps = steps_to_number(&mut position, Techniques::LADDER, &mut { HINT_BUDGET });
            let level = steps.expect(id).iter().map(|step| step.technique().level()).max();
            hardest = hardest.max(Some(level.expect(id)));
        }
        assert_eq!((Some(position.to_grid()), hardest), (solution.clone(), *level), "{id}");
    }
}

#[test]
fn made_puzzles_get_their_listed_answers() {
    let made = known::made();
    assert_eq!(made.len(), 150);
    assert_listed_answers(&made);
}

#[test]
fn hints_finish_made_puzzles_at_their_level_even_beyond_expert() {
    let made = known::made();
    assert!(made.iter().any(|known| known.level == Some(Level::Master)));
    assert_hints_finish(&made);
}

#[test]
fn only_some_puzzles_beyond_the_ladder_are_masters() {
    let beyond = known::made().into_iter().filter(|known| known.level == Some(Level::Master));
    let levels: BTreeSet<_> = beyond.map(|known| grade(&known.puzzle)).collect();
    assert_eq!(levels, [None, Some(Level::Expert)].into());
}

#[test]
fn awkward_grids_get_their_listed_counts() {
    let awkward = known::awkward();
    assert_eq!(awkward.len(), 40);
    assert_listed_answers(&awkward);
}

#[test]
#[ignore = "reads other people's puzzles from SUGURU_REFERENCE_PUZZLES"]
fn published_puzzles_get_their_listed_answers_and_hints_finish_them() {
    let published = known::published().unwrap();
    assert!(!published.is_empty());
    assert_listed_answers(&published);
    assert_hints_finish(&published);
}
