//! Each pattern's picture and reason.

use super::{Fact, Frame, LineKind, Sentence, Tint, Tried};
use crate::logic::Candidates;
use crate::logic::patterns::Pattern;
use crate::logic::patterns::hidden_subset::HiddenSet;
use crate::logic::patterns::naked_subset::NakedSet;
use crate::logic::patterns::number_chain::NumberChain;
use crate::logic::patterns::seeing_set::{self, SeeingSet};
use crate::logic::patterns::touches_every_spot::{Spots, WholeRegion};
use crate::logic::patterns::touching_subset::TouchingSet;
use crate::logic::patterns::twins::Twins;
use crate::logic::patterns::twins_see_every_spot::TwinsSeeSpots;
use crate::logic::patterns::w_wing::WWing;
use crate::logic::patterns::xy_wing::XyWing;
use crate::logic::patterns::xyz_wing::XyzWing;
use crate::{Cell, DigitSet, Placement};

pub fn frame(pattern: &Pattern, position: &Candidates) -> Frame {
    let mut losses = Vec::new();
    pattern.removals(position, |cell, digits| losses.push((cell, digits)));
    losses.sort_by_key(|&(cell, _)| cell);
    let targets: Vec<Cell> = losses.iter().map(|&(cell, _)| cell).collect();
    let removed = losses.iter().fold(DigitSet::EMPTY, |all, &(_, digits)| all | digits);

    let mut frame = Frame::default();
    let sentence = shape_of(pattern).draw(position, &targets, &mut frame);
    frame.say(
        (sentence.with("targets", &targets[..]).with("count", targets.len()))
            .with("removed", Fact::AnyDigit(removed)),
    );
    frame.tint(&targets, Tint::Target);
    losses.into_iter().for_each(|(cell, digits)| frame.cross(position, cell, digits));
    frame
}

trait Draw {
    /// Marks the evidence, and returns the reason. The caller adds what `targets` lose to both.
    fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence;
}

fn shape_of(pattern: &Pattern) -> &dyn Draw {
    match pattern {
        Pattern::Spots(shape) => shape,
        Pattern::WholeRegion(shape) => shape,
        Pattern::NakedSet(shape) => shape,
        Pattern::HiddenSet(shape) => shape,
        Pattern::TouchingSet(shape) => shape,
        Pattern::Twins(shape) => shape,
        Pattern::TwinsSeeSpots(shape) => shape,
        Pattern::SeeingSet(shape) => shape,
        Pattern::XyWing(shape) => shape,
        Pattern::NumberChain(shape) => shape,
        Pattern::XyzWing(shape) => shape,
        Pattern::WWing(shape) => shape,
    }
}

impl Draw for Spots {
    fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence {
        frame.show_spots(position, self.region, self.digits);
        frame.sight_lines(targets, &self.cells);
        let sentence = if self.digits.len() == 1 {
            Sentence::new("reason-touches_every_spot")
                .with("spots", Fact::AnyCell(self.cells.to_vec()))
        } else if self.digits == position.missing(self.region) {
            Sentence::new("reason-open-cells").with("region", self.cells[0])
        } else {
            Sentence::new("reason-spots-of-several").with("cells", &*self.cells)
        };
        sentence.with("digits", self.digits)
    }
}

impl Draw for WholeRegion {
    fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence {
        let cells = position.layout().cells_of(self.0);
        frame.show_causes(position, cells, DigitSet::EMPTY);
        frame.sight_lines(targets, cells);
        Sentence::new("reason-whole-region").with("region", cells[0]).with("size", cells.len())
    }
}

impl Draw for NakedSet {
    fn draw(&self, position: &Candidates, _: &[Cell], frame: &mut Frame) -> Sentence {
        frame.light_region(position.layout(), self.region);
        frame.show_causes(position, &self.cells, self.digits);
        Sentence::new("reason-naked_set").with("cells", &*self.cells).with("digits", self.digits)
    }
}

impl Draw for HiddenSet {
    fn draw(&self, position: &Candidates, _: &[Cell], frame: &mut Frame) -> Sentence {
        frame.show_spots(position, self.region, self.digits);
        Sentence::new("reason-hidden_set").with("cells", &*self.spots).with("digits", self.digits)
    }
}

impl Draw for TouchingSet {
    fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence {
        frame.show_causes(position, &self.cells, self.digits);
        frame.link(&self.cells);
        frame.sight_lines(targets, &self.cells);
        Sentence::new("reason-touching_set").with("cells", &*self.cells).with("digits", self.digits)
    }
}

impl Draw for Twins {
    fn draw(&self, position: &Candidates, _: &[Cell], frame: &mut Frame) -> Sentence {
        let region = position.layout().region_of(self.inside);
        let spots = position.spots(region, self.digits);
        let touched: Vec<Cell> = spots.filter(|&cell| cell != self.inside).collect();
        frame.light_region(position.layout(), region);
        frame.show_notes(position, position.layout().cells_of(region), self.digits);
        frame.sight_lines(&[self.outside], &touched);
        draw_twins(self, position, frame);
        let sentence = Sentence::new("reason-twins").with("digits", Fact::AnyDigit(self.digits));
        sentence.with("outside", self.outside).with("inside", self.inside)
    }
}

