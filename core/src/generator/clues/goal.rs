//! What the clues are chosen for.

use super::floor;
use super::skill::{Skill, WhatIfs};
use crate::logic::{Candidates, LONGEST_FAIR_CHAIN, Level, Technique, Techniques};
use crate::logic::{Search, hints_finish, most_past_hard};
use crate::{Grid, Layout};

#[derive(Clone, Copy)]
pub struct Goal {
    pub level: Level,
    /// The hardest technique among the hints, which is of that level.
    pub needs: Option<Technique>,
    /// The level is enough, without its floor: a drawn layout may allow no more.
    pub is_lenient: bool,
}

impl Goal {
    /// The pattern that the puzzle is built around, if one was asked for.
    fn pattern(self) -> Option<Technique> {
        self.needs.filter(|&it| it > Technique::NakedSingle && it < Technique::WhatIf)
    }

    /// Finishes the puzzle.
    pub(super) fn skill(self) -> Skill {
        let up_to = |hardest| Techniques::easier_than(hardest).with(hardest);
        let (techniques, what_ifs) = match (self.pattern(), self.level) {
            (Some(pattern), _) => (up_to(pattern), WhatIfs::None),
            (None, Level::Expert) => (Techniques::up_to(Level::Hard), WhatIfs::Fair),
            // The later wings only spare a what-if, and are not worth the wait.
            (None, Level::Master) => (up_to(Technique::NumberChain), WhatIfs::Fair),
            (None, level) => (Techniques::up_to(level), WhatIfs::None),
        };
        Skill { techniques, what_ifs }
    }

    /// Lacks only the puzzle's hallmark, and so must get stuck. Easy has none.
    pub(super) fn rival(self) -> Option<Skill> {
        let ladder = Techniques::up_to(self.level.min(Level::Hard));
        let (techniques, what_ifs) = match (self.pattern(), self.level) {
            (Some(pattern), _) => (Techniques::easier_than(pattern), WhatIfs::None),
            (None, Level::Easy) => return None,
            (None, Level::Medium) => (ladder.without(Technique::TouchesEverySpot), WhatIfs::None),
            (None, Level::Hard) => (ladder.without(Technique::TouchingPair), WhatIfs::None),
            (None, Level::Expert) => (ladder, WhatIfs::None),
            (None, Level::Master) => (ladder, WhatIfs::All),
        };
        Some(Skill { techniques, what_ifs })
    }

    /// Whether clues that beat the rival are too rare to wait for.
    pub(super) fn is_steered(self) -> bool {
        self.level >= Level::Hard || self.needs > Some(Technique::TouchesEverySpot)
    }

    /// A puzzle for practice has no floor: its technique is rare enough.
    pub(super) fn meets_floor(self, layout: &Layout, givens: &Grid) -> bool {
        self.needs.is_some() || self.is_lenient || floor::is_met(layout, givens, self.level)
    }

    pub(super) fn may_meet_floor(self, layout: &Layout, givens: &Grid) -> bool {
        self.needs.is_some() || self.is_lenient || floor::may_be_met(layout, givens, self.level)
    }

    /// Whether the app's hints keep the promises, for clues that suit the skill and beat the rival.
    pub(super) fn suits_hints(self, layout: &Layout, givens: &Grid) -> bool {
        let most = most_past_hard(layout);
        let count = |search| self.hints_past_hard(layout, givens, search);
        match (self.level, self.needs) {
            (Level::Easy, _) | (Level::Medium | Level::Hard, None) => true,
            (Level::Expert, None) => count(Search::PastHard)
                .is_some_and(|found| found < most || count(Search::EachHint).is_some()),
            (Level::Master, _) => count(Search::EachHint) > Some(most),
            (_, Some(_)) => count(Search::EachHint).is_some(),
        }
    }

    /// `None` if the hints are harder than the goal allows, or lack the technique that it needs.
    fn hints_past_hard(self, layout: &Layout, givens: &Grid, search: Search) -> Option<usize> {
        let Goal { level, needs, .. } = self;
        let (mut past_hard, mut hardest) = (0, None);
        let is_finished = hints_finish(Candidates::new(layout, givens), search, |hint| {
            past_hard += usize::from(hint.technique().level() > Level::Hard);
            hardest = hardest.max(Some(hint.technique()));
            hint.size() <= LONGEST_FAIR_CHAIN + 1
                && (needs.is_none() || hardest <= needs)
                && (level == Level::Master || past_hard <= most_past_hard(layout))
        });
        (is_finished && (needs.is_none() || hardest == needs)).then_some(past_hard)
    }
}
