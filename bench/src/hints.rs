use suguru_core::counter::count;
use suguru_core::logic::{
    Candidates, HINT_BUDGET, LONGEST_FAIR_CHAIN, Level, Technique, Techniques,
};
use suguru_core::logic::{flat_steps, grade, hints, next_hint};
use suguru_core::{Budget, Grid, Proper, Puzzle};

use crate::known;
use crate::quality::{LEVELS, pile, square};
use crate::report::{Times, name, table};

pub fn run() {
    table(
        "Milliseconds for the next hint, at every position from the clues to the end:",
        &format!("Puzzles | Hints | With a long one | By the ladder | {}", Times::HEADINGS),
    );
    let classic = LEVELS.map(|level| square(15, level, false));
    for recipe in classic.into_iter().chain([square(15, Level::Expert, true)]) {
        print_row(
            &name(recipe),
            pile(recipe, 200)
                .into_iter()
                .map(Proper::into_parts)
                .map(|(puzzle, solution, _)| (puzzle, solution)),
        );
    }
    let beyond = known::made().into_iter().filter(|known| known.level == Some(Level::Master));
    print_row("Master, from `made.jsonl`", beyond.map(|k| (k.puzzle, k.solution.unwrap())));
    for (side, count) in [(8, 400), (15, 20)] {
        let stripped = pile(square(side, Level::Expert, false), count).into_iter().map(strip);
        let beyond = stripped.filter(|(puzzle, _)| grade(puzzle).is_none());
        print_row(&format!("Master, {side}×{side} with no clue to spare"), beyond);
    }
    print_effort();
}

fn print_effort() {
    table("What 1,000 classic 8×8 take:", "Level | Hints beyond singles | With no what-if");
    for level in [Level::Hard, Level::Expert] {
        let (mut beyond_singles, mut with_no_what_if) = (0, 0);
        for puzzle in pile(square(8, level, false), 1000).into_iter().map(Proper::into_puzzle) {
            let path = hints(&puzzle, &mut { Budget::UNLIMITED }).unwrap();
            beyond_singles += path.iter().filter(|it| it.technique().level() > Level::Easy).count();
            with_no_what_if +=
                usize::from(path.iter().all(|it| it.technique() < Technique::WhatIf));
        }
        let (mean, percent) = (beyond_singles as f64 / 1000.0, with_no_what_if as f64 / 10.0);
        println!("| {} | {mean:.1} | {percent:.0}% |", level.id());
    }
}

/// Takes out every clue that one solution does not need, which makes the hardest puzzles we know.
fn strip(made: Proper) -> (Puzzle, Grid) {
    let (mut puzzle, solution, _) = made.into_parts();
    for clue in puzzle.givens().clone().placements() {
        puzzle.set_given(clue.cell, None);
        if count(&puzzle, &mut { Budget::UNLIMITED }).unwrap().count() > 1 {
            puzzle.set_given(clue.cell, Some(clue.digit));
        }
    }
    (puzzle, solution)
}

/// A long hint has more steps after its supposition than a generated puzzle may.
fn print_row(name: &str, puzzles: impl Iterator<Item = (Puzzle, Grid)>) {
    let (mut times, mut count, mut long, mut long_by_ladder) = (Times::default(), 0, 0, 0);
    for (puzzle, solution) in puzzles {
        let mut bare = Candidates::new(puzzle.layout(), puzzle.givens());
        let (mut struck, mut longest) = (Vec::new(), 0);
        while !bare.is_full() {
            let hint = times.measure(|| {
                let hint = next_hint(&bare, &struck, Techniques::ALL, &mut { HINT_BUDGET })
                    .unwrap()
                    .unwrap();
                std::hint::black_box(hint.tell());
                hint
            });
            longest = longest.max(hint.size() - 1);
            struck.extend(hint.removals());
            hint.number().into_iter().for_each(|number| bare.place(number));
        }
        assert_eq!(bare.to_grid(), solution, "{name}");
        let steps = flat_steps(&puzzle, &mut { Budget::UNLIMITED }).unwrap();
        long_by_ladder +=
            usize::from(steps.iter().any(|step| step.size() > LONGEST_FAIR_CHAIN + 1));
        long += usize::from(longest > LONGEST_FAIR_CHAIN);
        count += 1;
    }
    let hints = times.0.len();
    println!("| {count} × {name} | {hints} | {long} | {long_by_ladder} | {} |", times.cells());
}
