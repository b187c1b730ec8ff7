//! Gives some clues back, so that a board does not look bare, or hollow in the middle.

use super::Goal;
use super::lots::is_on_border;
use super::skill::Player;
use crate::generator::dice::Dice;
use crate::logic::Level;
use crate::{Cell, Grid, Layout, Placement};

/// The side of a block that looks bare without a clue.
const BARE_SIDE: usize = 4;

/// Adds to `bare`, which meets the goal's floor, only what keeps it met and leaves `stuck` stuck.
pub fn dress(
    layout: &Layout,
    bare: Grid,
    solution: &Grid,
    goal: Goal,
    stuck: Option<Player>,
    dice: &mut Dice,
) -> Grid {
    let level = goal.level;
    let percent = match level {
        Level::Easy => 31,
        Level::Medium => 23,
        Level::Hard => 17,
        Level::Expert | Level::Master => 12,
    };
    let share = (layout.cell_count() * percent + 50) / 100;
    let missing = share.saturating_sub(bare.placements().count());
    let mut spare: Vec<Placement> = solution.placements().collect();
    // The fewer clues, the more of them are on the border already.
    spare.retain(|clue| level < Level::Expert || !is_on_border(layout, clue.cell));
    dice.shuffle(&mut spare);

    let meets_floor = |givens: &Grid| goal.meets_floor(layout, givens);
    let add = |is_acceptable: &dyn Fn(&Grid) -> bool| {
        add_clues(layout, bare.clone(), &spare, missing, stuck.clone(), is_acceptable)
    };
    // The floor is slow to check and usually holds, so in full it is first checked only at the end.
    let dressed = add(&|givens| goal.may_meet_floor(layout, givens));
    if dressed == bare || meets_floor(&dressed) { dressed } else { add(&meets_floor) }
}

/// Takes `wanted` of `spare`, first those that lie in a bare block.
fn add_clues(
    layout: &Layout,
    mut givens: Grid,
    spare: &[Placement],
    mut wanted: usize,
    mut stuck: Option<Player>,
    is_acceptable: impl Fn(&Grid) -> bool,
) -> Grid {
    for anywhere in [false, true] {
        for &clue in spare {
            if wanted == 0 {
                return givens;
            }
            if givens[clue.cell].is_some() || !(anywhere || is_bare(layout, &givens, clue.cell)) {
                continue;
            }
            let helped = stuck.as_ref().map(|player| player.given(&[clue]));
            givens[clue.cell] = Some(clue.digit);
            if !helped.as_ref().is_some_and(Player::has_finished) && is_acceptable(&givens) {
                (stuck, wanted) = (helped, wanted - 1);
            } else {
                givens[clue.cell] = None;
            }
        }
    }
    givens
}

/// Whether `cell` is one of the four middle cells of a block without a clue.
fn is_bare(layout: &Layout, givens: &Grid, cell: Cell) -> bool {
    let starts = |middle: usize, lines: usize| {
        middle.saturating_sub(2)..middle.min((lines + 1).saturating_sub(BARE_SIDE))
    };
    let is_empty = |top: usize, left: usize| {
        let cell_at = |n| Cell::new((top + n / BARE_SIDE) * layout.width() + left + n % BARE_SIDE);
        (0..BARE_SIDE * BARE_SIDE).all(|n| givens[cell_at(n)].is_none())
    };
    starts(layout.row(cell), layout.height())
        .any(|top| starts(layout.column(cell), layout.width()).any(|left| is_empty(top, left)))
}
