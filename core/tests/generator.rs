mod quality;

use std::collections::HashSet;

use quality::{
    LEVELS, border_crowding, looks, pile, solving, square, square_recipes, with_bare_block,
};
use serde::Deserialize;
use suguru_core::counter::{COUNT_BUDGET, Solutions, count};
use suguru_core::generator::{
    GenerateError, Recipe, SIDES, Series, Wish, can_be_needed, generate, is_on_offer,
};
use suguru_core::logic::{
    Candidates, Level, Technique, Techniques, grade, hints, hints_by, most_past_hard,
};
use suguru_core::{Budget, Puzzle, is_solution, rating};

/// The slow way, apart from the solver that grading and the generator share.
fn is_solved_by(puzzle: &Puzzle, is_allowed: impl Fn(&Technique) -> bool) -> bool {
    let mut position = Candidates::new(puzzle.layout(), puzzle.givens());
    loop {
        let allowed = Techniques::LADDER.iter().filter(&is_allowed);
        let Some(steps) = allowed.map(|t| hints_by(t, &position)).find(|steps| !steps.is_empty())
        else {
            return position.is_full();
        };
        steps.iter().for_each(|step| step.apply(&mut position));
    }
}

fn assert_follows(recipe: Recipe, seed: u64) {
    let (puzzle, solution, level) = generate(recipe, seed).unwrap().into_parts();
    let (layout, case) = (puzzle.layout(), format!("{recipe:?}, seed {seed}"));
    let made = (layout.width(), layout.height(), level, grade(&puzzle));
    assert_eq!(made, (recipe.width, recipe.height, recipe.level, Some(recipe.level)), "{case}");
    assert!(
        (if recipe.bigger { 6..=7 } else { 1..=5 }).contains(&layout.largest_region()),
        "{case}"
    );
    assert!(is_solution(&puzzle, &solution), "{case}");
    assert_eq!(count(&puzzle, &mut { COUNT_BUDGET }), Ok(Solutions::One(solution)), "{case}");

    assert!(is_solved_by(&puzzle, |technique| technique.level() <= level), "{case}");
    assert!(!is_solved_by(&puzzle, |technique| technique.level() < level), "{case}");
    let hallmark = match level {
        Level::Medium => Technique::TouchesEverySpot,
        Level::Hard => Technique::TouchingPair,
        _ => return,
    };
    assert!(!is_solved_by(&puzzle, |&t| t.level() <= level && t != hallmark), "{case}");
}

#[test]
fn every_square_combination_gives_the_level_asked_for() {
    assert_eq!(square_recipes().count(), 64);
    square_recipes().for_each(|recipe| (0..5).for_each(|seed| assert_follows(recipe, seed)));
}

#[test]
fn every_rectangle_gives_the_level_asked_for() {
    for (seed, (width, height)) in (0..).zip(SIDES.flat_map(|w| SIDES.map(move |h| (w, h)))) {
        for level in LEVELS {
            assert_follows(Recipe { width, height, level, bigger: seed % 2 == 1 }, seed);
        }
    }
}

#[test]
fn other_sizes_and_levels_are_refused() {
    for (width, height) in [(4, 8), (8, 16), (0, 0), (usize::MAX, 5)] {
        let recipe = Recipe { width, height, level: Level::Easy, bigger: false };
        assert_eq!(generate(recipe, 0), Err(GenerateError::BadSize { width, height }));
    }
    for recipe in [square(5, Level::Master, false), square(6, Level::Master, true)] {
        assert_eq!(generate(recipe, 0), Err(GenerateError::BadLevel));
    }
    let made = generate(Wish { stars: Some(4), ..square(8, Level::Easy, false).into() }, 0);
    assert_eq!(made, Err(GenerateError::BadStars { stars: 4 }));
}

