//! Imagined players, who tell what some clues give away.

use crate::logic::{Candidates, Level, Solver, Supposer, Technique, Techniques};
use crate::{Budget, Cell, DigitSet, Grid, Layout, Placement, counter};

/// A position that takes the counter longer is too hard for the named techniques anyway.
const COUNT_BUDGET: Budget = Budget::new(20_000);

/// What a player knows.
#[derive(Clone, Copy)]
pub struct Skill {
    techniques: Techniques,
    reach: Reach,
}

/// How far a player goes when the patterns of the ladder are stuck.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Patterns,
    FairWhatIfs,
    AllWhatIfs,
    FairWhatIfsAndNamed,
}

impl Skill {
    /// Finishes a generated puzzle of `level`.
    pub fn enough_for(level: Level) -> Skill {
        let reach = match level {
            Level::Easy | Level::Medium | Level::Hard => Reach::Patterns,
            Level::Expert => Reach::FairWhatIfs,
            Level::Master => Reach::FairWhatIfsAndNamed,
        };
        // The later wings only spare a what-if, and are not worth the wait.
        let techniques =
            Techniques::up_to(level).without(Technique::XyzWing).without(Technique::WWing);
        Skill { techniques, reach }
    }

    /// Lacks only the hallmark of `level`, and so must get stuck. Easy has none.
    pub fn short_of(level: Level) -> Option<Skill> {
        let ladder = Techniques::up_to(level);
        let (techniques, reach) = match level {
            Level::Easy => return None,
            Level::Medium => (ladder.without(Technique::TouchesEverySpot), Reach::Patterns),
            Level::Hard => (ladder.without(Technique::TouchingPair), Reach::Patterns),
            Level::Expert => (ladder, Reach::Patterns),
            Level::Master => (ladder, Reach::AllWhatIfs),
        };
        Some(Skill { techniques, reach })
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
    /// Has seen the layout and no clue.
    pub fn new(layout: &'a Layout, solution: &'a Grid, skill: Skill) -> Player<'a> {
        let solver = Solver::new(Candidates::new(layout, &Grid::empty(layout.cell_count())));
        let mut player = Player { solver, skill, solution };
        player.glance_at(&[]);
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
        let Player { solver, skill: Skill { techniques, reach }, solution } = self;
        if !is_worth_it(&solver.position) {
            return;
        }
        let mut outcome = solver.settle(*techniques);
        if *reach != Reach::Patterns && is_worth_it(&solver.position) {
            let mut supposer = Supposer::new(&solver.position);
            let mut fails = |position: &Candidates<'a>, supposed: Placement| {
                // A right number never fails, so supposing it would only waste time.
                solution[supposed.cell] != Some(supposed.digit)
                    && is_worth_it(position)
                    && match reach {
                        Reach::AllWhatIfs => supposer.fails(position, supposed),
                        _ => supposer.fails_fairly(position, supposed),
                    }
            };
            outcome = solver.settle_with_what_ifs(&mut fails);
            while *reach == Reach::FairWhatIfsAndNamed
                && is_worth_it(&solver.position)
                && may_be_finished(&solver.position)
                && solver.apply_named(*techniques)
            {
                outcome = solver.settle_with_what_ifs(&mut fails);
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
    counter::is_unique(layout, layout.cells().map(open).collect(), COUNT_BUDGET)
}
