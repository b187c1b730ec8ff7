//! Importing never destroys: on examples, and on devices that are played at random.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use suguru_core::Proper;
use suguru_core::formats::Challenge;
use suguru_core::logic::Level;
use suguru_game::play::{Action, PuzzleId};
use suguru_game::results::Streak;
use suguru_game::settings::{ShowMistakes, Theme};
use suguru_game::{BackupError, ImportChange, ImportPreview, Outcome, Refusal, Request, daily};

use crate::shell::*;

const DAYS: [&str; 3] = ["2026-12-21", "2026-12-22", "2026-12-23"];

/// The Dailies of [`DAYS`], and two others.
static PUZZLES: LazyLock<Vec<Proper>> = LazyLock::new(|| {
    let dailies = DAYS.map(|day| Proper::new(daily::puzzle_on(date(day))).unwrap());
    dailies.into_iter().chain([1, 2].map(|seed| made(5, Level::Easy, seed))).collect()
});

impl Shell {
    fn on_day(day: usize) -> Shell {
        let mut shell = Shell::new();
        shell.go_to_day(day);
        shell
    }

    fn go_to_day(&mut self, day: usize) {
        self.set_clock(&format!("{}T12:00:00+01:00", DAYS[day]));
    }

    /// Opens a Daily, and fills all its cells but `left`.
    fn daily(&mut self, day: usize, left: usize) {
        self.send(Request::OpenDaily { date: date(DAYS[day]) });
        answers(&PUZZLES[day]).into_iter().skip(left).for_each(|answer| drop(self.place(answer)));
    }

