//! Turns a conflict into a clause that keeps the search from meeting it again.

use super::clauses::Clauses;
use super::fact::{Conflict, Fact, Reason};
use super::trail::{Depth, Trail};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mark {
    #[default]
    Unseen,
    /// Among the conflict's causes, or known to follow from them.
    Involved,
    /// Known not to follow from the causes.
    Independent,
}

#[derive(Default)]
pub struct Learner {
    marks: Vec<Mark>,
    marked: Vec<Fact>,
    /// A stack of causes still to be looked at.
    pending: Vec<Fact>,
    depths: Vec<Depth>,
}

impl Learner {
    /// Traces the conflict back to the one latest fact through which the last guess caused it.
    /// Writes a clause that starts with that fact's opposite, then the deepest of the others, and
    /// returns how many depths it spans. `blame` is shown every fact on the way.
    pub fn learn(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &Clauses,
        clause: &mut Vec<Fact>,
        mut blame: impl FnMut(Fact),
    ) -> u16 {
        self.marks.resize(trail.layout.area() * Fact::QUESTIONS_A_CELL, Mark::Unseen);
        clause.clear();
        self.pending.push(!conflict.fact);
        self.push_causes(conflict.fact, conflict.reason, trail, clauses);
        let mut unexplained = 0;
        let mut latest = trail.facts().iter().rev().copied();
        let culprit = loop {
            while let Some(cause) = self.pending.pop() {
                if self.marks[cause.question()] == Mark::Unseen && trail.depth_of(cause) > 0 {
                    self.mark(cause, Mark::Involved);
                    blame(cause);
                    if trail.depth_of(cause) == trail.depth() {
                        unexplained += 1;
                    } else {
                        clause.push(!cause);
                    }
                }
            }
            let fact = (latest.find(|fact| self.marks[fact.question()] == Mark::Involved))
                .expect("a conflict involves the last guess");
            unexplained -= 1;
            if unexplained == 0 {
                break fact;
            }
            self.push_causes(fact, trail.reason_for(fact), trail, clauses);
        };

        self.list_depths(clause, trail);
        clause.retain(|&fact| !self.follows_from_others(!fact, trail, clauses, 0));
        tiny_sort::stable::sort_by_key(clause, |&fact| {
            (Depth::MAX - trail.depth_of(fact), fact.index())
        });
        clause.insert(0, !culprit);
        for fact in self.marked.drain(..) {
            self.marks[fact.question()] = Mark::Unseen;
        }
        self.depths.len() as u16 + 1
    }

    fn mark(&mut self, fact: Fact, mark: Mark) {
        self.marks[fact.question()] = mark;
        self.marked.push(fact);
    }

    fn list_depths(&mut self, clause: &[Fact], trail: &Trail) {
        self.depths.clear();
        for &fact in clause {
            if !self.depths.contains(&trail.depth_of(fact)) {
                self.depths.push(trail.depth_of(fact));
            }
        }
    }

    /// Whether the other causes imply `fact`, so that the clause says as much without it.
    fn follows_from_others(
        &mut self,
        fact: Fact,
        trail: &Trail,
        clauses: &Clauses,
        nesting: u8,
    ) -> bool {
        const MAX_NESTING: u8 = 40;
        let reason = trail.reason_for(fact);
        if matches!(reason, Reason::Assumed) || nesting == MAX_NESTING {
            return false;
        }
        let start = self.pending.len();
        self.push_causes(fact, reason, trail, clauses);
        let follows = (start..self.pending.len()).all(|at| {
            let cause = self.pending[at];
            let depth = trail.depth_of(cause);
            if depth > 0 && self.marks[cause.question()] == Mark::Unseen {
                let implied = self.depths.contains(&depth)
                    && self.follows_from_others(cause, trail, clauses, nesting + 1);
                self.mark(cause, if implied { Mark::Involved } else { Mark::Independent });
            }
            self.marks[cause.question()] != Mark::Independent
        });
        self.pending.truncate(start);
        follows
    }

    /// Stacks the true facts that force `fact`.
    fn push_causes(&mut self, fact: Fact, reason: Reason, trail: &Trail, clauses: &Clauses) {
        let (layout, cell, digit) = (trail.layout, fact.cell(), fact.digit());
        match reason {
            Reason::Assumed => {}
            Reason::Placed(placement) => self.pending.push(placement),
            Reason::LastNumber => {
                let others = layout.digits_at(cell).iter().filter(|&other| other != digit);
                self.pending.extend(others.map(|other| Fact::lacks(cell, other)));
            }
            Reason::LastCell => {
                let others = layout.cells_of(layout.region_of(cell)).iter().filter(|&&c| c != cell);
                self.pending.extend(others.map(|&other| Fact::lacks(other, digit)));
            }
            Reason::Cornered(region) => {
                let far = layout.cells_of(region).iter().filter(|&&c| !layout.touch(c, cell));
                self.pending.extend(far.map(|&other| Fact::lacks(other, digit)));
            }
            Reason::Clause(clause) => {
                let others = clauses.facts_of(clause).iter().filter(|&&other| other != fact);
                self.pending.extend(others.map(|&other| !other));
            }
        }
    }
}
