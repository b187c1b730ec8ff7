use super::search::plainest_single;
use crate::logic::deduction::Deduction;
use crate::logic::techniques::singles::Single;
use crate::logic::techniques::{Pattern, deep_what_if};
use crate::logic::telling::{self, Telling};
use crate::logic::{Candidates, Method, Step};
use crate::{Budget, Cell, OutOfBudget, Placement};

/// One thing to see on a board: a single, or all the removals that have one cause.
#[derive(Clone, Debug)]
pub struct Insight<'a> {
    position: Candidates<'a>,
    deduction: Deduction,
    /// The number that the removals leave no choice about.
    follows: Option<Single>,
}

impl<'a> Insight<'a> {
    pub(super) fn new(deduction: Deduction, position: &Candidates<'a>) -> Insight<'a> {
        Insight { position: position.clone(), deduction, follows: None }
    }

    pub(super) fn with_its_number(mut self) -> Insight<'a> {
        if self.number().is_none() {
            let mut after = self.position.clone();
            self.deduction.apply(&mut after);
            self.follows = plainest_single(&after);
        }
        self
    }

    /// Why `wrong` fails, if a chain that a person can follow shows it.
    pub fn against(position: &Candidates<'a>, wrong: Placement) -> Option<Insight<'a>> {
        Some(Insight::new(deep_what_if::refute_shortly(position, wrong)?.into(), position))
    }

    /// Why `wrong` fails, however long and deep the chain has to be. `None` if it can be right.
    pub fn deeply_against(
        position: &Candidates<'a>,
        wrong: Placement,
        budget: &mut Budget,
    ) -> Result<Option<Insight<'a>>, OutOfBudget> {
        let found = deep_what_if::refute_somehow(position, wrong, budget)?;
        Ok(found.map(|found| Insight::new(found.into(), position)))
    }

    pub fn method(&self) -> Method {
        self.deduction.method()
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

    /// The evidence as flat data, without the number that follows. The ladder knows a named
    /// technique only as a `deep_what_if`, so take the technique from [`Insight::method`].
    pub fn step(&self) -> Step {
        Step::of(&self.deduction, &self.position)
    }

    pub fn tell(&self) -> Telling {
        telling::tell(&self.deduction, self.follows, &self.position)
    }
}
