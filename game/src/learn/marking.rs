//! What a lesson says to an answer. A wrong one gets its reason, marked on the board.

use serde::Serialize;
use suguru_core::logic::telling::{Fact, Frame, LineKind, Sentence, Telling, Tint, supposing};
use suguru_core::logic::{Candidates, Technique};
use suguru_core::{Cell, DigitSet, Placement, Region};
use ts_rs::TS;

use super::drill::{Assessment, assess, is_true};
use super::{Drill, Topic};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Marking {
    Right { telling: Box<Telling> },
    Miss { frame: Frame },
}

/// `None` if the drill does not hold together, or the answer is off its board.
pub fn mark(drill: &Drill, answer: Placement) -> Option<Marking> {
    let position = drill.position().filter(|it| it.layout().contains(answer.cell))?;
    let mut frame = match assess(drill.topic, &position, answer) {
        Assessment::Right(hint) => {
            return Some(Marking::Right { telling: hint.tell().into() });
        }
        Assessment::OtherTechnique(hint) => {
            let Telling { title, mut reason, .. } = hint.tell();
            let sentence = Sentence::about("miss-other-technique", answer);
            reason.sentences = vec![sentence.with("technique", Fact::Message(title))];
            reason
        }
        Assessment::NoCandidate => ruled_out(&position, answer),
        Assessment::DoesNotFollow => {
            let mut frame = gap(drill.topic, &position, answer)?;
            if is_true(drill.topic, &position, answer) {
                frame.sentences.insert(0, Sentence::new("miss-true"));
            }
            frame
        }
    };
    frame.tint(&[answer.cell], Tint::Target);
    Some(Marking::Miss { frame })
}

fn ruled_out(position: &Candidates, answer: Placement) -> Frame {
    let Some(blocker) = position.blocker(answer.cell, answer.digit) else {
        return Frame::saying(Sentence::about("miss-gone", answer));
    };
    let mut frame = Frame::saying(Sentence::about("miss-blocked", answer).with("other", blocker));
    frame.rings.push(blocker);
    frame.line(LineKind::Sight, blocker, answer.cell);
    frame
}

/// What the topic's technique lacks to give `answer`.
fn gap(topic: Topic, position: &Candidates, answer: Placement) -> Option<Frame> {
    let (layout, Placement { cell, digit }) = (position.layout(), answer);
    let (region, only) = (layout.region_of(cell), DigitSet::only(digit));
    let mut frame = Frame::default();
    let about = |id| Sentence::about(id, answer);
    let sentence = match topic.technique()? {
        Technique::HiddenSingle => {
            let others: Vec<Cell> = position.spots(region, only).filter(|&c| c != cell).collect();
            frame.light_region(layout, region);
            others.iter().for_each(|&other| frame.mark(other).notes = Some(only));
            frame.tint(&others, Tint::Cause);
            about("miss-other-spots").with("cells", Fact::AnyCell(others))
        }
        Technique::NakedSingle => {
            frame.show_notes(position, &[cell], position.get(cell) - only);
            about("miss-other-digits").with("digits", Fact::AnyDigit(position.get(cell) - only))
        }
        Technique::TouchesEverySpot => return Some(untouched(topic, position, answer)),
        Technique::NakedPair | Technique::NakedTriple => {
            frame.show_spots(position, region, only);
            about("miss-naked_set")
        }
        Technique::HiddenPair | Technique::HiddenTriple => {
            frame.light_region(layout, region);
            about("miss-hidden_set")
        }
        Technique::TouchingPair
        | Technique::TouchingTriple
        | Technique::SeeingSet
        | Technique::XyWing
        | Technique::XyzWing
        | Technique::WWing => {
            let seen = layout.seen_by(cell).iter().copied();
            let rivals: Vec<Cell> = seen.filter(|&other| position.get(other).meets(only)).collect();
            frame.show_causes(position, &rivals, only);
            let is_wing = matches!(
                topic.technique()?,
                Technique::XyWing | Technique::XyzWing | Technique::WWing
            );
            about(if is_wing { "miss-wings" } else { "miss-seen-set" })
        }
        Technique::Twins => about("miss-twins"),
        Technique::TwinsSeeEverySpot => about("miss-twins-see-spots"),
        Technique::NumberChain => about("miss-number-chain"),
        Technique::WhatIf if position.get(cell).len() != 2 => {
            frame.show_notes(position, &[cell], DigitSet::ALL);
            about("miss-two-notes").with("count", position.get(cell).len())
        }
        Technique::WhatIf | Technique::DeepWhatIf => {
            frame = supposing(position, answer);
            about("miss-no-dead-end")
        }
    };
    frame.say(sentence);
    Some(frame)
}

/// The cells that the answer would have to touch too, in the region where it comes closest.
fn untouched(topic: Topic, position: &Candidates, answer: Placement) -> Frame {
    let (layout, cell, only) = (position.layout(), answer.cell, DigitSet::only(answer.digit));
    let is_whole = topic == Topic::WholeRegion;
    let needed = |region: Region| -> Vec<Cell> {
        match is_whole {
            true => layout.cells_of(region).to_vec(),
            false => position.spots(region, only).collect(),
        }
    };
    let beside = layout.touching(cell).iter().filter(|&&other| position.get(other).meets(only));
    let regions = beside.map(|&other| layout.region_of(other));
    let closest = (regions.filter(|&region| region != layout.region_of(cell)))
        .map(|region| (region, needed(region).into_iter().partition(|&c| layout.touch(cell, c))))
        .min_by_key(|(_, (_, missed)): &(_, (Vec<Cell>, Vec<Cell>))| missed.len());
    let Some((region, (touched, missed))) = closest else {
        return Frame::saying(Sentence::about("miss-no-spots", answer));
    };
    let id = if is_whole { "miss-whole-region" } else { "miss-untouched" };
    let mut frame =
        Frame::saying(Sentence::about(id, answer).with("cells", Fact::AnyCell(missed.clone())));
    frame.light_region(layout, region);
    frame.show_causes(position, &missed, only);
    frame.sight_lines(&[cell], &touched);
    frame
}