    fn preview(&mut self, text: &str) -> ImportPreview {
        match self.send(Request::PreviewBackup { text: text.to_owned() }).outcome {
            Outcome::PreviewBackup { preview } => preview,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_longer_clock_is_no_progress() {
    let (mut phone, mut idle) = (Shell::on_day(0), Shell::on_day(0));
    phone.daily(0, 2);
    idle.daily(0, usize::MAX);
    idle.wait(90);
    let before = phone.export();
    assert_eq!(phone.preview(&idle.export()).changes, []);
    assert_eq!(phone.import(&idle.export()), Ok([0, 0, 0]));
    assert_eq!(phone.export(), before);

    assert_eq!(idle.preview(&before).changes, [(ImportChange::FurtherGame, 1)]);
    idle.import(&before).unwrap();
    assert_eq!((idle.game().numbers, idle.game().elapsed_ms), (phone.game().numbers, 90_000));
}

#[test]
fn a_daily_that_was_opened_on_time_stays_on_time() {
    for left_elsewhere in [1, 0] {
        let mut phone = Shell::on_day(0);
        phone.daily(0, 0);
        phone.go_to_day(1);
        phone.daily(1, 5);
        phone.go_to_day(2);
        let mut late = Shell::on_day(2);
        late.daily(1, left_elsewhere);

        phone.import(&late.export()).unwrap();
        if left_elsewhere > 0 {
            phone.solve();
        }
        assert_eq!(phone.overview().streak.current, 2);
    }
}

#[test]
fn a_game_that_the_backup_has_solved_is_no_longer_on_offer() {
    let (mut phone, mut solved) = (Shell::on_day(0), Shell::on_day(0));
    phone.daily(0, 5);
    solved.daily(0, 0);
    assert!(phone.preview(&solved.export()).changes.contains(&(ImportChange::SolvedGame, 1)));
    phone.import(&solved.export()).unwrap();
    assert!(phone.overview().games.is_empty() && phone.send(Request::Tick).game.is_none());

    phone.send(Request::PlayAgain { id: solved.game().id });
    phone.place(answers(&PUZZLES[0])[0]);
    phone.import(&solved.export()).unwrap();
    assert_eq!(phone.overview().games.len(), 1);
}

#[test]
fn a_second_game_arrives_although_the_first_is_still_on_the_board() {
    let (mut phone, mut again) = (Shell::on_day(0), Shell::on_day(0));
    phone.daily(0, 0);
    again.daily(0, 0);
    again.send(Request::PlayAgain { id: phone.game().id });
    again.place(answers(&PUZZLES[0])[0]);
    assert_eq!(phone.import(&again.export()), Ok([1, 0, 0]));
    assert_eq!((phone.game().numbers, phone.overview().solved), (again.game().numbers, 1));
}

#[test]
fn an_old_backup_wins_no_hint_back() {
    let mut phone = Shell::on_day(0);
    phone.daily(0, 5);
    let unhinted = phone.export();
    phone.hint();
    let (id, hinted) = (phone.game().id, phone.export());
    phone.send(Request::Delete { id });
    phone.import(&unhinted).unwrap();
    assert_eq!(phone.game().hints, 1);

    let mut further = Shell::on_day(0);
    further.daily(0, 2);
    assert_eq!(further.preview(&hinted).changes, [(ImportChange::HintedGame, 1)]);
}

#[test]
fn settings_are_named_and_taken_only_if_the_player_says_so() {
    let (mut phone, mut old) = (Shell::new(), Shell::new());
    old.change(json!({ "theme": "dark", "reminderHour": 9 }));
    phone
        .change(json!({ "recipe": { "width": 9, "height": 9, "level": "hard", "bigger": false } }));
    let preview = phone.preview(&old.export());
    assert!(preview.settings == ["recipe", "theme"] && preview.settings_untouched);
    phone.change(json!({ "haptics": false }));
    assert!(!phone.preview(&old.export()).settings_untouched);

    for (answer, theme) in [(false, Theme::System), (true, Theme::Dark)] {
        phone.merge(&old.export(), answer);
        let settings = phone.send(Request::Tick).settings;
        assert_eq!((settings.theme, settings.reminder_hour), (theme, None));
    }
}

#[test]
fn undo_keeps_what_was_played_and_chosen_since() {
    let mut phone = Shell::new();
    phone.merge(&Shell::seasoned().export(), true);
    phone.act(Action::Discard);
    phone.solve();
    phone.change(json!({ "theme": "dark" }));

    phone.send(Request::UndoImport);
    assert_eq!(refusal(phone.send(Request::UndoImport)), Some(Refusal::NoImport));
    phone.restart();
    let (overview, settings) = (phone.overview(), phone.send(Request::Tick).settings);
    assert_eq!((overview.solved, overview.games.len(), overview.streak.best), (1, 0, 0));
    assert_eq!((settings.theme, settings.mistakes), (Theme::Dark, ShowMistakes::Clashes));
}

#[test]
fn nothing_is_imported_where_nothing_can_be_stored() {
    let mut storage = Shell::seasoned().storage;
    storage.get_mut("profile").unwrap().main = Some(r#"{"version":999}"#.to_owned());
    let backup = Shell::playing(&PUZZLES[3]).export();
    assert_eq!(Shell::on(storage).import(&backup), Err(BackupError::ReadOnly));
}

/// Which puzzle, how it is opened, and what is then done with it.
type Visit = (usize, u8, u8);

/// What a device does on each of the [`DAYS`].
fn device() -> impl Strategy<Value = [Vec<Visit>; 3]> {
    prop::array::uniform3(prop::collection::vec((0..5usize, 0..5u8, 0..10u8), 0..3))
}

fn played(days: &[Vec<Visit>; 3]) -> Shell {
    let mut shell = Shell::new();
    for (day, visits) in days.iter().enumerate() {
        shell.go_to_day(day);
        for &(which, way, deed) in visits {
            let proper = PUZZLES[which].clone();
            let challenge = (way == 4).then_some(Challenge { seconds: deed.into(), hints: 0 });
            let reply = shell.send(match way {
                0..3 if which <= day => Request::OpenDaily { date: date(DAYS[which]) },
                _ => Request::OpenBrought { proper: proper.clone(), challenge },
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

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: std::env::var("PROPTEST_CASES").map_or(48, |cases| cases.parse().unwrap()),
        ..ProptestConfig::default()
    })]

    #[test]
    fn merging_twice_changes_nothing_and_undo_returns_exactly(own in device(), other in device()) {
        let (mut shell, backup) = (played(&own), played(&other).export());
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
    fn no_solve_streak_or_progress_is_lost(own in device(), other in device()) {
        let (mut merged, mut other) = (played(&own), played(&other));
        merged.merge(&other.export(), false);
        let (after, games) = (record(&mut merged), merged.overview().games);
        for side in [&mut played(&own), &mut other] {
            let before = record(side);
            prop_assert!(before.solves.keys().all(|id| after.solves.contains_key(id)));
            prop_assert!(before.days.iter().all(|(day, timely)| after.days.get(day) >= Some(timely)));
            prop_assert!(after.streak.current >= before.streak.current);
            prop_assert!(after.streak.best >= before.streak.best);
            for game in side.overview().games {
                let kept = games.iter().find(|kept| kept.id == game.id);
                let is_solved_now = match game.daily.map(|date| date.to_string()) {
                    Some(day) => !before.days.contains_key(&day) && after.days.contains_key(&day),
                    None => !game.again && after.solves.contains_key(game.id.as_str()),
                };
                let filled = kept.map(|kept| kept.percent_filled);
                prop_assert!(is_solved_now || filled >= Some(game.percent_filled));
            }
        }
    }
}
