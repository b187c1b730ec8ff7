//! Review replays a solve, and claims only what its journal shows.

use suguru_core::logic::{HINT_BUDGET, Level, Technique, hints};
use suguru_core::{Placement, Proper};
use suguru_game::Request;
use suguru_game::learn::Topic;
use suguru_game::play::Action;
use suguru_game::play::Solved;
use suguru_game::review::{
    self, Attempt, Cause, Credit, Job, Output, Remark, Replay, Review, Situation,
};

use crate::player::Player;
use crate::shell::*;

fn solved(shell: &mut Shell) -> Solved {
    let id = shell.game().id;
    shell.restart();
    shell.result(&id).board.unwrap().solved
}

fn replay(shell: &mut Shell) -> Replay {
    let Review::Replay(replay) = solved(shell).review() else { panic!("no replay") };
    replay
}

fn count(replay: &Replay, is_wanted: impl Fn(Credit) -> bool) -> u32 {
    replay.credits.iter().filter(|(credit, _)| is_wanted(*credit)).map(|(_, count)| count).sum()
}

/// The numbers in the order in which the hints give them.
fn in_order(proper: &Proper) -> Vec<Placement> {
    let path = hints(proper.puzzle(), &mut { HINT_BUDGET }).unwrap();
    path.iter().filter_map(|hint| hint.number()).collect()
}

