//! The one table of techniques. Every list of them derives from it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Level;

macro_rules! techniques {
    ($($name:ident $id:literal $level:ident,)*) => {
        /// The techniques, in the order in which a hint tries them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum Technique {
            $($name,)*
        }

        impl Technique {
            pub const ALL: &[Technique] = &[$(Technique::$name,)*];

            /// The name in JSON.
            pub const fn id(self) -> &'static str {
                match self { $(Technique::$name => $id,)* }
            }

            /// The message that names it to a player.
            pub const fn name_id(self) -> &'static str {
                match self { $(Technique::$name => concat!("technique-", $id),)* }
            }

            /// The first level whose hints use it.
            pub const fn level(self) -> Level {
                match self { $(Technique::$name => Level::$level,)* }
            }
        }
    };
}

techniques! {
    HiddenSingle      "hidden_single"        Easy,
    NakedSingle       "naked_single"         Easy,
    TouchesEverySpot  "touches_every_spot"   Medium,
    NakedPair         "naked_pair"           Medium,
    NakedTriple       "naked_triple"         Medium,
    HiddenPair        "hidden_pair"          Medium,
    HiddenTriple      "hidden_triple"        Medium,
    TouchingPair      "touching_pair"        Hard,
    TouchingTriple    "touching_triple"      Hard,
    Twins             "twins"                Expert,
    TwinsSeeEverySpot "twins_see_every_spot" Expert,
    SeeingSet         "seeing_set"           Expert,
    XyWing            "xy_wing"              Expert,
    NumberChain       "number_chain"         Expert,
    XyzWing           "xyz_wing"             Expert,
    WWing             "w_wing"               Expert,
    WhatIf            "what_if"              Expert,
    DeepWhatIf        "deep_what_if"         Master,
}

impl Technique {
    /// The patterns that grade a puzzle.
    pub(super) const LADDER_PATTERNS: &[Technique] = Technique::TouchesEverySpot.until(Self::Twins);
    /// The patterns that stand in for a supposition in hints.
    pub const NAMED: &[Technique] = Technique::Twins.until(Self::WhatIf);

    const fn until(self, end: Technique) -> &'static [Technique] {
        Technique::ALL.split_at(end as usize).0.split_at(self as usize).1
    }

    pub fn is_named(self) -> bool {
        !Techniques::LADDER.has(self)
    }

    /// How many techniques of the ladder are easier.
    pub(super) fn rung(self) -> usize {
        (Techniques::LADDER.0 & Techniques::easier_than(self).0).count_ones() as usize
    }
}

/// A set of techniques, a bit each. Whoever is given one may always use singles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques(u32);

impl Techniques {
    pub const ALL: Techniques = Techniques((1 << Technique::ALL.len()) - 1);
    /// All but the named ones.
    pub const LADDER: Techniques = Techniques(
        Self::ALL.0
            ^ Self::easier_than(Technique::WhatIf).0
            ^ Self::easier_than(Technique::Twins).0,
    );

    pub const fn easier_than(limit: Technique) -> Techniques {
        Techniques((1 << limit as u32) - 1)
    }

    pub fn up_to(level: Level) -> Techniques {
        let harder = Technique::ALL.iter().find(|technique| technique.level() > level);
        harder.map_or(Techniques::ALL, |&harder| Techniques::easier_than(harder))
    }

    #[must_use]
    pub const fn with(self, technique: Technique) -> Techniques {
        Techniques(self.0 | 1 << technique as u32)
    }

    #[must_use]
    pub const fn without(self, technique: Technique) -> Techniques {
        Techniques(self.0 & !(1 << technique as u32))
    }

    #[inline]
    pub const fn has(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// Whether it has no named technique.
    pub const fn is_of_ladder(self) -> bool {
        self.0 & !Techniques::LADDER.0 == 0
    }

    /// Easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        Technique::ALL.iter().copied().filter(move |&technique| self.has(technique))
    }
}
