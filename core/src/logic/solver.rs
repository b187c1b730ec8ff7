//! Applies techniques until they have nothing more to say, looking only where something changed.

use super::deduction::Deduction;
use super::region_set::RegionSet;
use super::techniques::what_if::{Supposer, follow_singles};
use super::{Candidates, DeadEnd, Level, Method, techniques};
use crate::{Placement, Puzzle, clashes};

/// The lowest level whose techniques finish `puzzle`, which proves that it has one solution.
///
/// `None` means that Expert techniques do not: the puzzle has no solution, or several, or its
/// level is [`Level::Beyond`]. The exact counter tells which.
pub fn grade(puzzle: &Puzzle) -> Option<Level> {
    if !clashes(puzzle.layout(), puzzle.givens()).is_empty() {
        return None;
    }
    let mut solver = Solver::new(Candidates::new(puzzle.layout(), puzzle.givens()));
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        solver.reconsider();
        solver.settle(Toolkit::up_to(level)).ok()?;
        if solver.position.is_full() {
            return Some(level);
        }
    }
    let mut supposer = Supposer::new(&solver.position);
    solver.settle_with_what_ifs(|position, supposed| supposer.fails(position, supposed)).ok()?;
    solver.position.is_full().then_some(Level::Expert)
}

/// Uses singles, and the techniques of the ladder that are easier than `method`, until they are stuck.
pub fn settle_before(method: Method, position: Candidates) -> Result<Candidates, DeadEnd> {
    let mut solver = Solver::new(position);
    solver.settle(Toolkit::easier_than(method))?;
    if method > Method::WhatIf {
        let mut supposer = Supposer::new(&solver.position);
        solver.settle_with_what_ifs(|position, supposed| supposer.fails(position, supposed))?;
    }
    Ok(solver.position)
}

/// The ladder's patterns that a solver may use besides singles, a bit each.
#[derive(Clone, Copy, Debug)]
pub struct Toolkit(u64);

const _: () = assert!(Method::ALL.len() <= u64::BITS as usize);

impl Toolkit {
    pub fn up_to(level: Level) -> Toolkit {
        Toolkit::of(|method| method.level() <= level)
    }

    pub fn easier_than(limit: impl Into<Method>) -> Toolkit {
        let limit = limit.into();
        Toolkit::of(|method| method < limit)
    }

    fn of(is_allowed: impl Fn(Method) -> bool) -> Toolkit {
        let allowed = Method::LADDER_PATTERNS.iter().filter(|&&method| is_allowed(method));
        Toolkit(allowed.fold(0, |bits, &method| bits | 1 << method as u64))
    }

    pub fn without(self, method: impl Into<Method>) -> Toolkit {
        Toolkit(self.0 & !(1 << method.into() as u64))
    }

    /// Only the first tier. The others stay due, for a later call with the whole toolkit.
    pub fn cheap_part(self) -> Toolkit {
        TIERS[1].iter().fold(self, |toolkit, &method| toolkit.without(method))
    }

    fn has(self, method: Method) -> bool {
        self.0 >> method as u64 & 1 == 1
    }
}

/// The first pattern is cheap and fruitful, so the others wait until it is done.
const TIERS: [&[Method]; 2] = {
    let (cheap, others) = Method::LADDER_PATTERNS.split_at(1);
    [cheap, others]
};

/// With fewer open cells in a region, the technique finds nothing that an earlier one has not: the
/// cells beside a hidden subset are a naked one.
fn fewest_open_cells(method: Method) -> usize {
    usize::from(method == Method::HiddenPair) * 6 + usize::from(method == Method::HiddenTriple) * 7
}

#[derive(Clone)]
pub struct Solver<'a> {
    pub position: Candidates<'a>,
    /// For each tier, the regions that have changed since it looked at them.
    due: [RegionSet; TIERS.len()],
}

impl<'a> Solver<'a> {
    pub fn new(position: Candidates<'a>) -> Solver<'a> {
        let mut solver = Solver::resume(position);
        solver.reconsider();
        solver
    }

    /// Looks only at the regions that `position` has marked as changed.
    pub(super) fn resume(position: Candidates<'a>) -> Solver<'a> {
        Solver { position, due: Default::default() }
    }

    /// Looks at every region again, as a larger toolkit must.
    fn reconsider(&mut self) {
        self.position.mark_all_changed();
    }

    pub fn settle(&mut self, toolkit: Toolkit) -> Result<(), DeadEnd> {
        self.settle_and_log(toolkit, |_| {})
    }

    pub(super) fn settle_and_log(
        &mut self,
        toolkit: Toolkit,
        mut log: impl FnMut(Deduction),
    ) -> Result<(), DeadEnd> {
        let is_in_use = |tier: &&[Method]| tier.iter().any(|&method| toolkit.has(method));
        let tiers_in_use = TIERS.iter().rposition(is_in_use).map_or(0, |last| last + 1);
        let mut found = Vec::new();
        loop {
            follow_singles(
                &mut self.position,
                usize::MAX,
                |region| self.due.iter_mut().for_each(|due| due.insert(region)),
                |single| log(Deduction::Single(single)),
            )?;
            while found.is_empty() {
                let mut tiers = TIERS.iter().zip(&mut self.due).take(tiers_in_use);
                let Some((tier, region)) = tiers.find_map(|(tier, due)| Some((tier, due.pop()?)))
                else {
                    return Ok(());
                };
                let open = self.position.missing(region).len();
                if open == 0 {
                    continue;
                }
                for &method in tier
                    .iter()
                    .filter(|&&method| toolkit.has(method) && open >= fewest_open_cells(method))
                {
                    method.find(&self.position, region, &mut found);
                }
            }
            for pattern in found.drain(..) {
                // One that no longer holds has lost a candidate, so its region is due again.
                if pattern.holds_in(&self.position) {
                    pattern.apply(&mut self.position);
                    log(Deduction::Pattern(pattern));
                }
            }
        }
    }

    /// Uses every pattern, and removes the candidates of two-candidate cells that `fails` refutes.
    pub fn settle_with_what_ifs(
        &mut self,
        mut fails: impl FnMut(&Candidates<'a>, Placement) -> bool,
    ) -> Result<(), DeadEnd> {
        let (layout, toolkit) = (self.position.layout(), Toolkit::up_to(Level::Hard));
        self.settle(toolkit)?;
        // Round and round the board, until a whole lap has brought nothing.
        let mut in_vain = 0;
        for cell in layout.cells().cycle() {
            in_vain += 1;
            if in_vain > layout.cell_count() {
                break;
            }
            let digits = self.position.get(cell);
            if digits.len() == 2
                && let Some(wrong) = digits.at(cell).find(|&c| fails(&self.position, c))
            {
                self.position.remove(wrong);
                self.settle(toolkit)?;
                in_vain = 0;
            }
        }
        Ok(())
    }

    /// Applies every use of the first technique of Masters that has any, and tells whether one had.
    pub fn apply_named(&mut self) -> bool {
        let mut rounds =
            Method::OF_MASTERS.iter().map(|&m| techniques::find_all(m, &self.position));
        let round = rounds.find(|round| !round.is_empty()).unwrap_or_default();
        round.iter().for_each(|pattern| pattern.apply(&mut self.position));
        !round.is_empty()
    }
}
