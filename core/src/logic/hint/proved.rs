//! Which of a player's removals may be built on.

use crate::Placement;
use crate::logic::trials::short_trials;
use crate::logic::what_if::Supposer;
use crate::logic::{Candidates, Technique, patterns};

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
    let mut ruled_out = Vec::new();
    for pattern in Technique::ALL.iter().flat_map(|&it| patterns::find_all(it, position)) {
        pattern.removals(position, |cell, digits| ruled_out.extend(digits.at(cell)));
    }
    remove_if(position, claims, |_, claim| ruled_out.contains(&claim))
}
