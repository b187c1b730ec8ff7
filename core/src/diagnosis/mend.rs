//! Few changes of walls that let a layout be filled.
//!
//! The regions are filled in reading order until one does not fit. Any mend must then change one
//! of the few regions that are to blame, so those changes are tried, the smallest first.

use serde::Serialize;
use ts_rs::TS;

use super::slips::changes::{self, Change};
use super::slips::walls_only_in;
use super::unfillable::{fill_part, narrow, patch};
use crate::{Budget, Cell, Grid, Layout, Puzzle, Region};

/// A layout that takes longer to fill is too tight to be offered.
const STEPS_A_FILLING: u64 = 25_000;
/// So many regions around the one that does not fit are looked at for the blame.
const SUSPECTS: usize = 12;
/// Changes that help are compared by how far they get, but only so many.
const SHORTLIST: usize = 3;
/// Classic regions stay classic, unless each further cell saves more than this many walls.
const WALLS_A_CELL_TOO_MANY: usize = 2;

/// A puzzle with other walls, which can be filled. A wall is the two cells that it parts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Mend {
    pub puzzle: Puzzle,
    pub added_walls: Vec<[Cell; 2]>,
    pub removed_walls: Vec<[Cell; 2]>,
}

impl Mend {
    pub(crate) fn between(drawn: &Layout, puzzle: Puzzle) -> Mend {
        let added_walls = walls_only_in(puzzle.layout(), drawn);
        Mend { added_walls, removed_walls: walls_only_in(drawn, puzzle.layout()), puzzle }
    }
}

/// The same clues between walls that can be filled, if the budget is enough to find any.
pub fn mend_walls(puzzle: &Puzzle, budget: &mut Budget) -> Option<Puzzle> {
    let largest = puzzle.layout().largest_region().max(5);
    let numbers = puzzle.givens().clone();
    let mut best = Attempt { puzzle: puzzle.clone(), numbers, reached: 0 };
    best.advance(budget);
    // One change that mends it all is worth a long look. After that, there is less to gain.
    let mut patience = budget.left() / 3;
    while !best.is_done() {
        best = best.after_best_change(largest, std::mem::take(&mut patience), budget)?;
    }
    Some(best.puzzle)
}

struct Attempt {
    puzzle: Puzzle,
    /// They fill all regions that start before the place `reached`.
    numbers: Grid,
    reached: usize,
}

impl Attempt {
    fn is_done(&self) -> bool {
        self.next_region().is_none()
    }

    fn start_of(&self, region: Region) -> usize {
        self.puzzle.layout().cells_of(region)[0].index()
    }

    fn next_region(&self) -> Option<Region> {
        self.puzzle.layout().regions().find(|&region| self.start_of(region) >= self.reached)
    }

    fn reach(&mut self, place: usize, budget: &mut Budget) -> bool {
        let (layout, clues) = (self.puzzle.layout(), self.puzzle.givens());
        let is_kept = |region| self.start_of(region) < place;
        let fill = |share: &mut Budget| fill_part(layout, &is_kept, clues, &self.numbers, share);
        let Ok(Some(numbers)) = budget.share(STEPS_A_FILLING, fill) else { return false };
        (self.numbers, self.reached) = (numbers, place);
        true
    }

    fn advance(&mut self, budget: &mut Budget) {
        while self.next_region().is_some_and(|next| self.reach(self.start_of(next) + 1, budget)) {}
    }

    /// Goes past the shortlist for as many steps as there is `patience`.
    fn after_best_change(
        &self,
        largest: usize,
        patience: u64,
        budget: &mut Budget,
    ) -> Option<Attempt> {
        let (layout, misfit) = (self.puzzle.layout(), self.next_region()?);
        let hurry_at = budget.left() - patience;
        let mut suspects = patch(layout, misfit, SUSPECTS);
        suspects.retain(|&region| region <= misfit);
        let blamed = narrow(layout, self.puzzle.givens(), suspects, budget);
        let mut changes = changes::of_walls(layout, &blamed);
        changes.sort_by_cached_key(|change| (size_of(change, layout, largest), change.cost));

        let after = |change: &Change| {
            let puzzle = change.apply(&self.puzzle)?;
            Some(Attempt { puzzle, numbers: self.numbers.clone(), reached: 0 })
        };
        let mut helpful: Vec<(usize, Attempt)> = Vec::new();
        for change in &changes {
            if budget.left() == 0 {
                return None;
            }
            if helpful.len() >= SHORTLIST && budget.left() <= hurry_at {
                break;
            }
            let Some(mut attempt) = after(change) else { continue };
            if !attempt.reach(self.start_of(misfit) + 1, budget) {
                continue;
            }
            if helpful.len() < SHORTLIST {
                attempt.advance(budget);
            } else if !attempt.reach(layout.area(), budget) {
                continue;
            }
            if attempt.is_done() {
                return Some(attempt);
            }
            helpful.push((size_of(change, layout, largest), attempt));
        }
        let gain = |(size, it): &(usize, Attempt)| 10 * (it.reached - self.start_of(misfit)) / size;
        helpful.into_iter().rev().max_by_key(gain).map(|(_, attempt)| attempt).or_else(|| {
            // It takes two changes here. A region less is a 1 less, for which room is scarcest.
            let joins = |change: &&Change| {
                let is_whole = |&cell: &Cell| {
                    layout
                        .cells_of(layout.region_of(cell))
                        .iter()
                        .all(|it| change.region.contains(it))
                };
                change.region.iter().all(is_whole)
            };
            let mut attempt = after(changes.iter().find(joins)?)?;
            attempt.advance(budget);
            Some(attempt)
        })
    }
}

/// The walls that it adds and takes away, and more if it makes a region larger than `largest`.
fn size_of(change: &Change, layout: &Layout, largest: usize) -> usize {
    let region = &change.region;
    let is_changed = |cell: Cell, side: Cell| match region.contains(&side) {
        true => cell < side && layout.region_of(cell) != layout.region_of(side),
        false => layout.region_of(cell) == layout.region_of(side),
    };
    let walls = |&cell: &Cell| layout.beside(cell).filter(|&side| is_changed(cell, side)).count();
    region.iter().map(walls).sum::<usize>()
        + WALLS_A_CELL_TOO_MANY * region.len().saturating_sub(largest)
}
