use suguru_core::Puzzle;
use suguru_core::diagnosis::{SLIP_BUDGET, find_slips};
use suguru_core::generator::{Recipe, generate};

use crate::known;
use crate::quality::LEVELS;
use crate::report::{Times, table};
use crate::slipped::{MISTAKES, places, places_before, spoil};

const SLIPS_A_ROW: usize = 200;

pub fn run() {
    table(
        "Random single slips that spoil a puzzle, and the milliseconds to search for them:",
        &format!(
            "Puzzles | Slip | First | In the first three | Found | Places | {}",
            Times::HEADINGS
        ),
    );
    if let Some(published) = known::published() {
        let proper = published.into_iter().filter(|known| known.solutions == 1);
        print_rows("published", &proper.map(|known| known.puzzle).collect::<Vec<_>>());
    }
    for (name, bigger) in [("9×11 classic", false), ("9×11 bigger", true)] {
        let make = |(seed, level)| {
            generate(Recipe { width: 9, height: 11, level, bigger }, seed).unwrap().into_puzzle()
        };
        print_rows(name, &(0..100).zip(LEVELS.into_iter().cycle()).map(make).collect::<Vec<_>>());
    }
}

fn print_rows(name: &str, puzzles: &[Puzzle]) {
    for mistake in MISTAKES {
        let spoilt = (puzzles.iter().cycle().zip(0..))
            .filter_map(|(puzzle, seed)| Some((puzzle, spoil(puzzle, mistake, seed)?)));
        let (mut times, mut ranks, mut shown) = (Times::default(), Vec::new(), 0);
        for (original, copy) in spoilt.take(SLIPS_A_ROW) {
            let slips = times.measure(|| find_slips(&copy, &mut { SLIP_BUDGET }));
            let rank = places_before(&slips, original);
            assert!(rank.is_some() || !slips.is_complete, "a complete search missed the slip");
            ranks.extend(rank);
            shown += places(&slips).len();
        }
        let share = |count: usize| count as f64 / SLIPS_A_ROW as f64;
        let within = |top| 100.0 * share(ranks.iter().filter(|&&rank| rank < top).count());
        let (first, three, found) = (within(1), within(3), within(usize::MAX));
        println!(
            "| {name} | {mistake:?} | {first:.1}% | {three:.1}% | {found:.1}% | {:.1} | {} |",
            share(shown),
            times.cells()
        );
    }
}
