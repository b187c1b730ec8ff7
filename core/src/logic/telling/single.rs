//! A single, with what rules out each alternative.

use super::{Fact, Frame, LineKind, Sentence, Tint};
use crate::logic::singles::Single;
use crate::logic::{Candidates, Technique};
use crate::{Cell, DigitSet, Placement};

/// More blockers than this are only marked.
const MOST_NAMED: usize = 3;

fn is_last_cell(single: Single, position: &Candidates) -> bool {
    position.missing(position.layout().region_of(single.number.cell)).len() == 1
}

pub fn frame(single: Single, position: &Candidates) -> Frame {
    let (layout, number) = (position.layout(), single.number);
    let mut frame = Frame::default();
    frame.light_region(layout, layout.region_of(number.cell));
    if layout.digits_at(number.cell).len() == 1 {
        frame.say(Sentence::about("reason-one-cell", number));
    } else if is_last_cell(single, position) {
        frame.say(Sentence::about("reason-last-cell", number));
    } else if single.technique == Technique::HiddenSingle {
        frame.say(Sentence::about("reason-hidden_single", number));
        let region = layout.cells_of(layout.region_of(number.cell)).iter().copied();
        let others: Vec<Cell> = region.filter(|&cell| cell != number.cell).collect();
        add_blocked_cells(position, &others, DigitSet::only(number.digit), &mut frame);
    } else {
        frame.say(Sentence::about("reason-naked_single", number));
        let others = layout.digits_at(number.cell) - DigitSet::only(number.digit);
        add_blocked_digits(position, number.cell, others, &mut frame);
    }
    frame.tint(&[number.cell], Tint::Target);
    frame.mark(number.cell).ghost = Some(number.digit.get());
    frame
}

/// Says what keeps the one number of `digit` out of the open ones among `cells`.
pub fn add_blocked_cells(
    position: &Candidates,
    cells: &[Cell],
    digit: DigitSet,
    frame: &mut Frame,
) {
    let mut open: Vec<Cell> = cells.to_vec();
    open.retain(|&cell| position.number(cell).is_none());
    open.iter().for_each(|&cell| frame.show_only_crossed(cell, digit));
    let (mut blockers, mut blocked) = (Vec::new(), Vec::new());
    while let Some(blocker) = busiest_blocker(position, &open, digit) {
        for cell in open.extract_if(.., |cell| position.layout().touch(blocker, *cell)) {
            frame.line(LineKind::Sight, blocker, cell);
            blocked.push(cell);
        }
        blockers.push(blocker);
    }
    blockers.sort();
    blocked.sort();
    frame.rings.extend(&blockers);
    if !blockers.is_empty() {
        let id = if blockers.len() <= MOST_NAMED { "cause-blockers" } else { "cause-ringed" };
        let sentence = Sentence::new(id).with("blockers", &blockers[..]).with("digit", digit);
        frame.say(sentence.with("count", blockers.len()).with("cells", &blocked[..]));
    }
    if !open.is_empty() {
        frame.say(Sentence::new("cause-earlier-cells").with("cells", &open[..]));
    }
}

/// The cell with `digit` that touches most of `open`, if one touches any.
fn busiest_blocker(position: &Candidates, open: &[Cell], digit: DigitSet) -> Option<Cell> {
    let layout = position.layout();
    let around = open.iter().flat_map(|&cell| layout.touching(cell)).copied();
    let blockers = around.filter(|&cell| position.number(cell).is_some_and(|d| digit.contains(d)));
    blockers.max_by_key(|&blocker| open.iter().filter(|&&cell| layout.touch(blocker, cell)).count())
}

/// Says what keeps each of `digits` out of `cell`.
pub fn add_blocked_digits(position: &Candidates, cell: Cell, digits: DigitSet, frame: &mut Frame) {
    let layout = position.layout();
    let holder = |digit| Some(Placement { cell: position.blocker(cell, digit)?, digit });
    let holders: Vec<Placement> = digits.iter().filter_map(holder).collect();
    frame.rings.extend(holders.iter().map(|holder| holder.cell));
    let (mates, outside): (Vec<Placement>, Vec<Placement>) =
        holders.into_iter().partition(|it| layout.region_of(it.cell) == layout.region_of(cell));
    let digits_of = |all: &[Placement]| all.iter().map(|it| it.digit).collect::<DigitSet>();
    let earlier = digits - digits_of(&mates) - digits_of(&outside);

    outside.iter().for_each(|holder| frame.line(LineKind::Sight, holder.cell, cell));
    if !mates.is_empty() {
        frame.say(Sentence::new("cause-region").with("digits", digits_of(&mates)));
    }
    if outside.len() > MOST_NAMED {
        frame.say(Sentence::new("cause-touches-ringed").with("digits", digits_of(&outside)));
    } else if !outside.is_empty() {
        frame.say(Sentence::new("cause-touches").with("numbers", Fact::Numbers(outside)));
    }
    if !earlier.is_empty() {
        frame.say(Sentence::new("cause-earlier-digits").with("digits", earlier));
    }
}

/// Adds the number that the removals in `frame` leave.
pub fn add_sequel(Single { technique, number }: Single, position: &Candidates, frame: &mut Frame) {
    let (layout, digit) = (position.layout(), DigitSet::only(number.digit));
    let is_hidden = technique == Technique::HiddenSingle;
    frame.say(Sentence::about(if is_hidden { "then-last-spot" } else { "then-last-note" }, number));
    if is_hidden {
        frame.light_region(layout, layout.region_of(number.cell));
    }
    // A cell that shows a tried number has no room for notes.
    if frame.mark(number.cell).ghost.is_none() {
        frame.show_notes(position, &[number.cell], digit);
        frame.tint(&[number.cell], Tint::Target);
    }
}