#[test]
fn a_master_is_beyond_the_ladder_and_needs_no_deep_or_long_what_if() {
    for side in [6, 7, 8, 10, 15] {
        for made in pile(square(side, Level::Master, false), 5) {
            let (puzzle, solution, level) = made.into_parts();
            assert_eq!((level, grade(&puzzle)), (Level::Master, None));
            let path = hints(&puzzle, &mut { Budget::UNLIMITED }).unwrap();
            assert!(path.iter().any(|hint| hint.technique().is_named()));
            for hint in &path {
                assert_ne!(hint.technique(), Technique::DeepWhatIf);
                assert!(hint.size() <= 11);
            }
            assert_eq!(count(&puzzle, &mut { COUNT_BUDGET }), Ok(Solutions::One(solution)));
        }
    }
}

#[test]
fn masters_have_more_hints_past_hard_than_experts_of_their_size() {
    for (side, bigger, count) in [(6, false, 25), (8, false, 40), (8, true, 10), (15, false, 5)] {
        for level in [Level::Expert, Level::Master] {
            for made in pile(square(side, level, bigger), count) {
                let path = hints(made.puzzle(), &mut { Budget::UNLIMITED }).unwrap();
                let past_hard = path.iter().filter(|it| it.technique().level() > Level::Hard);
                let is_many = past_hard.count() > most_past_hard(made.layout());
                assert_eq!(is_many, level == Level::Master, "{made:?}");
            }
        }
    }
}

#[test]
fn the_hints_use_the_technique_asked_for_and_nothing_harder() {
    for &technique in Technique::ALL {
        let wish = Wish { needs: Some(technique), ..square(8, Level::Easy, false).into() };
        if !can_be_needed(technique) {
            assert_eq!(generate(wish, 0), Err(GenerateError::TooRare { technique }));
            continue;
        }
        for made in (0..8).map(|seed| generate(wish, seed).unwrap()) {
            let path = hints(made.puzzle(), &mut { Budget::UNLIMITED }).unwrap();
            assert_eq!(path.iter().map(|hint| hint.technique()).max(), Some(technique));
            assert_eq!([grade(made.puzzle()), Some(made.level())], [Some(technique.level()); 2]);
        }
    }
}

#[test]
fn from_8_by_8_up_a_level_is_needed_often_and_early() {
    for (level, fewest) in [(Level::Medium, 3), (Level::Hard, 6), (Level::Expert, 6)] {
        for (side, bigger) in [(8, false), (8, true), (12, false), (12, true)] {
            let recipe = square(side, level, bigger);
            let pile = pile(recipe, 40);
            for made in &pile {
                let path = hints(made.puzzle(), &mut { Budget::UNLIMITED }).unwrap();
                let hard = path.iter().filter(|hint| hint.technique().level() > Level::Easy);
                assert!(hard.count() >= fewest, "{recipe:?}");
            }
            let found = solving(&pile);
            assert!(found.fewest_hard_steps >= fewest, "{recipe:?}: {}", found.fewest_hard_steps);
            assert!(found.latest_hard_step <= 50, "{recipe:?}: {}%", found.latest_hard_step);
        }
    }
}

#[test]
fn clues_do_not_crowd_the_border() {
    for level in LEVELS.into_iter().chain([Level::Master]) {
        for (side, count) in [(6, 150), (8, 100), (15, 20)] {
            let crowding = border_crowding(&pile(square(side, level, false), count));
            assert!((1.0..=1.75).contains(&crowding), "{level:?}, side {side}: {crowding}");
        }
    }
    assert!(with_bare_block(&pile(square(8, Level::Hard, false), 100)) <= 25.0);
}

#[test]
fn every_level_has_gentle_and_tough_puzzles() {
    for level in LEVELS.into_iter().chain([Level::Master]) {
        let boards = [(5, false), (5, true), (6, false), (8, false), (8, true), (15, false)];
        let recipes = boards.map(|(side, bigger)| square(side, level, bigger));
        for recipe in recipes.into_iter().filter(|&recipe| is_on_offer(recipe)) {
            for stars in rating::STARS {
                let made = generate(Wish { stars: Some(stars), ..recipe.into() }, 1).unwrap();
                assert_eq!(rating::stars(made.puzzle(), level), stars, "{recipe:?}");
            }
        }
    }
}

