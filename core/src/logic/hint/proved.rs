//! Which of a player's removals may be built on.

use super::short_trials;
use crate::Placement;
use crate::logic::techniques::what_if::Supposer;
use crate::logic::{Candidates, Method, techniques};

/// `position` without those of `struck` that a technique rules out, or a supposition that is
/// followed as a hint would follow it. Whatever else the player struck stays a candidate.
pub fn proved<'a>(mut position: Candidates<'a>, struck: &[Placement]) -> Candidates<'a> {
    let mut claims = struck.to_vec();
    let mut supposer = Supposer::new(&position);
    loop {
        claims.retain(|&claim| position.layout().contains(claim.cell) && position.contains(claim));
        // Everything follows from a dead end, so nothing proved there is worth having.
        if claims.is_empty() || position.dead_end().is_some() {
            return position;
        }
        let by_singles = |position: &Candidates<'a>, claim| supposer.fails(position, claim);
        let any = remove_if(&mut position, &claims, by_singles)
            || remove_by_patterns(&mut position, &claims)
            || remove_if(&mut position, &claims, short_trials::fails);
        if !any {
            return position;
        }
    }
}

/// Tells whether any claim went.
fn remove_if<'a>(
    position: &mut Candidates<'a>,
    claims: &[Placement],
    mut fails: impl FnMut(&Candidates<'a>, Placement) -> bool,
) -> bool {
    let mut any = false;
    for &claim in claims {
        // A trial starts from the supposition alone, and does not solve the board around it.
        position.take_changed();
        if fails(position, claim) {
            position.remove(claim);
            any = true;
        }
    }
    any
}

fn remove_by_patterns(position: &mut Candidates, claims: &[Placement]) -> bool {
    let methods = Method::LADDER_PATTERNS.iter().chain(Method::NAMED);
    let uses = methods.flat_map(|&method| techniques::uses(method, position));
    let ruled_out: Vec<Placement> = uses.flat_map(|found| found.struck(position)).collect();
    remove_if(position, claims, |_, claim| ruled_out.contains(&claim))
}
