//! One file a technique: its evidence, how to find that among the candidates, and how to draw it.

pub mod deep_what_if;
pub mod hidden_subset;
pub mod naked_subset;
pub mod number_chain;
mod pattern;
pub mod seeing_set;
mod shape;
pub mod shortest_chain;
pub mod singles;
mod subsets;
pub mod touches_every_spot;
pub mod touching_subset;
pub mod twins;
pub mod twins_see_every_spot;
pub mod w_wing;
pub mod what_if;
pub mod xy_wing;
pub mod xyz_wing;

pub use pattern::Pattern;
pub use shape::{Outline, Premise, absent_from};
use shape::{Shape, confined_to, is_spread_over, seeing_all};

use super::deduction::Deduction;
use super::{Candidates, Method};
use what_if::{Supposer, suppositions};

/// Every pattern of `method` on the board, once each.
pub fn find_all(method: Method, position: &Candidates) -> Vec<Pattern> {
    let (mut all, mut found) = (Vec::new(), Vec::new());
    for region in position.layout().regions() {
        method.find(position, region, &mut found);
        for pattern in found.drain(..) {
            if !all.contains(&pattern) {
                all.push(pattern);
            }
        }
    }
    all
}

/// Every deduction that `method` allows right now. For `deep_what_if`, those that singles refute.
pub fn uses(method: Method, position: &Candidates) -> Vec<Deduction> {
    if method <= Method::NakedSingle {
        let all = singles::find_all(position).into_iter();
        return all.filter(|single| single.method == method).map(Deduction::Single).collect();
    }
    if method >= Method::WhatIf {
        let mut supposer = Supposer::new(position);
        let refuted = |supposed| supposer.refute(method, position, supposed).map(Deduction::from);
        return if method == Method::WhatIf {
            suppositions(position).filter_map(refuted).collect()
        } else {
            position.iter().filter_map(refuted).collect()
        };
    }
    let whole_regions = (position.layout().regions())
        .filter(|_| method == Method::TouchesEverySpot)
        .filter_map(|region| touches_every_spot::find_whole_region(position, region));
    whole_regions.chain(find_all(method, position)).map(Deduction::Pattern).collect()
}