#[test]
fn one_seed_gives_unrelated_puzzles_at_other_levels() {
    let series = |level| Series::new(square(8, level, false), 7).take(6);
    let solutions =
        LEVELS.into_iter().flat_map(series).map(|made| made.unwrap().solution().clone());
    assert_eq!(solutions.collect::<HashSet<_>>().len(), 24);
}

#[test]
fn a_series_replaces_a_board_that_it_has_had() {
    let recipe = square(5, Level::Easy, false);
    let mut series = Series::new(recipe, 3);
    let first = series.next().unwrap().unwrap();
    let (seed, other) = series.replace_repeat(3, &first).unwrap().unwrap();
    assert_ne!(other.solution(), first.solution());
    assert_eq!(generate(recipe, seed), Ok(other));
}

#[test]
fn puzzles_of_the_released_generator_keep_their_level() {
    #[derive(Deserialize)]
    struct Released {
        recipe: Recipe,
        puzzle: Puzzle,
    }
    for line in include_str!("../../tests/fixtures/seeds.jsonl").lines() {
        let Released { recipe, puzzle } = serde_json::from_str(line).unwrap();
        assert_eq!(grade(&puzzle), Some(recipe.level));
    }
}

#[test]
fn clues_and_hint_steps_meet_their_targets() {
    let targets = [(31.0, 44.0), (23.0, 53.0), (17.0, 72.0), (14.0, 82.0)];
    for (level, (clues, hint_steps)) in LEVELS.into_iter().zip(targets) {
        let found = solving(&pile(square(8, level, false), 150));
        assert!((found.clues - clues).abs() <= 3.0, "{level:?}: {}% clues", found.clues);
        assert!(found.hint_steps <= 1.05 * hint_steps, "{level:?}: {} steps", found.hint_steps);
        assert!(found.longest_chain <= 10, "{level:?}: a chain of {}", found.longest_chain);
    }
}

#[test]
fn what_ifs_stay_short_on_other_boards_too() {
    for (side, bigger) in [(5, false), (15, false), (8, true), (15, true)] {
        let longest = solving(&pile(square(side, Level::Expert, bigger), 20)).longest_chain;
        assert!((1..=10).contains(&longest), "side {side}: a chain of {longest}");
    }
}

#[test]
fn boards_look_printed_and_lean_to_no_side() {
    for (side, level) in [(8, Level::Easy), (8, Level::Expert), (15, Level::Expert)] {
        let classic = looks(&pile(square(side, level, false), 300));
        assert!((60.0..=80.0).contains(&classic.sizes[4]) && classic.sizes[0] <= 10.0);
        assert!(classic.straight <= 10.0 && classic.blocky <= 45.0);
        let bigger = looks(&pile(square(side, level, true), 300));
        assert!(bigger.sizes[5] + bigger.sizes[6] >= 50.0);
        for found in [classic, bigger] {
            assert!(found.clue_lean < 5.0 && found.small_region_lean < 5.0);
            assert!(found.repeats < 50.0);
        }
    }
}

/// The UI's unit tests hold the WebAssembly build to the same file. After a change to the
/// generator, run this test with `SUGURU_REWRITE_SEEDS=1`.
#[test]
fn a_seed_gives_the_recorded_puzzle() {
    #[derive(Deserialize)]
    struct Recorded {
        recipe: Recipe,
        seed: u32,
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/puzzles/seeds.jsonl");
    let recorded = std::fs::read_to_string(path).unwrap();
    let remake = |line: &str| {
        let Recorded { recipe, seed } = serde_json::from_str(line).unwrap();
        let puzzle = generate(recipe, seed.into()).unwrap().into_puzzle();
        format!("{}\n", serde_json::json!({ "recipe": recipe, "seed": seed, "puzzle": puzzle }))
    };
    let remade: String = recorded.lines().map(remake).collect();
    if std::env::var_os("SUGURU_REWRITE_SEEDS").is_some() {
        std::fs::write(path, &remade).unwrap();
    }
    assert!(!remade.is_empty() && remade == recorded, "a seed gives another puzzle than before");
}