fn attempt(situation: &Situation, answer: Placement) -> Option<Attempt> {
    match review::run(Job::Attempt { situation: situation.clone(), answer }) {
        Output::Attempt { attempt } => attempt,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_reasoned_solve_has_no_leap_and_credits_nothing_harder_than_its_level() {
    for (level, seed) in
        Level::ALL.into_iter().flat_map(|level| (0..6).map(move |seed| (level, seed)))
    {
        let (proper, mut shell) = (made(7, level, seed), Shell::new());
        Player::knowing(Some(Level::Master)).solve(&mut shell, &proper, |_| 0);
        let replay = replay(&mut shell);
        let topics = replay.credits.iter().filter_map(|(credit, _)| match credit {
            Credit::Proved { topic } => topic.level(),
            _ => None,
        });
        assert_eq!(
            topics.max().map(|it| it.min(Level::Expert)),
            Some(level.min(Level::Expert)),
            "{seed}"
        );
        let own = |credit| matches!(credit, Credit::Proved { .. } | Credit::LastCell);
        assert_eq!(count(&replay, own) as usize, answers(&proper).len(), "{level:?} {seed}");
        assert!(replay.moments.iter().all(|it| matches!(it.cause, Cause::Stall { .. })));

        let mut numbers = proper.puzzle().givens().to_numbers();
        let changes = replay.steps.iter().flat_map(|step| &step.changes);
        changes.for_each(|&(cell, number, _)| numbers[cell] = number);
        assert_eq!(numbers, proper.solution().to_numbers());
    }
}

#[test]
fn a_number_that_nothing_short_proves_is_a_leap() {
    let proper = made(8, Level::Expert, 1);
    let mut shell = Shell::playing(&proper);
    in_order(&proper).into_iter().rev().for_each(|number| drop(shell.place(number)));
    let first = replay(&mut shell).remarks().next();
    assert!(matches!(first, Some(Remark::Number { credit: Credit::Leap, .. })), "{first:?}");
}

#[test]
fn a_stall_shows_the_board_from_before_the_notes_that_ended_it() {
    let (proper, mut shell) = (made(6, Level::Hard, 2), Shell::new());
    let mut pauses = [90].into_iter();
    let pause = |topic: Topic| {
        if topic.level() == Some(Level::Hard) { pauses.next().unwrap_or(0) } else { 0 }
    };
    Player::knowing(Some(Level::Hard)).solve(&mut shell, &proper, pause);
    let replay = replay(&mut shell);
    let [moment] = &replay.moments[..] else { panic!("{:?}", replay.moments) };
    assert!(matches!(moment.cause, Cause::Stall { wait_ms: 93_000.. }));
    assert!(moment.situation.notes.iter().any(|notes| notes.len() > 1));
    let job = Job::Explain { situation: moment.situation.clone(), wrong: None };
    let Output::Explain { tellings } = review::run(job) else { panic!() };
    assert!(tellings[0].title.starts_with("technique-touching"), "{}", tellings[0].title);

    let next = in_order(&proper).into_iter().find(|it| moment.situation.numbers[it.cell].is_none());
    assert!(matches!(attempt(&moment.situation, next.unwrap()), Some(Attempt::Proved { .. })));
    for slip in slips(&proper) {
        let is_open = moment.situation.numbers[slip.cell].is_none();
        let verdict = attempt(&moment.situation, slip);
        assert_eq!(matches!(verdict, Some(Attempt::Wrong { .. })), is_open);
    }
}

#[test]
fn a_mistake_is_one_moment_with_its_reason_and_a_slip_of_the_finger_is_none() {
    let proper = made(6, Level::Easy, 3);
    let (mut shell, numbers) = (Shell::playing(&proper), in_order(&proper));
    let slip =
        |right: Placement| slips(&proper).into_iter().find(|it| it.cell == right.cell).unwrap();
    let wrong = slip(numbers[5]);
    shell.place(slip(numbers[4]));
    shell.act(Action::Undo);
    shell.place(numbers[0]);
    shell.place(wrong);
    shell.wait(60);
    numbers[1..].iter().for_each(|&number| drop(shell.place(number)));

    let replay = replay(&mut shell);
    assert_eq!(replay.remarks().filter(|it| matches!(it, Remark::Mistake { .. })).count(), 2);
    let [moment] = &replay.moments[..] else { panic!("{:?}", replay.moments) };
    assert_eq!(moment.cause, Cause::Mistake { number: wrong });
    let job = Job::Explain { situation: moment.situation.clone(), wrong: Some(wrong) };
    let Output::Explain { tellings } = review::run(job) else { panic!() };
    assert_eq!((tellings[0].title, tellings.len()), ("why-wrong", 2));
}

#[test]
fn hinted_numbers_are_the_hints_and_at_most_five_moments_are_key() {
    let (proper, mut shell) = (made(8, Level::Medium, 4), Shell::new());
    Player::knowing(None).solve(&mut shell, &proper, |_| 0);
    let replay = replay(&mut shell);
    assert_eq!(count(&replay, |credit| matches!(credit, Credit::Proved { .. })), 0);
    assert!(count(&replay, |credit| credit == Credit::Hinted) > 10);
    assert_eq!(replay.moments.iter().map(|it| it.cause).collect::<Vec<_>>(), [Cause::Hint; 5]);
}

#[test]
fn after_the_solution_was_seen_no_number_is_the_players_own() {
    let proper = made(6, Level::Hard, 5);
    let (mut shell, numbers) = (Shell::playing(&proper), in_order(&proper));
    numbers[..2].iter().for_each(|&number| drop(shell.place(number)));
    shell.send(Request::Reveal { puzzles: vec![proper.puzzle().clone()] });
    numbers[2..].iter().for_each(|&number| drop(shell.place(number)));
    assert_eq!(count(&replay(&mut shell), |credit| credit != Credit::Known), 2);
}

#[test]
fn numbers_in_a_what_if_count_once_they_are_kept() {
    let proper = made(6, Level::Easy, 6);
    let mut shell = Shell::playing(&proper);
    shell.act(Action::StartWhatIf);
    shell.place(slips(&proper)[0]);
    shell.act(Action::Discard);
    shell.act(Action::StartWhatIf);
    shell.solve();
    let replay = replay(&mut shell);
    assert!(replay.remarks().all(|it| matches!(it, Remark::Number { first_try: true, .. })));
    assert_eq!(count(&replay, |credit| credit != Credit::Leap) as usize, answers(&proper).len());
}

#[test]
fn a_solve_without_a_journal_is_summed_up_and_unknown_help_leaves_nothing_unaided() {
    let proper = made(6, Level::Hard, 5);
    let mut shell = Shell::playing(&proper);
    shell.hint();
    shell.solve();
    let mut solved = Solved { journal: None, ..solved(&mut shell) };
    let unaided = |solved: &Solved| match solved.review() {
        Review::Summary(summary) => summary.needed.iter().filter(|line| line.unaided).count(),
        Review::Replay(_) => panic!("a replay"),
    };
    solved.help.hinted = Some(Topic::Technique(Technique::HiddenSingle));
    assert!(unaided(&solved) > 0);
    // The second may have been watching the solvers.
    solved.help.hints = 2;
    assert_eq!(unaided(&solved), 0);
}