impl Draw for TwinsSeeSpots {
    fn draw(&self, position: &Candidates, _: &[Cell], frame: &mut Frame) -> Sentence {
        let (layout, [outside, inside]) = (position.layout(), self.pair());
        let home = layout.region_of(inside);
        frame.light_region(layout, home);
        frame.show_notes(position, layout.cells_of(home), DigitSet::EMPTY);
        frame.show_spots(position, self.region, self.digits);
        draw_twins(&self.twins, position, frame);
        for &spot in self.spots.iter() {
            let twin = if layout.touch(outside, spot) { outside } else { inside };
            frame.line(LineKind::Sight, twin, spot);
        }
        Sentence::new("reason-twins-see-spots")
            .with("outside", outside)
            .with("inside", inside)
            .with("region", self.spots[0])
            .with("digits", Fact::AnyDigit(self.digits))
    }
}

impl Draw for SeeingSet {
    fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence {
        frame.show_causes(position, &self.cells, self.digits);
        // Lines between all that see one another would bury the notes.
        if self.cells.len() < seeing_set::LARGEST {
            frame.link(&self.cells);
        }
        let touches = |&cell: &Cell| targets.iter().all(|&to| position.layout().touch(cell, to));
        let touched: Vec<Cell> = self.cells.iter().copied().filter(touches).collect();
        frame.sight_lines(targets, &touched);
        Sentence::new("reason-seeing-set").with("cells", &*self.cells).with("digits", self.digits)
    }
}

impl Draw for XyWing {
    fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence {
        let ([first, second], [a, b]) = (self.wings, self.hinges);
        frame.show_causes(position, &[self.pivot], a | b);
        frame.show_causes(position, &self.wings, self.tip);
        self.wings.iter().for_each(|&wing| frame.line(LineKind::Arrow, self.pivot, wing));
        frame.sight_lines(&targets[..targets.len().min(1)], &self.wings);
        Sentence::new("reason-xy-wing")
            .with("pivot", self.pivot)
            .with("first", first)
            .with("second", second)
            .with("a", a)
            .with("b", b)
    }
}

impl Draw for NumberChain {
    fn draw(&self, position: &Candidates, _: &[Cell], frame: &mut Frame) -> Sentence {
        let (layout, digit) = (position.layout(), self.digit);
        frame.try_number(Placement { cell: self.places[0], digit }, Tried::Supposed);
        for (region, before, own) in self.links(layout) {
            frame.light_region(layout, region);
            let spots = position.spots(region, DigitSet::only(digit));
            let lost: Vec<Cell> = spots.filter(|&spot| Some(spot) != own).collect();
            let blocker = |spot| before.iter().rposition(|&place| layout.touch(place, spot));
            for &spot in &lost {
                frame.show_only_crossed(spot, DigitSet::only(digit));
                if let (None, Some(index)) = (own, blocker(spot)) {
                    frame.tint(&[spot], Tint::Dead);
                    frame.line(LineKind::Sight, before[index], spot);
                }
            }
            if let Some(cell) = own {
                let cause = lost.iter().filter_map(|&spot| blocker(spot)).max().unwrap_or(0);
                frame.try_number(Placement { cell, digit }, Tried::Follows);
                frame.line(LineKind::Arrow, before[cause], cell);
            }
        }
        Sentence::new("reason-number-chain")
            .with("forced", &self.places[1..])
            .with("region", layout.cells_of(self.starved)[0])
    }
}

impl Draw for XyzWing {
    fn draw(&self, position: &Candidates, targets: &[Cell], frame: &mut Frame) -> Sentence {
        let [pivot, first, second] = self.cells;
        frame.show_causes(position, &self.cells, self.tip());
        [first, second].into_iter().for_each(|wing| frame.line(LineKind::Arrow, pivot, wing));
        frame.sight_lines(&targets[..targets.len().min(1)], &self.cells);
        let sentence = Sentence::new("reason-xyz-wing").with("pivot", pivot);
        sentence.with("first", first).with("second", second)
    }
}

impl Draw for WWing {
    fn draw(&self, position: &Candidates, _: &[Cell], frame: &mut Frame) -> Sentence {
        let (layout, [first, second]) = (position.layout(), self.wings);
        frame.light_region(layout, self.region);
        frame.show_notes(position, layout.cells_of(self.region), self.needed);
        frame.show_causes(position, &self.wings, DigitSet::ALL);
        for &spot in self.spots.iter() {
            frame.line(
                LineKind::Sight,
                if layout.touch(first, spot) { first } else { second },
                spot,
            );
        }
        let sentence = Sentence::new("reason-w-wing").with("cells", &self.wings[..]);
        sentence.with("digit", self.needed).with("region", self.spots[0])
    }
}

fn draw_twins(twins: &Twins, position: &Candidates, frame: &mut Frame) {
    frame.show_causes(position, &[twins.outside, twins.inside], twins.digits);
    frame.line(LineKind::Equals, twins.outside, twins.inside);
}
