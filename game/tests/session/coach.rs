//! The model of skill, and sixty days of doing what the card says.

use suguru_core::logic::{Level, Technique};
use suguru_game::coach::{Card, Coaching, Skill, Standing, Task, WhyLevel};
use suguru_game::learn::{self, Topic};
use suguru_game::{Outcome, Request};

use crate::player::Player;
use crate::shell::*;

const DAYS: u32 = 60;
const TOUCHES: Topic = Topic::Technique(Technique::TouchesEverySpot);

fn coaching(shell: &mut Shell) -> Coaching {
    let Outcome::Past { past, .. } = shell.send(Request::Past).outcome else { panic!() };
    past.assess()
}

fn skill(shell: &mut Shell, topic: Topic) -> Skill {
    coaching(shell).skills.into_iter().find(|skill| skill.topic == topic).unwrap()
}

fn task(shell: &mut Shell) -> Option<Task> {
    coaching(shell).card.map(|card| card.task)
}

fn pass_days(shell: &mut Shell, days: i64) {
    shell.now.epoch_ms += days * 86_400_000;
}

/// Takes one card a day, and gives the tasks. A lesson teaches the player what `learns` allows.
fn follow_the_coach(
    shell: &mut Shell,
    mut player: Player,
    learns: impl Fn(Topic) -> bool,
) -> Vec<Task> {
    let mut tasks = Vec::new();
    for seed in 100..100 + DAYS {
        pass_days(shell, 1);
        let Some(Card { task, key }) = coaching(shell).card else { continue };
        match task {
            Task::Rules => drop(shell.send(Request::Studied { topic: Topic::Rules })),
            Task::Lesson { topic, .. } => {
                (0..3).for_each(|_| drop(shell.send(Request::Studied { topic })));
                player.knows.extend(Some(topic).filter(|&topic| learns(topic)));
            }
            Task::Puzzle { topic } => {
                let output = learn::run(learn::Job::Puzzle { topic, seed });
                let learn::Output::Puzzle { proper: Some(proper) } = output else { panic!() };
                player.solve(shell, &proper, |_| 0);
            }
            Task::Moment { .. } => drop(shell.send(Request::PutAside { key })),
            Task::Level { level, .. } => player.solve(shell, &made(6, level, seed), |_| 0),
        }
        tasks.push(task);
    }
    tasks
}

fn level_of(task: &Task) -> Option<Level> {
    match task {
        Task::Level { level, .. } => Some(*level),
        Task::Lesson { topic, .. } | Task::Puzzle { topic } => topic.level(),
        Task::Rules | Task::Moment { .. } => None,
    }
}

#[test]
fn one_who_learns_fast_is_led_from_the_rules_to_master() {
    let tasks = follow_the_coach(&mut Shell::new(), Player::knowing(None), |_| true);
    assert_eq!(tasks[0], Task::Rules);
    let played = tasks.iter().filter(|task| matches!(task, Task::Level { .. }));
    let mut levels: Vec<Level> = played.filter_map(level_of).collect();
    levels.dedup();
    assert_eq!(levels, Level::ALL, "{tasks:#?}");
    assert!(tasks.iter().any(|task| matches!(task, Task::Puzzle { .. })));
    assert!(tasks.iter().any(|task| matches!(task, Task::Moment { .. })));
}

#[test]
fn one_who_struggles_is_not_pushed() {
    let only_singles = |topic: Topic| topic.level() == Some(Level::Easy);
    let tasks = follow_the_coach(&mut Shell::new(), Player::knowing(None), only_singles);
    assert_eq!(tasks.iter().filter_map(level_of).max(), Some(Level::Medium));
    let is_rest = |task: &&Task| **task == Task::Level { level: Level::Easy, why: WhyLevel::Rest };
    assert!(tasks.iter().filter(is_rest).count() >= 6, "{tasks:#?}");

    let tasks = follow_the_coach(&mut Shell::new(), Player::knowing(None), |_| false);
    assert_eq!(tasks.iter().filter_map(level_of).max(), Some(Level::Easy));
    let puzzles =
        tasks.iter().filter(|task| matches!(task, Task::Puzzle { .. } | Task::Level { .. }));
    assert!(puzzles.count() > DAYS as usize / 2, "{tasks:#?}");
}

