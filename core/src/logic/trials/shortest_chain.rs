//! The shortest chain of singles from a supposition to a dead end.
//!
//! Following singles as they come finds a short chain, but seldom looks at the alternatives. This
//! search tries every set of forced numbers, smallest sets first.

use crate::logic::deduction::{Deduction, Refutation};
use crate::logic::singles::{self, Single};
use crate::logic::what_if::{LONGEST_FAIR_CHAIN, Supposer, suppositions};
use crate::logic::{Candidates, Technique, trail};
use crate::{Budget, OutOfBudget, Placement};

/// Positions to visit for all chains of one length. The number of sets grows exponentially, so a
/// search that needs more settles for the short chain that it already has.
const EFFORT_ON_FAIR_CHAINS: Budget = Budget::new(400_000);
const EFFORT_ON_OTHERS: Budget = Budget::new(20_000);

/// The what-ifs that have the fewest forced numbers, in a position without singles.
pub fn shortest_what_ifs(
    position: &Candidates,
    effort: impl Fn(usize) -> Budget,
) -> Vec<Refutation> {
    let mut supposer = Supposer::new(position);
    let known: Vec<Refutation> = suppositions(position)
        .filter_map(|supposed| supposer.refute(Technique::WhatIf, position, supposed))
        .collect();
    shortest_of(position, known, effort)
}

/// The effort that all but ensures the shortest chain of a generated puzzle.
pub fn thorough(length: usize) -> Budget {
    if length <= LONGEST_FAIR_CHAIN { EFFORT_ON_FAIR_CHAINS } else { EFFORT_ON_OTHERS }
}

/// The shortest chain for the same supposition as `known`, as far as a modest search can tell.
pub fn shorten(position: &Candidates, known: Refutation) -> Refutation {
    shortest_of(position, vec![known], |_| EFFORT_ON_OTHERS).swap_remove(0)
}

/// The shortest chains for the suppositions of `known`, with `effort` for the chains of each length.
fn shortest_of(
    position: &Candidates,
    mut known: Vec<Refutation>,
    effort: impl Fn(usize) -> Budget,
) -> Vec<Refutation> {
    let best = known.iter().map(|found| found.chain.len()).min().unwrap_or(0);
    let mut search = Search::new(position);
    for length in 0..best {
        search.budget = effort(length);
        let shorter: Vec<Refutation> =
            known.iter().filter_map(|found| search.refute(position, found, length)).collect();
        if !shorter.is_empty() {
            return shorter;
        }
        if search.budget.left() == 0 {
            break;
        }
    }
    known.retain(|found| found.chain.len() == best);
    known
}

struct Search<'a> {
    /// The position before the supposition, and after each number of the chain.
    positions: Vec<Candidates<'a>>,
    /// The singles that have turned up along the chain, taken or not.
    offered: Vec<Single>,
    chain: Vec<Single>,
    budget: Budget,
}

impl<'a> Search<'a> {
    fn new(position: &Candidates<'a>) -> Search<'a> {
        let mut start = position.clone();
        start.take_changed();
        let offered = singles::find_all(position);
        Search { positions: vec![start], offered, chain: Vec::new(), budget: Budget::new(0) }
    }

    /// A chain of at most `length` numbers for the supposition of `known`.
    fn refute(
        &mut self,
        position: &Candidates,
        known: &Refutation,
        length: usize,
    ) -> Option<Refutation> {
        self.positions.resize(length + 2, self.positions[0].clone());
        self.chain.clear();
        let from_the_start = self.offered.len();
        let found = self.reaches_dead_end(known.supposed, 0, length);
        self.offered.truncate(from_the_start);
        let chain = self.chain.iter().copied().map(Deduction::Single);
        found.ok()?.then(|| trail::refutation(known.technique, position, known.supposed, chain))?
    }

    /// Places `number`, then up to `left` of the singles offered from `first` on. Those before
    /// `first` have had their turn, so each set is visited once, whatever its order.
    fn reaches_dead_end(
        &mut self,
        number: Placement,
        first: usize,
        left: usize,
    ) -> Result<bool, OutOfBudget> {
        self.budget.spend(1)?;
        let (before, after) = self.positions.split_at_mut(self.chain.len() + 1);
        let position = &mut after[0];
        position.clone_from(&before[self.chain.len()]);
        if !position.contains(number) {
            return Ok(false);
        }
        position.place(number);

        let already_offered = self.offered.len();
        let mut changed = position.take_changed();
        while let Some(region) = changed.pop() {
            let Ok(lone) = position.lone_digits(region) else { return Ok(true) };
            let cells = if left > 0 { position.layout().cells_of(region) } else { &[] };
            for single in cells.iter().filter_map(|&cell| singles::at(position, cell, lone)) {
                if self.offered.iter().all(|other| other.number != single.number) {
                    self.offered.push(single);
                }
            }
        }
        if left > 0 {
            for index in first..self.offered.len() {
                let single = self.offered[index];
                self.chain.push(single);
                if self.reaches_dead_end(single.number, index + 1, left - 1)? {
                    return Ok(true);
                }
                self.chain.pop();
            }
        }
        self.offered.truncate(already_offered);
        Ok(false)
    }
}
