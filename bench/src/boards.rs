use suguru_core::Proper;
use suguru_core::logic::Level;

use crate::known::{self, Known};
use crate::quality::{LEVELS, border_crowding, looks, pile, solving, square, with_bare_block};
use crate::report::{board, table};

pub fn run() {
    table(
        "150 classic 8×8 puzzles a level:",
        "Level | Clues | Hint steps | Longest what-if | Border | Bare block",
    );
    for level in LEVELS {
        let pile = pile(square(8, level, false), 150);
        let (found, border, bare) =
            (solving(&pile), border_crowding(&pile), with_bare_block(&pile));
        let (clues, steps, chain) = (found.clues, found.hint_steps, found.longest_chain);
        println!("| {level:?} | {clues:.1}% | {steps:.1} | {chain} | {border:.2} | {bare:.0}% |");
    }

    table(
        "Looks, in percent, of 500 Experts a row:",
        "Boards | Regions of 1/2/3/4/5/6/7 | Straight | 2×2 block | Repeats | Clue lean | Small-region lean",
    );
    for (side, bigger) in [(8, false), (15, false), (8, true), (15, true)] {
        let recipe = square(side, Level::Expert, bigger);
        print_looks(&board(recipe), &pile(recipe, 500));
    }
    if let Some(published) = known::published() {
        let whole = |known: Known| Proper::new(known.puzzle).ok();
        let (classic, bigger): (Vec<_>, Vec<_>) = (published.into_iter().filter_map(whole))
            .partition(|made| !made.layout().has_bigger_regions());
        print_looks(&format!("{} published classic", classic.len()), &classic);
        print_looks(&format!("{} published bigger", bigger.len()), &bigger);
    }
}

fn print_looks(name: &str, pile: &[Proper]) {
    let found = looks(pile);
    println!(
        "| {name} | {} | {:.0} | {:.0} | {:.0} | {:.1} | {:.1} |",
        found.sizes.map(|share| format!("{share:.0}")).join("/"),
        found.straight,
        found.blocky,
        found.repeats,
        found.clue_lean,
        found.small_region_lean,
    );
}
