//! What holds of every merge, on devices that are played at random.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use suguru_game::daily::DailyKind::Classic;
use suguru_game::play::{Action, Journal, PuzzleId};
use suguru_game::results::Streak;
use suguru_game::{Outcome, Request};

use crate::merging::{DAYS, PUZZLES};
use crate::shell::*;

/// Which puzzle, how it is opened, and what is then done with it.
type Visit = (usize, u8, u8);

/// What a device does on each of the [`DAYS`].
fn device() -> impl Strategy<Value = [Vec<Visit>; 3]> {
    prop::array::uniform3(prop::collection::vec((0..5usize, 0..5u8, 0..10u8), 0..3))
}

/// Two devices that share their first day, and then go their own ways.
fn played_apart(own: &[Vec<Visit>; 3], other: &[Vec<Visit>; 3]) -> (Shell, Shell) {
    (played(own), played(&[own[0].clone(), other[1].clone(), other[2].clone()]))
}

fn played(days: &[Vec<Visit>; 3]) -> Shell {
    let mut shell = Shell::new();
    for (day, visits) in days.iter().enumerate() {
        shell.go_to_day(day);
        for &(which, way, deed) in visits {
            let proper = PUZZLES[which].clone();
            let code = (way == 4).then(|| plain_challenge(&proper, deed.into(), 0));
            let reply = shell.send(match way {
                0..3 if which <= day => {
                    Request::OpenDaily { kind: Classic, date: date(DAYS[which]) }
                }
                _ => Request::OpenBrought { proper: proper.clone(), code },
            });
            if let Outcome::Opened { solved: Some(id), .. } = reply.outcome {
                shell.send(Request::PlayAgain { id });
            }
            shell.wait(way.into());
            let count = if deed < 3 { usize::MAX } else { usize::from(deed - 3) };
            answers(&proper).into_iter().take(count).for_each(|answer| drop(shell.place(answer)));
            match deed {
                5 if shell.game().finish.is_none() => drop(shell.hint()),
                6 => drop(shell.send(Request::Delete { id: PuzzleId::of(proper.puzzle()) })),
                7 => drop(shell.send(Request::Studied { topic: hidden_pair() })),
                8 => drop(shell.change(json!({ "padOnLeft": true }))),
                9 => drop(shell.act(Action::Undo)),
                _ => {}
            }
        }
    }
    shell
}

#[derive(Debug, PartialEq)]
struct Record {
    /// Each solve's row, by its puzzle.
    solves: BTreeMap<String, Value>,
    days: BTreeMap<String, bool>,
    streak: Streak,
}

fn record(shell: &mut Shell) -> Record {
    let backup: Value = serde_json::from_str(&shell.export()).unwrap();
    let row = |row: &Value| (row[0].as_str().unwrap().to_owned(), row.clone());
    Record {
        solves: backup["solves"].as_array().unwrap().iter().map(row).collect(),
        days: serde_json::from_value(backup["days"].clone()).unwrap(),
        streak: shell.overview().streak,
    }
}

/// Every line of every game in progress that has a move: its puzzle, its board and its journal.
fn lines(shell: &mut Shell) -> Vec<(PuzzleId, Value, Journal)> {
    let backup: Value = serde_json::from_str(&shell.export()).unwrap();
    let mut lines = Vec::new();
    for game in backup["games"].as_array().unwrap() {
        for line in game["lines"].as_array().unwrap() {
            let mut alone = backup.clone();
            (alone["games"], alone["solves"]) = (json!([game]), json!([]));
            alone["games"][0]["lines"] = json!([line]);
            let mut viewer = Shell::new();
            viewer.merge(&alone.to_string(), false);
            let view = viewer.game();
            let journal = Journal::from_text(line["journal"].as_str().unwrap()).unwrap();
            lines.push((view.id, json!([view.numbers, view.notes]), journal));
        }
    }
    lines.retain(|(.., journal)| journal.has_moves());
    lines
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: std::env::var("PROPTEST_CASES").map_or(48, |cases| cases.parse().unwrap()),
        ..ProptestConfig::default()
    })]

    #[test]
    fn merging_twice_changes_nothing_and_undo_returns_exactly(own in device(), other in device()) {
        let (mut shell, mut other) = played_apart(&own, &other);
        let backup = other.export();
        let (before, preview) = (shell.export(), shell.preview(&backup));
        shell.merge(&backup, true);
        let after = shell.export();
        prop_assert_eq!(before == after, preview.changes.is_empty() && preview.settings.is_empty());

        let mut restarted = Shell::on(shell.storage.clone());
        restarted.now = shell.now;
        prop_assert_eq!(restarted.preview(&backup).changes, []);
        restarted.merge(&backup, true);
        prop_assert_eq!(restarted.export(), after);

        shell.send(Request::UndoImport);
        shell.restart();
        prop_assert_eq!(shell.export(), before);
    }

    #[test]
    fn the_order_of_two_backups_is_no_matter(own in device(), a in device(), b in device()) {
        let (a, b) = (played(&a).export(), played(&b).export());
        let [one_way, other_way] = [[&a, &b], [&b, &a]].map(|backups| {
            let mut shell = played(&own);
            backups.into_iter().for_each(|backup| shell.merge(backup, true));
            record(&mut shell)
        });
        prop_assert_eq!(one_way, other_way);
    }

    #[test]
    fn no_solve_or_streak_is_lost(own in device(), other in device()) {
        let (mut merged, mut other) = (played(&own), played(&other));
        merged.merge(&other.export(), false);
        let after = record(&mut merged);
        for side in [&mut played(&own), &mut other] {
            let before = record(side);
            prop_assert!(before.solves.keys().all(|id| after.solves.contains_key(id)));
            prop_assert!(before.days.iter().all(|(day, timely)| after.days.get(day) >= Some(timely)));
            prop_assert!(after.streak.current >= before.streak.current);
            prop_assert!(after.streak.best >= before.streak.best);
        }
    }

    #[test]
    fn no_position_that_was_the_latest_on_its_own_line_is_lost(own in device(), other in device()) {
        let (mut shell, mut other) = played_apart(&own, &other);
        let before = [lines(&mut shell), lines(&mut other)].concat();
        shell.merge(&other.export(), false);
        shell.restart();
        let (after, solves) = (lines(&mut shell), record(&mut shell).solves);
        for (id, board, journal) in before {
            let is_kept = after.iter().any(|(of, shown, kept)| {
                *of == id && (*shown == board || kept.continues(&journal))
            });
            let was_finished = solves.get(id.as_str()).is_some_and(|row| {
                let all = row[5][4].as_array().unwrap().iter().chain([&row[5][3]]);
                all.filter_map(|text| Journal::from_text(text.as_str()?)).any(|it| it.continues(&journal))
            });
            prop_assert!(is_kept || was_finished, "{journal:?}");
        }
    }
}
