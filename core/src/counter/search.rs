//! Guess, follow, learn from each conflict, and now and then start again.

use super::Pay;
use super::clauses::Clauses;
use super::fact::{Conflict, Fact, Reason};
use super::learner::Learner;
use super::trail::{Depth, Trail};
use crate::{Cell, Digit, DigitSet, Grid, Layout, OutOfBudget};

/// Conflicts in the shortest run between restarts.
const RUN_UNIT: u64 = 32;
/// Clauses kept before the first are forgotten, and how many more after each time.
const CLAUSE_ROOM: usize = 2000;
const CLAUSE_ROOM_GROWTH: usize = 300;
/// Each conflict weighs this much more than the one before it.
const BLAME_GROWTH: f32 = 1.1;
/// Enough to go before any cell that has had no conflict.
const URGENT_BLAME: f32 = 5.0;

pub struct Search<'a> {
    trail: Trail<'a>,
    clauses: Clauses,
    learner: Learner,
    clause: Vec<Fact>,
    /// How much each cell had to do with recent conflicts. Guesses go where this is high.
    blame: Vec<f32>,
    blame_unit: f32,
    /// The number that each cell last held. Trying it first keeps solved parts of the board solved.
    remembered: Vec<Option<Digit>>,
    conflicts_in_run: u64,
    runs: u64,
    clause_room: usize,
    unpaid_steps: u64,
    exhausted: bool,
}

impl<'a> Search<'a> {
    pub fn new(layout: &'a Layout, open: Vec<DigitSet>) -> Search<'a> {
        Search {
            trail: Trail::new(layout, open),
            clauses: Clauses::default(),
            learner: Learner::default(),
            clause: Vec::new(),
            blame: vec![1.0; layout.area()],
            blame_unit: 1.0,
            remembered: vec![None; layout.area()],
            conflicts_in_run: 0,
            runs: 1,
            clause_room: CLAUSE_ROOM,
            unpaid_steps: 0,
            exhausted: false,
        }
    }

    /// Guesses the numbers of `liked` where it can, and starts with the `urgent` cells.
    pub fn prefer(&mut self, liked: &Grid, urgent: &[Cell]) {
        self.remembered = liked.iter().collect();
        urgent.iter().for_each(|&cell| self.blame[cell] = URGENT_BLAME);
    }

    /// A solution that no earlier call returned.
    pub fn next_solution(&mut self, pay: &mut Pay) -> Result<Option<Grid>, OutOfBudget> {
        while !self.exhausted {
            let followed = self.follow_all();
            pay(std::mem::take(&mut self.unpaid_steps))?;
            if let Err(conflict) = followed {
                self.learn(conflict);
            } else if self.conflicts_in_run >= RUN_UNIT * luby(self.runs) {
                self.restart();
            } else if let Some(fact) = self.choose_guess() {
                self.trail.guess(fact);
            } else {
                let solution = self.trail.grid();
                self.forbid_guesses();
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    fn follow_all(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(fact) = self.trail.next_to_follow() {
                self.unpaid_steps += 1;
                self.trail.follow(fact)?;
                self.clauses.follow(fact, &mut self.trail, &mut self.unpaid_steps)?;
            }
            if !self.trail.ponder()? {
                return Ok(());
            }
        }
    }

    fn choose_guess(&mut self) -> Option<Fact> {
        let open = self.trail.open();
        self.unpaid_steps += open.len() as u64 / 8;
        let mut best = None;
        let mut best_score = -1.0;
        for (index, (digits, &blame)) in open.iter().zip(&self.blame).enumerate() {
            if blame > best_score && digits.has_several() {
                let score = blame / digits.len() as f32;
                if score > best_score {
                    (best, best_score) = (Some(Cell::new(index)), score);
                }
            }
        }
        let cell = best?;
        let remembered = self.remembered[cell].filter(|&digit| open[cell].contains(digit));
        Some(Fact::holds(cell, remembered.or(open[cell].first())?))
    }

    fn learn(&mut self, conflict: Conflict) {
        if self.trail.depth() == 0 {
            self.exhausted = true;
            return;
        }
        let blame = |fact: Fact| {
            self.blame[fact.cell()] += self.blame_unit;
            self.unpaid_steps += 4;
        };
        let span =
            self.learner.learn(conflict, &self.trail, &self.clauses, &mut self.clause, blame);
        self.adopt_clause(span);
        self.conflicts_in_run += 1;
        self.blame_unit *= BLAME_GROWTH;
        if self.blame_unit > 1e20 {
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / self.blame_unit).max(1e-20));
            self.blame_unit = 1.0;
        }
    }

    /// The guesses force the solution just found, so any other must differ in one of them.
    fn forbid_guesses(&mut self) {
        self.clause = self.trail.guesses().rev().map(|guess| !guess).collect();
        self.adopt_clause(0);
    }

    /// Retreats to the shallowest depth at which `clause` forces its first fact, and adds that.
    fn adopt_clause(&mut self, span: u16) {
        let Some(&forced) = self.clause.first() else {
            self.exhausted = true;
            return;
        };
        let (depth, reason) = match self.clause.get(1) {
            Some(&deepest) => {
                (self.trail.depth_of(deepest), self.clauses.add(&self.clause, span, &self.trail))
            }
            None => (0, Reason::Assumed),
        };
        self.retreat(depth);
        self.trail.add(forced, reason).expect("the retreat has reopened this question");
    }

    fn restart(&mut self) {
        self.retreat(0);
        self.conflicts_in_run = 0;
        self.runs += 1;
        if self.clauses.len() > self.clause_room {
            self.clauses.forget(&self.trail);
            self.clause_room += CLAUSE_ROOM_GROWTH;
        }
    }

    fn retreat(&mut self, depth: Depth) {
        self.trail.retreat(depth, |cell, digit| self.remembered[cell] = Some(digit));
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, …: mostly short runs, yet ever longer ones among them.
fn luby(mut position: u64) -> u64 {
    while !(position + 1).is_power_of_two() {
        position -= (1 << position.ilog2()) - 1;
    }
    position.div_ceil(2)
}
