//! Imagined players, who tell what some clues give away.

use crate::logic::{Candidates, Solver, Supposer, Technique, Techniques};
use crate::{Budget, Cell, DigitSet, Grid, Layout, Placement, counter};

/// A position that takes the counter longer is too hard for the named techniques anyway.
const COUNT_BUDGET: Budget = Budget::new(20_000);

/// What a player knows.
#[derive(Clone, Copy)]
pub struct Skill {
    pub techniques: Techniques,
    pub what_ifs: WhatIfs,
}

/// Which ones a player follows when the patterns of the ladder are stuck.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhatIfs {
    None,
    Fair,
    All,
}

impl Skill {
    pub fn without_named(self) -> Skill {
        let ladder =
            Technique::NAMED.iter().fold(self.techniques, |set, &named| set.without(named));
        Skill { techniques: ladder, ..self }
    }
}

/// A player part of the way through a board whose solution we know.
#[derive(Clone)]
pub struct Player<'a> {
    solver: Solver<'a>,
    skill: Skill,
    solution: &'a Grid,
}

impl<'a> Player<'a> {
    /// Has seen the layout and the `fixed` clues.
    pub fn new(
        layout: &'a Layout,
        solution: &'a Grid,
        fixed: &[Placement],
        skill: Skill,
    ) -> Player<'a> {
        let solver = Solver::new(Candidates::new(layout, &Grid::empty(layout.area())));
        let mut player = Player { solver, skill, solution };
        player.glance_at(fixed);
        player
    }

    /// Another player, who takes over from one who has only glanced.
    pub fn with_skill(&self, skill: Skill) -> Player<'a> {
        Player { skill, ..self.clone() }
    }

    /// The right number of `cell`, if the player has yet to place it.
    pub fn lacking_at(&self, cell: Cell) -> Option<Placement> {
        let digit = self.solution[cell].filter(|_| self.solver.position.number(cell).is_none())?;
        Some(Placement { cell, digit })
    }

    pub fn lacks(&self, number: Placement) -> bool {
        self.solver.position.contains(number)
    }

    pub fn has_finished(&self) -> bool {
        self.solver.position.is_full()
    }

    /// Takes in `clues`, and draws only the cheap conclusions.
    pub fn glance_at(&mut self, clues: &[Placement]) {
        clues.iter().for_each(|&clue| self.solver.position.place(clue));
        let outcome = self.solver.settle(self.skill.techniques.cheap_part());
        debug_assert_eq!(outcome, Ok(()), "clues from a solution cannot reach a dead end");
    }

    pub fn after_glance_at(&self, clues: &[Placement]) -> Player<'a> {
        let mut player = self.clone();
        player.glance_at(clues);
        player
    }

    /// The same player, gone as far as can be with `clues` as well.
    pub fn given(&self, clues: &[Placement]) -> Player<'a> {
        let mut player = self.after_glance_at(clues);
        player.think_while(|_| true);
        player
    }

    /// Thinks until `number` is found, or as far as can be.
    pub fn finds(&mut self, number: Placement) -> bool {
        self.think_while(|position| position.contains(number));
        !self.lacks(number)
    }

    fn think_while(&mut self, is_worth_it: impl Fn(&Candidates) -> bool) {
        let Player { solver, skill: Skill { techniques, what_ifs }, solution } = self;
        let mut outcome = Ok(());
        while is_worth_it(&solver.position) {
            outcome = solver.settle(*techniques);
            if *what_ifs != WhatIfs::None && is_worth_it(&solver.position) {
                let mut supposer = Supposer::new(&solver.position);
                outcome = solver.settle_with_what_ifs(|position, supposed| {
                    // A right number never fails, so supposing it would only waste time.
                    solution[supposed.cell] != Some(supposed.digit)
                        && is_worth_it(position)
                        && match what_ifs {
                            WhatIfs::All => supposer.fails(position, supposed),
                            _ => supposer.fails_fairly(position, supposed),
                        }
                });
            }
            let goes_on = !techniques.is_of_ladder()
                && is_worth_it(&solver.position)
                && may_be_finished(&solver.position)
                && solver.apply_named(*techniques);
            if !goes_on {
                break;
            }
        }
        debug_assert_eq!(outcome, Ok(()), "clues from a solution cannot reach a dead end");
    }
}

/// Most stuck positions have a second solution, and that is far quicker to find than it is to try
/// the named techniques in vain.
fn may_be_finished(position: &Candidates) -> bool {
    let layout = position.layout();
    let open = |cell| position.number(cell).map_or(position.get(cell), DigitSet::only);
    counter::is_unique(layout, layout.places().map(open).collect(), COUNT_BUDGET)
}
