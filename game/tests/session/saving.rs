use suguru_core::logic::Level;
use suguru_game::daily::DailyKind::Classic;
use suguru_game::play::Action;
use suguru_game::{Request, SaveNotice, Write};

use crate::shell::*;

#[test]
fn a_save_cut_at_any_byte_loads_its_last_good_copy_and_is_set_aside() {
    let mut original = Shell::seasoned();
    let everything = original.export();
    for (key, record) in &original.storage {
        let text = record.main.as_ref().unwrap();
        for length in 0..text.len() {
            let mut storage = original.storage.clone();
            storage.get_mut(key).unwrap().main = Some(text[..length].to_owned());
            let mut shell = Shell::on(storage);
            assert_eq!(shell.export(), everything, "{key} cut at {length}");
            assert_eq!(shell.notices, [SaveNotice::Recovered]);
            assert_eq!(shell.set_aside, [&text[..length]]);
            assert_eq!(shell.storage, original.storage);
        }
    }
}

#[test]
fn a_record_damaged_in_both_copies_loses_only_itself() {
    let mut original = Shell::seasoned();
    let key = format!("game-{}", original.game().id.as_str());
    let mut storage = original.storage.clone();
    let record = storage.get_mut(&key).unwrap();
    let altered = record.main.as_ref().unwrap().replace(r#""paused":false"#, r#""paused":true"#);
    (record.main, record.spare) = (Some(altered), Some(String::new()));

    let mut shell = Shell::on(storage);
    assert_eq!((shell.overview().games.len(), shell.stats()), (1, original.stats()));
    assert_eq!((&shell.notices[..], shell.set_aside.len()), (&[SaveNotice::Lost][..], 2));
}

#[test]
fn a_kill_between_any_two_writes_of_the_last_move_counts_the_solve_once() {
    for stored in 0..=3 {
        let mut shell = Shell::new();
        shell.send(Request::OpenDaily { kind: Classic, date: shell.now.date() });
        let mut right = answers(&shell.proper());
        let last = right.pop().unwrap();
        right.into_iter().for_each(|answer| drop(shell.place(answer)));
        let action = Action::Place { cell: last.cell, digit: last.digit };
        shell.send_unsaved(Request::Act { action });
        let writes = shell.session.batch().writes().to_vec();
        assert_eq!(writes.len(), 3);
        writes.into_iter().take(stored).for_each(|write| shell.store(write));

        shell.restart();
        assert_eq!(shell.game().finish.is_some(), stored > 0);
        shell.place(last);
        shell.restart();
        assert_eq!((shell.stats()[0].solved, shell.overview().streak.current), (1, 1));
    }
}

#[test]
fn moves_that_could_not_be_stored_go_with_the_next_write() {
    let proper = made(5, Level::Easy, 1);
    let mut shell = Shell::playing(&proper);
    for answer in answers(&proper) {
        let action = Action::Place { cell: answer.cell, digit: answer.digit };
        shell.send_unsaved(Request::Act { action });
    }
    shell.start(&made(5, Level::Easy, 2));
    shell.restart();
    assert_eq!(shell.stats()[0].solved, 1);
}

#[test]
fn data_of_a_newer_version_is_never_written_over() {
    let mut storage = Shell::seasoned().storage;
    storage.get_mut("profile").unwrap().main = Some(r#"{"version":4,"other":[]}"#.to_owned());
    let mut shell = Shell::on(storage.clone());
    shell.start(&made(5, Level::Easy, 9));
    shell.solve();
    assert_eq!((shell.storage, shell.notices), (storage, vec![SaveNotice::Newer]));
    assert!(shell.set_aside.is_empty());
}

#[test]
fn a_move_writes_only_its_own_game() {
    let mut shell = Shell::seasoned();
    let own = format!("game-{}", shell.game().id.as_str());
    shell.send_unsaved(Request::Act { action: Action::Discard });
    assert!(
        matches!(&shell.session.batch().writes().to_vec()[..], [Write::Put { key, .. }] if *key == own)
    );
}

#[test]
fn a_second_window_keeps_its_game_and_takes_in_the_others() {
    let (mine, theirs) = (made(5, Level::Easy, 1), made(6, Level::Easy, 2));
    let mut first = Shell::playing(&mine);
    let mut second = Shell::on(first.storage.clone());
    second.start(&theirs);
    second.solve();

    first.storage = second.storage;
    first.session.catch_up(first.storage.values().cloned().collect());
    first.solve();
    first.restart();
    assert_eq!(first.stats().len(), 2);
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let records: Vec<suguru_game::Record> =
        serde_json::from_str(include_str!("../../../tests/fixtures/save-v1.json")).unwrap();
    let mut shell = Shell::on(records.into_iter().map(|r| (r.key.clone(), r)).collect());
    crate::backup::assert_is_the_fixture_player(&mut shell);
    assert!(shell.notices.is_empty());
}
