//! Chooses the clues that give a filled board its level: it carves away those that are not needed,
//! round after round, until the level's hallmark is, and then dresses what is left.

mod carve;
mod dress;
mod floor;
mod lots;
mod skill;
mod swaps;

use super::dice::Dice;
use crate::logic::Level;
use crate::{Grid, Layout, Placement};
use carve::Carver;
use lots::Lots;
use skill::{Player, Skill};
use swaps::Swaps;

/// Rounds of carving on one board. Some boards have no puzzle of the level in them.
const ROUNDS: u32 = 8;
/// With more swaps to a hundred cells, so many clues are needed that little is left to reason out.
const MOST_SWAPS: usize = 60;

/// Clues that the techniques of `level` finish, and that need its hallmark:
/// `touches_every_spot`, `touching_pair`, `what_if` or a named technique.
pub fn choose(layout: &Layout, solution: &Grid, level: Level, dice: &mut Dice) -> Option<Grid> {
    let swaps = Swaps::new(layout, solution);
    let is_steered = level >= Level::Hard;
    if is_steered && 100 * swaps.count() > MOST_SWAPS * layout.cell_count() {
        return None;
    }
    let able = Player::new(layout, solution, Skill::enough_for(level));
    let rival = Skill::short_of(level);
    let unable = rival.map(|skill| Player::new(layout, solution, skill));
    let mut carver = Carver::new(layout, &swaps, Lots::new(layout, level, dice));

    let mut clues: Vec<Placement> = solution.placements().collect();
    carver.lots.inner_ones_first(&mut clues);
    clues.reverse();
    // A clue that settles a swap is needed anyway, so let it make others needless.
    clues.sort_by_cached_key(|clue| swaps.open_partners(&able, clue.cell).next().is_some());
    (0..ROUNDS).find_map(|round| {
        if round == 0 {
            // Named techniques are too slow to try on every cell.
            let player = able.with_skill(Skill::enough_for(level.min(Level::Expert)));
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
        let mut bare = Grid::empty(layout.cell_count());
        clues.iter().for_each(|clue| bare[clue.cell] = Some(clue.digit));
        floor::is_met(layout, &bare, level)
            .then(|| dress::dress(layout, bare, solution, level, stuck, carver.lots.dice))
    })
}

/// Lets `percent` of the cells join the clues, last in line, so that they push out older ones.
fn refresh(clues: &mut Vec<Placement>, solution: &Grid, percent: usize, lots: &mut Lots) {
    let mut others: Vec<Placement> = solution.placements().filter(|n| !clues.contains(n)).collect();
    lots.inner_ones_first(&mut others);
    lots.dice.shuffle(clues);
    clues.extend(others.iter().take(solution.len() * percent / 100));
}
