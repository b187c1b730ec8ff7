//! Learned clauses: lists of facts of which at least one is true in every solution still sought.

use std::ops::Range;

use super::fact::{Conflict, Fact, Reason};
use super::trail::Trail;

/// Clauses that span so few guesses are never forgotten.
const PRECIOUS_SPAN: u16 = 3;

#[derive(Default)]
pub struct Clauses {
    facts: Vec<Fact>,
    clauses: Vec<Clause>,
    /// For each fact, the clauses to look at when it turns false. A clause is watched through its
    /// first two facts. Empty until there is a clause, which most puzzles never need.
    watches: Vec<Vec<Watch>>,
}

struct Clause {
    facts: Range<u32>,
    /// How many depths its facts came from. The fewer, the more often it is of use.
    span: u16,
}

impl Clause {
    fn range(&self) -> Range<usize> {
        self.facts.start as usize..self.facts.end as usize
    }
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its facts. While that is true, the clause need not be read.
    witness: Fact,
}

impl Clauses {
    pub fn len(&self) -> usize {
        self.clauses.len()
    }

    pub fn facts_of(&self, clause: u32) -> &[Fact] {
        &self.facts[self.clauses[clause as usize].range()]
    }

    /// Stores a clause of two or more facts, and returns it as the reason for its first.
    pub fn add(&mut self, facts: &[Fact], span: u16, trail: &Trail) -> Reason {
        self.watches.resize(trail.layout.area() * Fact::FACTS_A_CELL, Vec::new());
        let (clause, start) = (self.clauses.len() as u32, self.facts.len() as u32);
        self.facts.extend(facts);
        self.clauses.push(Clause { facts: start..self.facts.len() as u32, span });
        self.watches[facts[0].index()].push(Watch { clause, witness: facts[1] });
        self.watches[facts[1].index()].push(Watch { clause, witness: facts[0] });
        Reason::Clause(clause)
    }

    /// Adds what the clauses make of one true fact, and counts the work in `steps`.
    #[inline]
    pub fn follow(
        &mut self,
        fact: Fact,
        trail: &mut Trail,
        steps: &mut u64,
    ) -> Result<(), Conflict> {
        let failed = !fact;
        let Some(list) = self.watches.get_mut(failed.index()).filter(|list| !list.is_empty())
        else {
            return Ok(());
        };
        let mut watches = std::mem::take(list);
        let mut result = Ok(());
        *steps += watches.len() as u64;
        watches.retain_mut(|watch| {
            if result.is_err() || trail.is_true(watch.witness) {
                return true;
            }
            let facts = &mut self.facts[self.clauses[watch.clause as usize].range()];
            if facts[0] == failed {
                facts.swap(0, 1);
            }
            watch.witness = facts[0];
            if trail.is_true(facts[0]) {
                return true;
            }
            let Some(spare) = (2..facts.len()).find(|&at| !trail.is_true(!facts[at])) else {
                result = trail.add(facts[0], Reason::Clause(watch.clause));
                return true;
            };
            facts.swap(1, spare);
            self.watches[facts[1].index()].push(*watch);
            false
        });
        self.watches[failed.index()] = watches;
        result
    }

    /// Drops the less useful half. This renumbers the clauses, so no guess may stand.
    pub fn forget(&mut self, trail: &Trail) {
        let (facts, mut clauses) =
            (std::mem::take(&mut self.facts), std::mem::take(&mut self.clauses));
        self.watches.iter_mut().for_each(Vec::clear);
        clauses.retain(|clause| !facts[clause.range()].iter().any(|&fact| trail.is_true(fact)));
        tiny_sort::stable::sort_by_key(&mut clauses, |clause| {
            (clause.span, u32::MAX - clause.facts.start)
        });
        for (rank, clause) in clauses.iter().enumerate() {
            if rank < clauses.len() / 2 || clause.span <= PRECIOUS_SPAN {
                self.add(&facts[clause.range()], clause.span, trail);
            }
        }
    }
}
