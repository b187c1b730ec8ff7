use super::deduction::{Deduction, Refutation};
use super::shape::Premise;
use super::singles;
use super::{Candidates, DeadEnd, Technique};
use crate::{DigitSet, MAX_REGION_SIZE, Placement};

/// Deductions in the order made, with which of them removed each candidate. That is enough to
/// work back from a conclusion to just the deductions that it needs.
pub struct Trail<'a> {
    position: Candidates<'a>,
    deductions: Vec<Deduction>,
    /// For each cell and number, how many deductions it took to remove it: 0 if none did.
    removed_after: Vec<[u16; MAX_REGION_SIZE]>,
}

impl<'a> Trail<'a> {
    pub fn new(position: Candidates<'a>) -> Trail<'a> {
        let removed_after = vec![[0; MAX_REGION_SIZE]; position.layout().area()];
        Trail { position, deductions: Vec::new(), removed_after }
    }

    pub fn position(&self) -> &Candidates<'a> {
        &self.position
    }

    pub fn push(&mut self, deduction: Deduction) {
        let count = self.deductions.len() as u16 + 1;
        deduction.removals(&self.position, |cell, digits| {
            digits.iter().for_each(|digit| self.removed_after[cell][digit.index()] = count);
        });
        deduction.apply(&mut self.position);
        self.deductions.push(deduction);
    }

    /// A dead end in the regions that have changed since the last call.
    fn new_dead_end(&mut self) -> Option<DeadEnd> {
        let mut changed = self.position.take_changed();
        std::iter::from_fn(|| changed.pop())
            .find_map(|region| self.position.lone_digits(region).err())
    }

    /// The deductions that `premises` rest on, in order. Their own premises join the list.
    fn support(&self, premises: &mut Vec<Premise>) -> Vec<&Deduction> {
        let mut needed = vec![false; self.deductions.len()];
        let mut next = 0;
        while let Some(&(cell, digits)) = premises.get(next) {
            next += 1;
            for digit in digits.iter() {
                let count = usize::from(self.removed_after[cell][digit.index()]);
                if count > 0 && !std::mem::replace(&mut needed[count - 1], true) {
                    self.deductions[count - 1].add_premises(self.position.layout(), premises);
                }
            }
        }
        let marked = self.deductions.iter().zip(needed);
        marked.filter_map(|(deduction, needed)| needed.then_some(deduction)).collect()
    }

    /// The deductions that `goal` rests on, then `goal` itself.
    pub fn path_to(&self, goal: Deduction) -> Vec<Deduction> {
        let mut premises = Vec::new();
        goal.add_premises(self.position.layout(), &mut premises);
        self.support(&mut premises).into_iter().cloned().chain([goal]).collect()
    }

    /// The cheapest path to a single, if there is one by now.
    pub fn path_to_single(&self) -> Option<Vec<Deduction>> {
        let singles = singles::find_all(&self.position).into_iter().map(Deduction::Single);
        singles.map(|single| self.path_to(single)).min_by_key(|path| cost(path))
    }

    /// Pushes each of `round` that still holds at its turn, and tells whether any did.
    pub fn extend(&mut self, round: impl IntoIterator<Item = Deduction>) -> bool {
        let before = self.deductions.len();
        for deduction in round {
            if deduction.holds_in(&self.position) {
                self.push(deduction);
            }
        }
        self.deductions.len() > before
    }
}

/// Fewer steps first, then easier ones.
pub fn cost(path: &[Deduction]) -> (usize, usize) {
    let difficulty = path.iter().map(|deduction| deduction.technique().rung()).sum();
    (path.iter().map(Deduction::size).sum(), difficulty)
}

/// Follows `deductions` from the supposition to their first dead end, if they reach one.
pub fn refutation(
    technique: Technique,
    position: &Candidates,
    supposed: Placement,
    deductions: impl IntoIterator<Item = Deduction>,
) -> Option<Refutation> {
    let mut start = position.clone();
    start.place(supposed);
    let mut trail = Trail::new(start);
    let mut deductions = deductions.into_iter();
    let dead_end = loop {
        match trail.new_dead_end() {
            Some(dead_end) => break dead_end,
            None => trail.push(deductions.next()?),
        }
    };

    let mut premises = Vec::new();
    dead_end.add_premises(position.layout(), &mut premises);
    let chain: Vec<Deduction> = trail.support(&mut premises).into_iter().cloned().collect();
    if technique == Technique::WhatIf {
        premises.push((supposed.cell, DigitSet::ALL));
    }
    premises.iter_mut().for_each(|(cell, digits)| *digits -= position.get(*cell));
    Some(Refutation { technique, supposed, chain, dead_end, premises })
}
