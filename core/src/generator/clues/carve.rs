//! Takes clues out, and steers towards a level on the way.
//!
//! Few sets of clues need a level's hallmark, so waiting for one is slow. But a clue that cannot go
//! can often give way to another of its region. Each such exchange is a new puzzle for the price of finishing
//! the old one, and the first that needs the hallmark is kept.

use super::lots::{self, Lots};
use super::skill::{Player, Skill};
use super::swaps::Swaps;
use crate::{Layout, Placement};

pub struct Carver<'a> {
    layout: &'a Layout,
    swaps: &'a Swaps,
    pub lots: Lots<'a>,
    /// Exchanges go on until this skill is stuck. Fewer clues never help it, so it stays stuck.
    rival: Option<Skill>,
}

impl<'a> Carver<'a> {
    pub fn new(layout: &'a Layout, swaps: &'a Swaps, lots: Lots<'a>) -> Carver<'a> {
        Carver { layout, swaps, lots, rival: None }
    }

    /// Goes through `clues`, with which `player` finishes, and leaves out each that is not needed.
    /// A `rival` must see as much at a glance as `player`.
    pub fn carve(
        &mut self,
        player: &Player,
        clues: &[Placement],
        rival: Option<Skill>,
    ) -> Vec<Placement> {
        self.rival = rival;
        let mut kept = Vec::new();
        self.keep_needed(player.clone(), clues, &mut kept);
        kept
    }

    /// Whether the last carving left its rival stuck, if it had one.
    pub fn has_beaten_rival(&self) -> bool {
        self.rival.is_none()
    }

    /// Every clue needs a solve, from nearly the same clues as the one before. Halving shares the
    /// work: `player` has already drawn the cheap conclusions from all clues outside `clues`.
    fn keep_needed(&mut self, mut player: Player, clues: &[Placement], kept: &mut Vec<Placement>) {
        let open: Vec<Placement> =
            clues.iter().copied().filter(|&clue| player.lacks(clue)).collect();
        match open[..] {
            [] => {}
            [clue] => kept.extend(self.in_place_of(clue, player)),
            _ => {
                let (sooner, later) = open.split_at(open.len() / 2);
                let kept_before = kept.len();
                self.keep_needed(player.after_glance_at(later), sooner, kept);
                player.glance_at(&kept[kept_before..]);
                self.keep_needed(player, later, kept);
            }
        }
    }

    /// What `player` needs to find `clue`: nothing, a stand-in, or the clue itself.
    fn in_place_of(&mut self, clue: Placement, mut player: Player) -> Option<Placement> {
        let (partner, another) = {
            let mut partners = self.swaps.open_partners(&player, clue.cell);
            (partners.next(), partners.next())
        };
        let Some(skill) = self.rival.filter(|_| another.is_none()) else {
            return (partner.is_some() || !player.finds(clue)).then_some(clue);
        };
        let mut rival = player.with_skill(skill);
        if partner.is_none() && player.finds(clue) {
            self.rival.take_if(|_| !rival.finds(clue));
            return None;
        }
        let had_to_think = partner.is_none();
        // An exchange that is not yet hard enough still brings the next round something new.
        let mut best = (self.lots.draw(clue.cell) + lots::RANGE / 2, clue);
        for &cell in self.layout.cells_of(self.layout.region_of(clue.cell)) {
            let may_help = |&other: &Placement| other != clue && partner.is_none_or(|p| p == other);
            let Some(stand_in) = player.lacking_at(cell).filter(may_help) else { continue };
            let mut helped = player.after_glance_at(&[stand_in]);
            let is_plain = !helped.lacks(clue) && !had_to_think;
            if helped.finds(clue) {
                if !is_plain && !rival.after_glance_at(&[stand_in]).finds(clue) {
                    self.rival = None;
                    return Some(stand_in);
                }
                best = best.min((self.lots.draw(cell), stand_in));
            }
        }
        Some(best.1)
    }
}
