//! Finds practice positions on the way through generated puzzles. For a rare pattern, it scatters
//! numbers of a solution until the pattern turns up, or has the generator plant it.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use suguru_core::generator::{Recipe, generate, plant};
use suguru_core::logic::{Candidates, Hint, Level, Technique};
use suguru_core::logic::{hints_by, settle_before};
use suguru_core::{Grid, Layout, Placement, Proper, Puzzle};

use super::{Drill, Topic};

/// A whole puzzle has one solution, which is nicer to work on, but takes longest to make.
const WHOLE_PUZZLES: usize = 4;
const SCATTERINGS_PER_BOARD: usize = 12;
/// The rarest technique turns up on about one board in a hundred, so this is never reached.
const MAX_BOARDS: usize = 20_000;
/// With more open cells than this, the pattern is lost among the notes.
const MOST_OPEN_CELLS: usize = 27;
/// Suppositions long enough to show the idea, and short enough to find unaided.
const PRACTICE_TRIALS: std::ops::RangeInclusive<usize> = 2..=5;

pub fn drill(topic: Topic, seed: u32) -> Option<Drill> {
    let technique = topic.technique()?;
    let number = Topic::all().iter().position(|&other| other == topic)?;
    let mut random = Pcg32::seed_from_u64(u64::from(seed) << 8 | number as u64);
    (0..MAX_BOARDS).find_map(|board| match technique {
        Technique::NakedTriple | Technique::HiddenPair | Technique::HiddenTriple => {
            let puzzle = plant(technique, random.next_u64())?;
            walk(topic, puzzle.layout(), puzzle.givens(), &[]).pop()
        }
        // A lesson that asks what a cell holds has one answer.
        _ if topic.places() || (board < WHOLE_PUZZLES && technique.level() < Level::Master) => {
            let (puzzle, solution, _) = small_board(technique.level(), &mut random)?.into_parts();
            let order = shuffled(&solution, &mut random);
            let mut found = walk(topic, puzzle.layout(), puzzle.givens(), &order);
            found.shuffle(&mut random);
            found.pop()
        }
        _ => {
            let (puzzle, solution, _) = small_board(Level::Easy, &mut random)?.into_parts();
            let (layout, no_clues) = (puzzle.layout(), Grid::empty(solution.len()));
            (0..SCATTERINGS_PER_BOARD).find_map(|_| {
                walk(topic, layout, &no_clues, &shuffled(&solution, &mut random)).pop()
            })
        }
    })
}

/// Small, so that notes are easy to read on any phone.
fn small_board(level: Level, random: &mut Pcg32) -> Option<Proper> {
    generate(Recipe { width: 6, height: 6, level, bigger: false }, random.next_u64()).ok()
}

fn shuffled(solution: &Grid, random: &mut Pcg32) -> Vec<Placement> {
    let mut numbers: Vec<Placement> = solution.placements().collect();
    numbers.shuffle(random);
    numbers
}

/// The positions that show `topic` well, from `clues` on. Whenever easier techniques are stuck, the
/// next of `further` becomes a clue too.
fn walk(topic: Topic, layout: &Layout, clues: &Grid, further: &[Placement]) -> Vec<Drill> {
    let (mut found, mut clues) = (Vec::new(), clues.clone());
    let (mut position, mut rest) = (Candidates::new(layout, &clues), further.iter());
    while let Some(stuck) = stuck_before(topic, position) {
        let open = layout.cells().filter(|&cell| stuck.number(cell).is_none()).count();
        if (further.is_empty() || open <= MOST_OPEN_CELLS) && example_in(&stuck, topic).is_some() {
            let notes: Vec<_> = layout.places().map(|cell| stuck.get(cell)).collect();
            let drill = |puzzle| Drill { topic, puzzle, numbers: stuck.to_grid(), notes };
            // A what-if's length can differ once its position is rebuilt from the notes.
            let shows =
                |it: &Drill| it.position().is_some_and(|at| example_in(&at, topic).is_some());
            found.extend(Puzzle::new(layout.clone(), clues.clone()).ok().map(drill).filter(shows));
        }
        let Some(&clue) = rest.find(|clue| stuck.number(clue.cell).is_none()) else { break };
        position = stuck;
        position.place(clue);
        clues[clue.cell] = Some(clue.digit);
    }
    found
}

fn stuck_before(topic: Topic, mut position: Candidates) -> Option<Candidates> {
    match topic.technique()? {
        Technique::HiddenSingle => Some(position),
        Technique::NakedSingle => {
            while let Some(hidden) = hints_by(Technique::HiddenSingle, &position).pop() {
                position.place(hidden.number()?);
            }
            Some(position)
        }
        technique => settle_before(technique, position).ok(),
    }
}

/// The use of the technique that shows it best, if any shows it well.
pub fn example_in<'a>(position: &Candidates<'a>, topic: Topic) -> Option<Hint<'a>> {
    let layout = position.layout();
    let mut uses = topic.uses(position).into_iter();
    match topic.technique()? {
        _ if topic == Topic::WholeRegion => uses.find(|it| it.removals().len() > 1),
        // A cell with one candidate would not show what is hidden about it.
        Technique::HiddenSingle => uses.find(|it| position.get(it.cells()[0]).len() > 1),
        Technique::NakedSingle => uses.find(|it| layout.digits_at(it.cells()[0]).len() > 1),
        Technique::WhatIf | Technique::DeepWhatIf => {
            uses.filter(|it| PRACTICE_TRIALS.contains(&it.size())).min_by_key(Hint::size)
        }
        _ => uses.min_by_key(|it| (it.cells().len() > 3, std::cmp::Reverse(it.removals().len()))),
    }
}
