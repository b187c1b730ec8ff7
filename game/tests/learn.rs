use std::collections::{BTreeSet, HashSet};

use suguru_core::counter::count;
use suguru_core::logic::telling::Frame;
use suguru_core::logic::{Candidates, Technique, Techniques, hints, hints_by};
use suguru_core::{Budget, Cell, Placement, Puzzle, clashes};
use suguru_game::learn::{Drill, Job, Marking, Output, Rule, Topic, WorkedDrill, run};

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

fn drills(seeds: u32) -> impl Iterator<Item = (Technique, WorkedDrill)> {
    let taught = Topic::all().into_iter().filter_map(|topic| Some((topic, topic.technique()?)));
    taught.flat_map(move |(topic, technique)| {
        (0..seeds).map(move |seed| (technique, worked(topic, seed).expect("every seed gives one")))
    })
}

#[test]
fn every_lesson_has_fresh_positions_in_which_nothing_easier_on_the_ladder_helps() {
    let mut boards = HashSet::new();
    for (technique, WorkedDrill { drill, example, .. }) in drills(15) {
        let position = drill.position().unwrap();
        let helps = |&other: &Technique| !hints_by(other, &position).is_empty();
        assert_eq!(Techniques::LADDER.with(technique).iter().find(helps), Some(technique));
        assert!(!technique.is_named() || example.title == technique.name_id());
        assert!(boards.insert((drill.topic, drill.puzzle.to_draft().regions)));
    }
    assert_eq!(worked(Topic::Rules, 0), None);
}

#[test]
fn every_use_of_the_technique_is_taken() {
    for (technique, WorkedDrill { drill, .. }) in drills(4) {
        let uses = hints_by(technique, &drill.position().unwrap());
        for hint in uses.iter().filter(|hint| Topic::of(hint) == drill.topic) {
            for answer in hint.removals().into_iter().chain(hint.number()) {
                assert!(matches!(mark(&drill, answer), Some(Marking::Right { .. })), "{answer:?}");
            }
        }
    }
}

#[test]
fn no_answer_is_called_right_or_true_unless_every_solution_agrees() {
    let singles = [Technique::HiddenSingle, Technique::NakedSingle].map(Topic::Technique);
    let more = singles.into_iter().flat_map(|it| (3..40).filter_map(move |seed| worked(it, seed)));
    for WorkedDrill { drill, places, .. } in drills(3).map(|(_, worked)| worked).chain(more) {
        let position = drill.position().unwrap();
        let fits = |number: Placement| {
            let mut puzzle = Puzzle::new(position.layout().clone(), drill.numbers.clone()).unwrap();
            puzzle.set_given(number.cell, Some(number.digit));
            count(&puzzle, &mut { Budget::UNLIMITED }).unwrap().count() > 0
        };
        for answer in position.iter() {
            let fitting = position.get(answer.cell).at(answer.cell).filter(|&it| fits(it));
            let holds = if places { fitting.eq([answer]) } else { !fits(answer) };
            let is_praised = match mark(&drill, answer).unwrap() {
                Marking::Right { .. } => true,
                Marking::Miss { frame } => {
                    ["miss-true", "miss-other-technique"].contains(&ids(&frame)[0])
                }
            };
            assert_eq!(is_praised, holds, "{answer:?} in {drill:?}");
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
    for id in [
        "miss-true",
        "miss-other-technique",
        "miss-other-spots",
        "miss-untouched",
        "miss-two-notes",
        "miss-twins",
    ] {
        assert!(heard.contains(id), "{id}");
    }
}

#[test]
fn a_region_of_one_cell_is_a_hidden_single() {
    let mut tried = 0;
    for seed in 0..40 {
        let drill = worked(Topic::Technique(Technique::HiddenSingle), seed).unwrap().drill;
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
        assert!(worked(Topic::Technique(Technique::WhatIf), seed).is_some(), "seed {seed}");
    }
}

#[test]
fn a_whole_puzzle_teaches_its_topic_and_nothing_harder() {
    for (topic, seed) in Topic::all().into_iter().flat_map(|it| (0..3).map(move |seed| (it, seed)))
    {
        let Output::Puzzle { proper } = run(Job::Puzzle { topic, seed }) else { panic!() };
        assert_eq!(proper.is_some(), topic.has_puzzles(), "{topic:?}");
        let Some(proper) = proper else { continue };
        let path = hints(proper.puzzle(), &mut { Budget::UNLIMITED }).unwrap();
        assert!(path.iter().any(|hint| Topic::of_hint(hint) == topic), "{topic:?}");
        assert_eq!(path.iter().map(|hint| hint.technique()).max(), topic.technique());
    }
}

#[test]
fn the_first_lesson_fills_its_board_by_both_rules() {
    let Output::Rules { lesson } = run(Job::Rules) else { panic!() };
    let layout = lesson.puzzle.layout();
    let mut position = Candidates::new(layout, lesson.puzzle.givens());
    for task in &lesson.tasks {
        assert_eq!(task.clashes.len(), layout.digits_at(task.answer.cell).len() - 1);
        position.place(task.answer);
    }
    assert!(position.is_full() && clashes(layout, &position.to_grid()).is_empty());
    for rule in [Rule::Region, Rule::Touching] {
        assert!(lesson.tasks.iter().any(|task| task.rule == rule));
    }
}
