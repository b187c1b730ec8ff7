//! Chooses the clues that give a filled board its level: it carves away those that are not needed,
//! round after round, until the level's hallmark is, and then dresses what is left.

mod carve;
mod dress;
mod floor;
mod goal;
mod lots;
mod singles;
mod skill;
mod swaps;

use super::dice::Dice;
use crate::logic::Technique;
use crate::{Grid, Layout, Placement};
use carve::Carver;
pub use goal::Goal;
use lots::Lots;
use skill::Player;
use swaps::Swaps;

/// Rounds of carving on one board. Some boards have no puzzle of the level in them.
const ROUNDS: u32 = 8;
/// With more swaps to a hundred cells, so many clues are needed that little is left to reason out.
const MOST_SWAPS: usize = 60;

/// Clues that the goal's skill finishes, and that need its hallmark: the technique asked for, or
/// else `touches_every_spot`, `touching_pair`, `what_if` or a named technique. The `fixed` ones
/// are among them.
pub fn choose(
    layout: &Layout,
    solution: &Grid,
    fixed: &[Placement],
    goal: Goal,
    dice: &mut Dice,
) -> Option<Grid> {
    let swaps = Swaps::new(layout, solution);
    let is_steered = goal.is_steered();
    if is_steered && !goal.is_lenient && 100 * swaps.count() > MOST_SWAPS * layout.cell_count() {
        return None;
    }
    let able = Player::new(layout, solution, fixed, goal.skill());
    let rival = goal.rival();
    let unable = rival.map(|skill| Player::new(layout, solution, fixed, skill));
    let mut carver = Carver::new(layout, &swaps, Lots::new(layout, goal.level, dice));

    let mut clues: Vec<Placement> = solution.placements().collect();
    carver.lots.inner_ones_first(&mut clues);
    clues.reverse();
    // A clue that settles a swap is needed anyway, so let it make others needless.
    clues.sort_by_cached_key(|clue| {
        u32::from(swaps.open_partners(&able, clue.cell).next().is_some())
    });
    (0..ROUNDS).find_map(|round| {
        if round == 0 {
            // Named techniques are too slow to try on every cell.
            let player = able.with_skill(goal.skill().without_named());
            clues = carver.carve(&player, &clues, None);
        } else {
            let before = clues.clone();
            refresh(&mut clues, solution, if is_steered { 8 } else { 40 }, &mut carver.lots);
            clues = carver.carve(&able, &clues, rival.filter(|_| is_steered));
            if !carver.has_beaten_rival() {
                if clues.len() > before.len() {
                    clues = before;
                }
                return None;
            }
        }
        let stuck = unable.as_ref().map(|player| player.given(&clues));
        if stuck.as_ref().is_some_and(Player::has_finished) {
            return None;
        }
        let mut bare = Grid::empty(layout.area());
        clues.iter().chain(fixed).for_each(|clue| bare[clue.cell] = Some(clue.digit));
        let dress = || dress::dress(layout, bare.clone(), solution, goal, stuck, carver.lots.dice);
        let givens = goal
            .meets_floor(layout, &bare)
            .then(dress)
            .filter(|it| goal.suits_hints(layout, it))?;
        match goal.needs {
            Some(Technique::HiddenSingle) => Some(singles::without_naked_ones(layout, givens)),
            Some(Technique::NakedSingle) => {
                singles::has_naked_one(layout, &givens).then_some(givens)
            }
            _ => Some(givens),
        }
    })
}

/// Lets `percent` of the cells join the clues, last in line, so that they push out older ones.
fn refresh(clues: &mut Vec<Placement>, solution: &Grid, percent: usize, lots: &mut Lots) {
    let mut others: Vec<Placement> = solution.placements().filter(|n| !clues.contains(n)).collect();
    lots.inner_ones_first(&mut others);
    lots.dice.shuffle(clues);
    clues.extend(others.iter().take(solution.placements().count() * percent / 100));
}
