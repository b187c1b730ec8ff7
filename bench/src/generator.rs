use suguru_core::Budget;
use suguru_core::counter::{Solutions, count};
use suguru_core::generator::{Recipe, Wish, can_be_needed, generate, is_on_offer};
use suguru_core::logic::{Level, Technique, grade};

use crate::quality::{LEVELS, square, square_recipes};
use crate::report::{Times, board, name, rounded, table};

const SEEDS: u64 = 500;

pub fn run() {
    let all: Vec<(Recipe, Times)> = square_recipes().map(|recipe| (recipe, time(recipe))).collect();

    table(
        &format!("Milliseconds a puzzle, over {SEEDS} seeds:"),
        &format!("Puzzle | {}", Times::HEADINGS),
    );
    let is_headline = |recipe: &Recipe| {
        [8, 15].contains(&recipe.width) && recipe.level == Level::Expert && !recipe.bigger
    };
    for (recipe, times) in all.iter().filter(|(recipe, _)| is_headline(recipe)) {
        println!("| {} | {} |", name(*recipe), times.cells());
    }
    let p99 = |(_, times): &&(Recipe, Times)| times.percentile(99);
    let (recipe, times) = all.iter().max_by(|a, b| p99(a).total_cmp(&p99(b))).unwrap();
    println!("| The worst p99: {} | {} |", name(*recipe), times.cells());
    let together = Times(all.iter().flat_map(|(_, times)| times.0.clone()).collect());
    println!("| All 64 combinations | {} |", together.cells());

    table(
        "Each combination, as p50 / p99 / max:",
        "Board | Easy | Medium | Hard | Expert | Master",
    );
    for row in all.chunks(LEVELS.len()) {
        let cell = |times: &Times| [50, 99, 100].map(|p| rounded(times.percentile(p))).join(" / ");
        let cells: Vec<String> = row.iter().map(|(_, times)| cell(times)).collect();
        let master = Recipe { level: Level::Master, ..row[0].0 };
        let master = if is_on_offer(master) { cell(&time(master)) } else { "–".into() };
        println!("| {} | {} | {master} |", board(row[0].0), cells.join(" | "));
    }

    table("Classic 8×8 that need a technique:", &format!("Technique | {}", Times::HEADINGS));
    for &technique in Technique::ALL.iter().filter(|&&it| can_be_needed(it)) {
        let wish = Wish { needs: Some(technique), ..square(8, technique.level(), false).into() };
        println!("| `{}` | {} |", technique.id(), time(wish).cells());
    }
}

fn time(wish: impl Into<Wish>) -> Times {
    let wish = wish.into();
    let mut times = Times::default();
    for seed in 0..SEEDS {
        let made = times.measure(|| generate(wish, seed)).unwrap();
        let found = (
            grade(made.puzzle()).unwrap_or(Level::Master),
            count(made.puzzle(), &mut { Budget::UNLIMITED }),
        );
        let expected = (wish.recipe.level, Ok(Solutions::One(made.solution().clone())));
        assert_eq!(found, expected, "{wish:?}, seed {seed}");
    }
    times
}
