use super::hidden_subset::HiddenSet;
use super::naked_subset::NakedSet;
use super::number_chain::NumberChain;
use super::seeing_set::SeeingSet;
use super::touches_every_spot::{Spots, WholeRegion};
use super::touching_subset::TouchingSet;
use super::twins::Twins;
use super::twins_see_every_spot::TwinsSeeSpots;
use super::w_wing::WWing;
use super::xy_wing::XyWing;
use super::xyz_wing::XyzWing;
use super::{Outline, Premise, Shape};
use crate::logic::telling::{Frame, Sentence};
use crate::logic::{Candidates, Method};
use crate::{Cell, DigitSet, Layout, MAX_REGION_SIZE};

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
            pub fn method(&self) -> Method {
                match self { $(Pattern::$shape(shape) => shape.method(),)* }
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

            pub fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence {
                match self { $(Pattern::$shape(shape) => shape.draw(position, targets, frame),)* }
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
