//! The one table of techniques. Every list of them derives from it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::techniques::{
    Pattern, hidden_subset, naked_subset, number_chain, seeing_set, touches_every_spot,
    touching_subset, twins, twins_see_every_spot, w_wing, xy_wing, xyz_wing,
};
use super::{Candidates, Level};
use crate::Region;

macro_rules! methods {
    (
        singles { $($single:ident $single_id:literal $single_level:ident,)* }
        ladder { $($ladder:ident $ladder_id:literal $ladder_level:ident $ladder_finder:expr,)* }
        named { $($named:ident $named_id:literal $named_level:ident $named_finder:expr,)* }
        suppositions { $($trial:ident $trial_id:literal $trial_level:ident,)* }
    ) => {
        /// The techniques, in the order in which a hint tries them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, TS)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Method {
            $($single,)* $($ladder,)* $($named,)* $($trial,)*
        }

        impl Method {
            pub const ALL: &[Method] = &[
                $(Method::$single,)* $(Method::$ladder,)* $(Method::$named,)* $(Method::$trial,)*
            ];
            /// The patterns that grade a puzzle.
            pub(crate) const LADDER_PATTERNS: &[Method] = &[$(Method::$ladder,)*];
            /// The patterns that stand in for a supposition in hints, and change no level.
            pub const NAMED: &[Method] = &[$(Method::$named,)*];

            /// The name in JSON.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Method::$single => $single_id,)*
                    $(Method::$ladder => $ladder_id,)*
                    $(Method::$named => $named_id,)*
                    $(Method::$trial => $trial_id,)*
                }
            }

            /// The message that names it to a player.
            pub const fn name_id(self) -> &'static str {
                match self {
                    $(Method::$single => concat!("technique-", $single_id),)*
                    $(Method::$ladder => concat!("technique-", $ladder_id),)*
                    $(Method::$named => concat!("technique-", $named_id),)*
                    $(Method::$trial => concat!("technique-", $trial_id),)*
                }
            }

            /// The first level whose hints use it.
            pub const fn level(self) -> Level {
                match self {
                    $(Method::$single => Level::$single_level,)*
                    $(Method::$ladder => Level::$ladder_level,)*
                    $(Method::$named => Level::$named_level,)*
                    $(Method::$trial => Level::$trial_level,)*
                }
            }

            /// Adds each of its patterns that starts in `region` and removes something.
            #[inline]
            pub(super) fn find(self, position: &Candidates, region: Region, found: &mut Vec<Pattern>) {
                let report = &mut |pattern: Pattern| {
                    if pattern.removes_something(position) {
                        found.push(pattern);
                    }
                };
                match self {
                    $(Method::$ladder => $ladder_finder(position, region, report),)*
                    $(Method::$named => $named_finder(position, region, report),)*
                    $(Method::$single)|* | $(Method::$trial)|* => {}
                }
            }
        }
    };
}

methods! {
    singles {
        HiddenSingle      "hidden_single"        Easy,
        NakedSingle       "naked_single"         Easy,
    }
    ladder {
        TouchesEverySpot  "touches_every_spot"   Medium touches_every_spot::find,
        NakedPair         "naked_pair"           Medium naked_subset::find::<2>,
        NakedTriple       "naked_triple"         Medium naked_subset::find::<3>,
        HiddenPair        "hidden_pair"          Medium hidden_subset::find::<2>,
        HiddenTriple      "hidden_triple"        Medium hidden_subset::find::<3>,
        TouchingPair      "touching_pair"        Hard   touching_subset::find_pairs,
        TouchingTriple    "touching_triple"      Hard   touching_subset::find_triples,
    }
    named {
        Twins             "twins"                Expert twins::find,
        TwinsSeeEverySpot "twins_see_every_spot" Expert twins_see_every_spot::find,
        SeeingSet         "seeing_set"           Expert seeing_set::find,
        XyWing            "xy_wing"              Expert xy_wing::find,
        NumberChain       "number_chain"         Expert number_chain::find,
        XyzWing           "xyz_wing"             Expert xyz_wing::find,
        WWing             "w_wing"               Expert w_wing::find,
    }
    suppositions {
        WhatIf            "what_if"              Expert,
        DeepWhatIf        "deep_what_if"         Beyond,
    }
}

impl Method {
    /// The named techniques that finish a generated Master. Later ones only spare a what-if.
    pub(super) const OF_MASTERS: &[Method] = Method::NAMED.split_at(5).0;

    pub fn is_named(self) -> bool {
        Method::NAMED.contains(&self)
    }

    /// How many techniques of the ladder are easier.
    pub(super) fn rung(self) -> usize {
        self as usize - Method::NAMED.iter().filter(|&&named| named < self).count()
    }
}