#[test]
fn a_strong_player_is_never_sent_to_the_singles() {
    // Its one hint so far happened to be a single.
    let mut shell = Shell::playing(&made(6, Level::Expert, 0));
    assert_eq!(shell.hint().1.advised.unwrap().topic.level(), Some(Level::Easy));
    shell.solve();
    let tasks = follow_the_coach(&mut shell, Player::knowing(Some(Level::Master)), |_| true);
    assert!(tasks.iter().filter_map(level_of).all(|level| level > Level::Easy), "{tasks:#?}");
}

#[test]
fn experts_without_hints_lead_to_master_and_count_in_the_course() {
    let (mut shell, player) = (Shell::new(), Player::knowing(Some(Level::Master)));
    (0..3).for_each(|seed| player.solve(&mut shell, &made(8, Level::Expert, seed), |_| 0));
    assert_eq!(
        task(&mut shell),
        Some(Task::Level { level: Level::Master, why: WhyLevel::Outgrown })
    );
    assert_eq!(
        skill(&mut shell, Topic::Technique(Technique::HiddenSingle)).standing,
        Standing::Alone
    );
    assert!(coaching(&mut shell).lesson.and_then(Topic::level) >= Some(Level::Expert));
}

#[test]
fn a_technique_goes_from_not_met_to_found_alone_and_quicker() {
    let mut shell = Shell::new();
    let mut puzzles = (0..).map(|seed| made(8, Level::Medium, seed));
    assert_eq!(skill(&mut shell, TOUCHES).standing, Standing::NotMet);
    let seen = puzzles.next().unwrap();
    shell.start(&seen);
    shell.send(Request::Reveal { puzzles: vec![seen.puzzle().clone()] });
    shell.solve();
    let standings = coaching(&mut shell).skills.into_iter().skip(1).map(|skill| skill.standing);
    assert_eq!(standings.max(), Some(Standing::Met));

    Player::knowing(Some(Level::Easy)).solve(&mut shell, &puzzles.next().unwrap(), |_| 0);
    assert_eq!(skill(&mut shell, TOUCHES).standing, Standing::Helped);
    for (pause, quicker) in [(20, false), (5, true)] {
        for proper in puzzles.by_ref().take(4) {
            pass_days(&mut shell, 1);
            Player::knowing(Some(Level::Medium)).solve(&mut shell, &proper, |_| pause);
        }
        let skill = skill(&mut shell, TOUCHES);
        assert_eq!((skill.standing, skill.quicker), (Standing::Alone, quicker));
    }
}

#[test]
fn a_skipped_card_stays_away_for_a_week_also_on_another_device() {
    let mut shell = Shell::new();
    let Card { key, .. } = coaching(&mut shell).card.unwrap();
    shell.send(Request::PutAside { key });
    shell.restart();
    let mut other = Shell::new();
    other.import(&shell.export()).unwrap();
    for shell in [&mut shell, &mut other] {
        pass_days(shell, 6);
        assert_eq!(task(shell), Some(Task::Level { level: Level::Easy, why: WhyLevel::First }));
        pass_days(shell, 1);
        assert_eq!(task(shell), Some(Task::Rules));
    }
}

#[test]
fn a_moment_returns_after_some_days_and_only_once() {
    let mut shell = Shell::new();
    let mut pauses = [0, 0, 120].into_iter();
    let proper = made(6, Level::Easy, 1);
    Player::knowing(Some(Level::Easy)).solve(&mut shell, &proper, |_| pauses.next().unwrap_or(0));
    let is_moment = |shell: &mut Shell| matches!(task(shell), Some(Task::Moment { .. }));
    assert!(!is_moment(&mut shell));
    pass_days(&mut shell, 3);
    assert!(is_moment(&mut shell));
    let key = coaching(&mut shell).card.unwrap().key;
    shell.send(Request::PutAside { key });
    pass_days(&mut shell, 10);
    assert!(!is_moment(&mut shell));
}
