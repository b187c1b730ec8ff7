//! The techniques that remove candidates without supposing anything, one file each: the evidence,
//! and how to find it.

pub mod hidden_subset;
pub mod naked_subset;
pub mod number_chain;
pub mod seeing_set;
mod subsets;
pub mod touches_every_spot;
pub mod touching_subset;
pub mod twins;
pub mod twins_see_every_spot;
pub mod w_wing;
pub mod xy_wing;
pub mod xyz_wing;

use hidden_subset::HiddenSet;
use naked_subset::NakedSet;
use number_chain::NumberChain;
use seeing_set::SeeingSet;
use touches_every_spot::{Spots, WholeRegion};
use touching_subset::TouchingSet;
use twins::Twins;
use twins_see_every_spot::TwinsSeeSpots;
use w_wing::WWing;
use xy_wing::XyWing;
use xyz_wing::XyzWing;

use super::shape::{Outline, Premise, Shape};
use super::{Candidates, Technique};
use crate::{Cell, DigitSet, Layout, MAX_REGION_SIZE, Region};

macro_rules! patterns {
    ($($shape:ident),*) => {
        /// Any [`Shape`], held inline, because the generator finds a great many.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Pattern {
            $($shape($shape),)*
        }

        $(impl From<$shape> for Pattern {
            #[inline]
            fn from(shape: $shape) -> Pattern {
                Pattern::$shape(shape)
            }
        })*

        impl Pattern {
            pub fn technique(&self) -> Technique {
                match self { $(Pattern::$shape(shape) => shape.technique(),)* }
            }

            pub fn outline(&self, layout: &Layout) -> Outline {
                match self { $(Pattern::$shape(shape) => shape.outline(layout),)* }
            }

            pub fn add_premises(&self, layout: &Layout, premises: &mut Vec<Premise>) {
                match self { $(Pattern::$shape(shape) => shape.add_premises(layout, premises),)* }
            }

            /// Reports each cell that loses candidates, with those that it loses.
            #[inline]
            pub fn removals(&self, position: &Candidates, mut report: impl FnMut(Cell, DigitSet)) {
                let report = |cell, lost: DigitSet| {
                    if !lost.is_empty() {
                        report(cell, lost);
                    }
                };
                match self { $(Pattern::$shape(shape) => shape.removals(position, report),)* }
            }

            #[inline]
            fn is_intact(&self, position: &Candidates) -> bool {
                match self { $(Pattern::$shape(shape) => shape.is_intact(position),)* }
            }
        }
    };
}

patterns! {
    Spots, WholeRegion, NakedSet, HiddenSet, TouchingSet,
    Twins, TwinsSeeSpots, SeeingSet, XyWing, NumberChain, XyzWing, WWing
}

impl Pattern {
    #[inline]
    pub fn removes_something(&self, position: &Candidates) -> bool {
        let mut any = false;
        self.removals(position, |_, _| any = true);
        any
    }

    /// Whether a pattern found earlier still looks as it did, and still has work to do.
    pub fn holds_in(&self, position: &Candidates) -> bool {
        self.is_intact(position) && self.removes_something(position)
    }

    pub fn apply(&self, position: &mut Candidates) {
        // No cell sees more than eight neighbours and the rest of its region.
        let mut losses = [(Cell::default(), DigitSet::EMPTY); 8 + MAX_REGION_SIZE];
        let mut count = 0;
        self.removals(position, |cell, digits| {
            losses[count] = (cell, digits);
            count += 1;
        });
        losses[..count].iter().for_each(|&(cell, digits)| position.strike(cell, digits));
    }
}

/// Adds each pattern of `technique` that starts in `region` and removes something.
#[inline]
pub fn find(technique: Technique, position: &Candidates, region: Region, found: &mut Vec<Pattern>) {
    macro_rules! by {
        ($finder:expr) => {
            $finder(position, region, &mut |shape| {
                let pattern = Pattern::from(shape);
                if pattern.removes_something(position) {
                    found.push(pattern);
                }
            })
        };
    }
    use Technique as T;
    match technique {
        T::TouchesEverySpot => by!(touches_every_spot::find),
        T::NakedPair => by!(naked_subset::find::<2>),
        T::NakedTriple => by!(naked_subset::find::<3>),
        T::HiddenPair => by!(hidden_subset::find::<2>),
        T::HiddenTriple => by!(hidden_subset::find::<3>),
        T::TouchingPair => by!(touching_subset::find_pairs),
        T::TouchingTriple => by!(touching_subset::find_triples),
        T::Twins => by!(twins::find),
        T::TwinsSeeEverySpot => by!(twins_see_every_spot::find),
        T::SeeingSet => by!(seeing_set::find),
        T::XyWing => by!(xy_wing::find),
        T::NumberChain => by!(number_chain::find),
        T::XyzWing => by!(xyz_wing::find),
        T::WWing => by!(w_wing::find),
        T::HiddenSingle | T::NakedSingle | T::WhatIf | T::DeepWhatIf => {}
    }
}

/// Every pattern of `technique` on the board, once each.
pub fn find_all(technique: Technique, position: &Candidates) -> Vec<Pattern> {
    let (mut all, mut found) = (Vec::new(), Vec::new());
    let regions = position.layout().regions();
    if technique == Technique::TouchesEverySpot {
        let wide = regions.clone().filter(|&region| position.layout().cells_of(region).len() > 1);
        let whole = wide.map(|region| Pattern::from(WholeRegion(region)));
        all.extend(whole.filter(|pattern| pattern.removes_something(position)));
    }
    for region in regions {
        find(technique, position, region, &mut found);
        for pattern in found.drain(..) {
            if !all.contains(&pattern) {
                all.push(pattern);
            }
        }
    }
    all
}

/// For each cell beside `region`, all that it loses to that region as one `touches_every_spot`.
pub fn find_merged(position: &Candidates, region: Region) -> Vec<Pattern> {
    let (layout, missing) = (position.layout(), position.missing(region));
    let mut losers = Vec::new();
    touches_every_spot::find(position, region, &mut |spots| {
        spots.removals(position, |cell, _| losers.push(cell))
    });
    let mut merged = Vec::new();
    for loser in losers {
        let touches = |cell| layout.touch(loser, cell);
        let covers = |digits| position.spots(region, digits).all(touches);
        let pattern = if layout.cells_of(region).iter().copied().all(touches) {
            WholeRegion(region).into()
        } else if covers(missing) {
            Spots::of(position, region, missing).into()
        } else {
            let wanted = (position.get(loser) & missing).iter();
            let lost = wanted.filter(|&digit| covers(DigitSet::only(digit))).collect();
            Spots::of(position, region, lost).into()
        };
        if !merged.contains(&pattern) {
            merged.push(pattern);
        }
    }
    merged
}
