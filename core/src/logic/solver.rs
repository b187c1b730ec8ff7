//! Applies techniques until they have nothing more to say, looking only where something changed.

use super::deduction::Deduction;
use super::region_set::RegionSet;
use super::what_if::{Supposer, follow_singles};
use super::{Candidates, DeadEnd, Level, Technique, Techniques, patterns};
use crate::Placement;

/// Uses singles, and the techniques of the ladder that are easier than `technique`, until they are stuck.
pub fn settle_before(technique: Technique, position: Candidates) -> Result<Candidates, DeadEnd> {
    let mut solver = Solver::new(position);
    solver.settle(Techniques::easier_than(technique))?;
    if technique > Technique::WhatIf {
        let mut supposer = Supposer::new(&solver.position);
        solver.settle_with_what_ifs(|position, supposed| supposer.fails(position, supposed))?;
    }
    Ok(solver.position)
}

impl Techniques {
    /// Only the first tier. The others stay due, for a later call with the whole set.
    pub(crate) fn cheap_part(self) -> Techniques {
        TIERS[1].iter().fold(self, |techniques, &technique| techniques.without(technique))
    }
}

/// The first pattern is cheap and fruitful, so the others wait until it is done.
const TIERS: [&[Technique]; 2] = {
    let (cheap, others) = Technique::LADDER_PATTERNS.split_at(1);
    [cheap, others]
};

/// With fewer open cells in a region, the technique finds nothing that an earlier one has not: the
/// cells beside a hidden subset are a naked one.
fn fewest_open_cells(technique: Technique) -> usize {
    usize::from(technique == Technique::HiddenPair) * 6
        + usize::from(technique == Technique::HiddenTriple) * 7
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

    /// Looks at every region again, as a larger set of techniques must.
    pub(super) fn reconsider(&mut self) {
        self.position.mark_all_changed();
    }

    pub fn settle(&mut self, techniques: Techniques) -> Result<(), DeadEnd> {
        self.settle_and_log(techniques, |_| {})
    }

    pub(super) fn settle_and_log(
        &mut self,
        techniques: Techniques,
        mut log: impl FnMut(Deduction),
    ) -> Result<(), DeadEnd> {
        let is_in_use =
            |tier: &&[Technique]| tier.iter().any(|&technique| techniques.has(technique));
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
                for &technique in tier.iter().filter(|&&technique| {
                    techniques.has(technique) && open >= fewest_open_cells(technique)
                }) {
                    patterns::find(technique, &self.position, region, &mut found);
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
        let (layout, techniques) = (self.position.layout(), Techniques::up_to(Level::Hard));
        self.settle(techniques)?;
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
                self.settle(techniques)?;
                in_vain = 0;
            }
        }
        Ok(())
    }

    /// Applies every use of the first named one of `techniques` that has any. Tells whether one had.
    pub fn apply_named(&mut self, techniques: Techniques) -> bool {
        let named = techniques.iter().filter(|technique| technique.is_named());
        let mut rounds = named.map(|technique| patterns::find_all(technique, &self.position));
        let round = rounds.find(|round| !round.is_empty()).unwrap_or_default();
        round.iter().for_each(|pattern| pattern.apply(&mut self.position));
        !round.is_empty()
    }
}
