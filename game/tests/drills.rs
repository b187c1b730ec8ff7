use std::collections::BTreeSet;

use suguru_core::logic::telling::Frame;
use suguru_core::logic::{Method, Technique, insights_by, uses_of};
use suguru_core::{Cell, Placement};
use suguru_game::learn::{Drill, Job, Lesson, Marking, Output, Topic, WorkedDrill, run};

fn worked(topic: Topic, seed: u32) -> Option<WorkedDrill> {
    let Output::Drill { worked } = run(Job::Drill { topic, seed }) else { panic!() };
    worked.map(|worked| *worked)
}

fn mark(drill: &Drill, answer: Placement) -> Option<Marking> {
    let job = Job::Mark { drill: Box::new(drill.clone()), answer };
    let Output::Mark { marking } = run(job) else { panic!() };
    marking
}

fn ids(frame: &Frame) -> Vec<&'static str> {
    frame.sentences.iter().map(|sentence| sentence.id).collect()
}

#[test]
fn topics_are_the_lessons_in_their_order_with_the_named_techniques_before_what_if() {
    let (named, ladder): (Vec<Topic>, Vec<Topic>) =
        Topic::all().into_iter().partition(|topic| topic.method().is_some_and(Method::is_named));
    assert_eq!(ladder, Lesson::ALL.map(Topic::from));
    assert!(named.iter().all(|&topic| topic < Lesson::WhatIf.into()));
    for lesson in Lesson::ALL {
        let id = serde_json::to_value(lesson).unwrap();
        assert_eq!(serde_json::from_value::<Topic>(id).unwrap().on_ladder(), lesson);
    }
}

#[test]
fn a_named_technique_is_practised_where_the_ladder_would_suppose() {
    for &method in Method::NAMED {
        for seed in 0..10 {
            let WorkedDrill { drill, example, .. } =
                worked(Topic::Technique(method), seed).unwrap();
            let position = drill.position().unwrap();
            let mut easier = Technique::ALL.into_iter().filter(|&it| it < Technique::WhatIf);
            assert!(easier.all(|technique| uses_of(technique, &position).is_empty()));
            assert_eq!(example.title, method.name_id());
            for answer in insights_by(method, &position).iter().flat_map(|it| it.removals()) {
                assert!(matches!(mark(&drill, answer), Some(Marking::Right { .. })));
            }
        }
    }
}

#[test]
fn every_wrong_answer_gets_its_reason() {
    let mut heard = BTreeSet::new();
    for topic in Topic::all() {
        for WorkedDrill { drill, .. } in (0..2).filter_map(|seed| worked(topic, seed)) {
            let (position, layout) = (drill.position().unwrap(), drill.puzzle.layout());
            let open = layout.cells().filter(|&cell| position.number(cell).is_none());
            for answer in open.flat_map(|cell| layout.digits_at(cell).at(cell)) {
                let Marking::Miss { frame } = mark(&drill, answer).unwrap() else { continue };
                let blocker = position.blocker(answer.cell, answer.digit);
                assert_eq!(ids(&frame) == ["miss-blocked"], blocker.is_some());
                assert!(blocker.is_none_or(|cell| frame.rings == [cell]));
                heard.extend(ids(&frame));
            }
            let off_board = Placement { cell: Cell::new(999), ..position.iter().next().unwrap() };
            assert_eq!(mark(&drill, off_board), None);
        }
    }
    for id in ["miss-true", "miss-other-spots", "miss-untouched", "miss-two-notes", "miss-twins"] {
        assert!(heard.contains(id), "{id}");
    }
}

#[test]
fn a_region_of_one_cell_is_a_hidden_single() {
    let mut tried = 0;
    for seed in 0..40 {
        let drill = worked(Topic::Technique(Method::HiddenSingle), seed).unwrap().drill;
        let position = drill.position().unwrap();
        for answer in position.iter().filter(|it| position.layout().digits_at(it.cell).len() == 1) {
            assert!(matches!(mark(&drill, answer), Some(Marking::Right { .. })));
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn every_seed_gives_a_what_if_to_practise() {
    for seed in 0..60 {
        assert!(worked(Lesson::WhatIf.into(), seed).is_some(), "seed {seed}");
    }
}
