//! What is known so far, in the order it was found, and what the rules make of it.

use super::cornered::cornered;
use super::fact::{Conflict, Fact, Reason};
use crate::{Cell, Digit, DigitSet, Grid, Layout, MAX_REGION_SIZE};

/// How many guesses stand. Facts of depth 0 follow from the clues alone.
pub type Depth = u16;

pub struct Trail<'a> {
    pub layout: &'a Layout,
    facts: Vec<Fact>,
    /// Where each guess stands in `facts`.
    guesses: Vec<usize>,
    /// How many of `facts` have had their consequences drawn.
    followed: usize,
    /// How many have also been searched for cells that they corner, which is slower.
    pondered: usize,
    is_true: Vec<bool>,
    origins: Vec<(Depth, Reason)>,
    /// The numbers that each cell is not known to lack.
    open: Vec<DigitSet>,
    /// For each region and number, how many cells are not known to lack it.
    homes: Vec<[u8; MAX_REGION_SIZE]>,
}

impl<'a> Trail<'a> {
    /// Starts from `open`, to which the rules have nothing to add.
    pub fn new(layout: &'a Layout, open: Vec<DigitSet>) -> Trail<'a> {
        let cells = layout.area();
        let mut is_true = vec![false; cells * Fact::FACTS_A_CELL];
        let mut homes = vec![[0; MAX_REGION_SIZE]; layout.region_count()];
        for cell in layout.cells() {
            let (left, homes) = (open[cell], &mut homes[layout.region_of(cell)]);
            for digit in layout.digits_at(cell).iter() {
                is_true[Fact::holds(cell, digit).index()] = left == DigitSet::only(digit);
                is_true[Fact::lacks(cell, digit).index()] = !left.contains(digit);
                homes[digit.index()] += u8::from(left.contains(digit));
            }
        }
        Trail {
            layout,
            facts: Vec::with_capacity(cells * MAX_REGION_SIZE),
            guesses: Vec::new(),
            followed: 0,
            pondered: 0,
            is_true,
            origins: vec![Default::default(); cells * Fact::QUESTIONS_A_CELL],
            open,
            homes,
        }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Fact> {
        self.guesses.iter().map(|&at| self.facts[at])
    }

    pub fn depth(&self) -> Depth {
        self.guesses.len() as Depth
    }

    #[inline]
    pub fn is_true(&self, fact: Fact) -> bool {
        self.is_true[fact.index()]
    }

    #[inline]
    pub fn depth_of(&self, fact: Fact) -> Depth {
        self.origins[fact.question()].0
    }

    #[inline]
    pub fn reason_for(&self, fact: Fact) -> Reason {
        self.origins[fact.question()].1
    }

    pub fn open(&self) -> &[DigitSet] {
        &self.open
    }

    pub fn grid(&self) -> Grid {
        self.open.iter().map(|digits| digits.single()).collect()
    }

    pub fn guess(&mut self, fact: Fact) {
        self.guesses.push(self.facts.len());
        self.push(fact, Reason::Assumed);
    }

    #[inline]
    pub fn add(&mut self, fact: Fact, reason: Reason) -> Result<(), Conflict> {
        if self.is_true(!fact) {
            return Err(Conflict { fact, reason });
        }
        if !self.is_true(fact) {
            self.push(fact, reason);
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, fact: Fact, reason: Reason) {
        self.is_true[fact.index()] = true;
        self.origins[fact.question()] = (self.depth(), reason);
        self.facts.push(fact);
        if fact.is_denial() {
            let (cell, digit) = (fact.cell(), fact.digit());
            self.open[cell].remove(digit);
            self.homes[self.layout.region_of(cell)][digit.index()] -= 1;
        }
    }

    /// Forgets all that rests on guesses past `depth`, and shows each number that it takes back.
    pub fn retreat(&mut self, depth: Depth, mut taken_back: impl FnMut(Cell, Digit)) {
        let Some(&keep) = self.guesses.get(usize::from(depth)) else { return };
        for fact in self.facts.drain(keep..) {
            let (cell, digit) = (fact.cell(), fact.digit());
            self.is_true[fact.index()] = false;
            if fact.is_denial() {
                self.open[cell].insert(digit);
                self.homes[self.layout.region_of(cell)][digit.index()] += 1;
            } else {
                taken_back(cell, digit);
            }
        }
        self.guesses.truncate(usize::from(depth));
        (self.followed, self.pondered) = (keep, keep);
    }

    #[inline]
    pub fn next_to_follow(&mut self) -> Option<Fact> {
        let fact = *self.facts.get(self.followed)?;
        self.followed += 1;
        Some(fact)
    }

    /// Adds what the rules make of one true fact.
    #[inline]
    pub fn follow(&mut self, fact: Fact) -> Result<(), Conflict> {
        if fact.is_denial() { self.follow_denial(fact) } else { self.follow_placement(fact) }
    }

    /// Once all facts are followed, looks for cornered cells. Returns whether that gave a new fact.
    pub fn ponder(&mut self) -> Result<bool, Conflict> {
        while self.followed == self.facts.len() {
            let Some(&fact) = self.facts.get(self.pondered) else { return Ok(false) };
            self.pondered += 1;
            let (region, digit) = (self.layout.region_of(fact.cell()), fact.digit());
            if fact.is_denial() && (2..=4).contains(&self.homes[region][digit.index()]) {
                for cell in cornered(self.layout, &self.open, region, digit) {
                    self.add(Fact::lacks(cell, digit), Reason::Cornered(region))?;
                }
            }
        }
        Ok(true)
    }

    fn follow_placement(&mut self, fact: Fact) -> Result<(), Conflict> {
        let (cell, digit) = (fact.cell(), fact.digit());
        for other in (self.open[cell] - DigitSet::only(digit)).iter() {
            self.add(Fact::lacks(cell, other), Reason::Placed(fact))?;
        }
        for &other in self.layout.seen_by(cell) {
            if self.open[other].contains(digit) {
                self.add(Fact::lacks(other, digit), Reason::Placed(fact))?;
            }
        }
        Ok(())
    }

    /// Where nothing at all is left, the denied fact itself is demanded, which is the conflict.
    fn follow_denial(&mut self, fact: Fact) -> Result<(), Conflict> {
        let (cell, digit) = (fact.cell(), fact.digit());
        let left = self.open[cell];
        if left.is_empty() || left.single().is_some() {
            self.add(Fact::holds(cell, left.first().unwrap_or(digit)), Reason::LastNumber)?;
        }
        let region = self.layout.region_of(cell);
        if self.homes[region][digit.index()] <= 1 {
            let mut cells = self.layout.cells_of(region).iter().copied();
            let home = cells.find(|&home| self.open[home].contains(digit)).unwrap_or(cell);
            self.add(Fact::holds(home, digit), Reason::LastCell)?;
        }
        Ok(())
    }
}
