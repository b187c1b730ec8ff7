use crate::logic::deduction::{Deduction, Refutation};
use crate::logic::patterns::Pattern;
use crate::logic::singles::{self, Single};
use crate::logic::trials::deep_what_if;
use crate::logic::{Candidates, DeadEnd, Technique};
use crate::{Budget, Cell, DigitSet, OutOfBudget, Placement};

/// One thing to see on a board: a single, or all the removals that have one cause.
#[derive(Clone, Debug)]
pub struct Hint<'a> {
    pub(in crate::logic) position: Candidates<'a>,
    pub(in crate::logic) deduction: Deduction,
    /// The number that the removals leave no choice about.
    pub(in crate::logic) follows: Option<Single>,
}

impl<'a> Hint<'a> {
    pub(super) fn new(deduction: Deduction, position: &Candidates<'a>) -> Hint<'a> {
        Hint { position: position.clone(), deduction, follows: None }
    }

    /// Deductions that follow one another from `position`.
    pub(super) fn all_of(
        deductions: Vec<Deduction>,
        position: &mut Candidates<'a>,
    ) -> Vec<Hint<'a>> {
        let spell_out = |deduction| {
            let hint = Hint::new(deduction, position);
            hint.deduction.apply(position);
            hint
        };
        deductions.into_iter().map(spell_out).collect()
    }

    pub(super) fn with_its_number(mut self) -> Hint<'a> {
        if self.number().is_none() {
            let mut after = self.position.clone();
            self.deduction.apply(&mut after);
            self.follows = singles::plainest(&after);
        }
        self
    }

    /// Why `wrong` fails, if a chain that a person can follow shows it.
    pub fn against(position: &Candidates<'a>, wrong: Placement) -> Option<Hint<'a>> {
        Some(Hint::new(deep_what_if::refute_shortly(position, wrong)?.into(), position))
    }

    /// Why `wrong` fails, however long and deep the chain has to be. `None` if it can be right.
    pub fn deeply_against(
        position: &Candidates<'a>,
        wrong: Placement,
        budget: &mut Budget,
    ) -> Result<Option<Hint<'a>>, OutOfBudget> {
        let found = deep_what_if::refute_somehow(position, wrong, budget)?;
        Ok(found.map(|found| Hint::new(found.into(), position)))
    }

    pub fn technique(&self) -> Technique {
        self.deduction.technique()
    }

    /// Whether the cells that lose numbers touch a whole region.
    pub fn is_whole_region(&self) -> bool {
        matches!(self.deduction, Deduction::Pattern(Pattern::WholeRegion(_)))
    }

    /// Whether it fills the last empty cell of a region, which is either kind of single.
    pub fn is_last_cell(&self) -> bool {
        let region = |number: Placement| self.position.layout().region_of(number.cell);
        self.deduction.number().is_some_and(|it| self.position.missing(region(it)).len() == 1)
    }

    /// The single, the pattern's cells, or the supposed cell.
    pub fn cells(&self) -> Vec<Cell> {
        self.deduction.outline(self.position.layout()).cells.to_vec()
    }

    /// The numbers that it is about.
    pub fn digits(&self) -> DigitSet {
        self.deduction.outline(self.position.layout()).digits
    }

    /// The candidates to strike, in reading order.
    pub fn removals(&self) -> Vec<Placement> {
        self.deduction.struck(&self.position)
    }

    /// The number to place: the single, or the one that follows from the removals.
    pub fn number(&self) -> Option<Placement> {
        match self.deduction {
            Deduction::Single(single) => Some(single.number),
            Deduction::Pattern(_) | Deduction::Refutation(_) => Some(self.follows?.number),
        }
    }

    /// The steps that a reader has to follow, a supposition included.
    pub fn size(&self) -> usize {
        self.deduction.size()
    }

    /// For a what-if: the supposition, the steps that its dead end rests on, and that dead end.
    pub fn trial(&self) -> Option<(Placement, Vec<Hint<'a>>, DeadEnd)> {
        let Deduction::Refutation(trial) = &self.deduction else { return None };
        let Refutation { supposed, ref chain, dead_end, .. } = **trial;
        let mut position = self.position.clone();
        position.place(supposed);
        Some((supposed, Hint::all_of(chain.clone(), &mut position), dead_end))
    }

    /// Makes its removals and places its number.
    pub fn apply(&self, position: &mut Candidates) {
        self.removals().into_iter().for_each(|candidate| position.remove(candidate));
        self.number().into_iter().for_each(|number| position.place(number));
    }
}
