//! A supposition and what it forces: at a glance, and step by step.

use super::{Frame, LineKind, Sentence, Tint, Tried, pattern, single};
use crate::logic::deduction::{Deduction, Refutation};
use crate::logic::shape::Premise;
use crate::logic::what_if::follow_singles;
use crate::logic::{Candidates, DeadEnd};
use crate::{Cell, DigitSet, Layout, Placement};

/// The whole trial in one sentence, with an arrow to each forced number from its cause.
pub fn summary(trial: &Refutation, position: &Candidates) -> Frame {
    let layout = position.layout();
    let is_plain = trial.chain.iter().all(|step| step.number().is_some());
    let id = match (trial.dead_end, is_plain) {
        (DeadEnd::NoCandidate { .. }, true) => "reason-chain-no_candidate",
        (DeadEnd::NoSpot { .. }, true) => "reason-chain-no_spot",
        (DeadEnd::NoCandidate { .. }, false) => "reason-steps-no_candidate",
        (DeadEnd::NoSpot { .. }, false) => "reason-steps-no_spot",
    };
    let sentence = Sentence::about(id, trial.supposed).with("count", trial.size() - 1);
    let mut frame = Frame::saying(with_dead_end(sentence, trial.dead_end, layout));
    let tried = draw_arrows(position, trial.supposed, &trial.chain, &mut frame);

    let mut premises = Vec::new();
    trial.dead_end.add_premises(layout, &mut premises);
    let end = last_cause(position, &tried, &premises);
    end.into_iter().for_each(|(from, to)| frame.line(LineKind::Arrow, from, to));
    draw_dead_end(trial.dead_end, position, &mut frame);
    frame
}

/// What singles make of a supposition that need not fail.
pub fn supposing(position: &Candidates, supposed: Placement) -> Frame {
    let (mut trial, mut forced) = (position.clone(), Vec::new());
    trial.take_changed();
    trial.place(supposed);
    let log = |single| forced.push(Deduction::Single(single));
    // Whether they end in a dead end is for the caller to say.
    let _ = follow_singles(&mut trial, usize::MAX, |_| {}, log);
    let mut frame = Frame::default();
    draw_arrows(position, supposed, &forced, &mut frame);
    frame
}

/// Draws the supposition and the forced numbers, and returns them.
fn draw_arrows(
    position: &Candidates,
    supposed: Placement,
    chain: &[Deduction],
    frame: &mut Frame,
) -> Vec<Placement> {
    let mut tried = vec![supposed];
    for step in chain {
        let Some(number) = step.number() else { continue };
        let mut premises = Vec::new();
        step.add_premises(position.layout(), &mut premises);
        if let Some((from, _)) = last_cause(position, &tried, &premises) {
            frame.line(LineKind::Arrow, from, number.cell);
        }
        tried.push(number);
    }
    draw_tried(&tried, frame);
    tried
}

/// The latest tried number that took away one of `premises`, and the other cell that lost it.
fn last_cause(
    position: &Candidates,
    tried: &[Placement],
    premises: &[Premise],
) -> Option<(Cell, Cell)> {
    tried.iter().rev().find_map(|&Placement { cell: from, digit }| {
        let is_taken = |&&(cell, digits): &&Premise| {
            let lost = position.get(cell) & digits;
            (cell == from && !lost.is_empty())
                || (position.layout().sees(from, cell) && lost.contains(digit))
        };
        let hit = premises.iter().filter(is_taken).max_by_key(|&&(cell, _)| cell != from)?;
        Some((from, hit.0))
    })
}

/// The supposition, each step with its causes, and the dead end. `outer` is tried already.
pub fn walk(trial: &Refutation, start: &Candidates, outer: &[Placement]) -> Vec<Frame> {
    let mut tried = [outer, &[trial.supposed]].concat();
    let mut position = start.clone();
    position.place(trial.supposed);
    let with_tried = |mut frame: Frame, tried: &[Placement]| {
        draw_tried(tried, &mut frame);
        frame
    };
    let opening = Frame::saying(Sentence::about("walk-suppose", trial.supposed));
    let mut frames = vec![with_tried(opening, &tried)];
    for step in &trial.chain {
        tried.extend(step.number());
        match step {
            Deduction::Single(it) => frames.push(with_tried(single::frame(*it, &position), &tried)),
            Deduction::Pattern(it) => {
                frames.push(with_tried(pattern::frame(it, &position), &tried))
            }
            Deduction::Refutation(inner) => frames.extend(walk(inner, &position, &tried)),
        }
        step.apply(&mut position);
    }
    let mut end = with_tried(dead_end_frame(trial.dead_end, &position), &tried);
    draw_dead_end(trial.dead_end, start, &mut end);
    end.say(Sentence::about("walk-conclusion", trial.supposed));
    frames.push(end);
    frames
}

fn dead_end_frame(dead_end: DeadEnd, position: &Candidates) -> Frame {
    let layout = position.layout();
    let (id, mut causes) = (dead_end_id(dead_end), Frame::default());
    match dead_end {
        DeadEnd::NoCandidate { cell } => {
            single::add_blocked_digits(position, cell, layout.digits_at(cell), &mut causes);
        }
        DeadEnd::NoSpot { region, digit } => {
            let cells = layout.cells_of(region);
            single::add_blocked_cells(position, cells, DigitSet::only(digit), &mut causes);
        }
    }
    // The lines and rings say enough, and the conclusion needs the room.
    Frame { sentences: vec![with_dead_end(Sentence::new(id), dead_end, layout)], ..causes }
}

fn dead_end_id(dead_end: DeadEnd) -> &'static str {
    match dead_end {
        DeadEnd::NoCandidate { .. } => "dead-end-no_candidate",
        DeadEnd::NoSpot { .. } => "dead-end-no_spot",
    }
}

/// A region is named after its first cell.
fn with_dead_end(sentence: Sentence, dead_end: DeadEnd, layout: &Layout) -> Sentence {
    match dead_end {
        DeadEnd::NoCandidate { cell } => sentence.with("where", cell),
        DeadEnd::NoSpot { region, digit } => {
            sentence.with("where", layout.cells_of(region)[0]).with("missing", digit)
        }
    }
}

/// Crosses out what the dead cells had at the `start` of the trial.
fn draw_dead_end(dead_end: DeadEnd, start: &Candidates, frame: &mut Frame) {
    let (cells, lost) = match &dead_end {
        DeadEnd::NoCandidate { cell } => (std::slice::from_ref(cell), DigitSet::ALL),
        &DeadEnd::NoSpot { region, digit } => {
            (start.layout().cells_of(region), DigitSet::only(digit))
        }
    };
    frame.tint(cells, Tint::Dead);
    for &cell in cells.iter().filter(|&&cell| start.number(cell).is_none()) {
        frame.cross(start, cell, start.get(cell) & lost);
    }
}

fn draw_tried(tried: &[Placement], frame: &mut Frame) {
    for (index, &number) in tried.iter().enumerate() {
        frame.try_number(number, if index == 0 { Tried::Supposed } else { Tried::Follows });
        // It has a ring of its own.
        frame.rings.retain(|&cell| cell != number.cell);
    }
}
